"""Lines 98 on screen."""
