"""Lines 98 on the desktop."""
