"""What the menus show and offer of Cool Line."""

from pocketlines.coolline.rules import HIGHEST_LIMIT, STANDARD_LIMIT

OPTION = ("Drive limit", STANDARD_LIMIT, HIGHEST_LIMIT)
LESSON = True
