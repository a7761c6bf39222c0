"""Lines 98."""
