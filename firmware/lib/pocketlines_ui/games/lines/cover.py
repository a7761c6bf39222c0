"""What the menus show and offer of Lines 98."""

OPTION = None
LESSON = False
