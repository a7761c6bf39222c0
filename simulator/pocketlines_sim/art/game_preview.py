"""The title and its like: a menu, and a position in small with two rows of figures under it."""

from pocketlines_sim.art.boxes import Constants
from pocketlines_sim.art.logo import logo
from pocketlines_sim.art.page import Page

_MENU_COLUMNS = 11  # the longest item, and an arrow
_MENU_ROWS = 5  # the fewest of a menu that is under the picture
_FIGURE_COLUMNS = len("best 99999")
_STEP = 9  # the cells of Lines
_SIDES = range(4 * _STEP, 11 * _STEP, _STEP)  # a larger one's sheet would crowd the heap


def lay_out(page: Page) -> Constants:
    """The menu goes left of the picture, or under it if the picture is then larger."""
    letter = page.font.width
    figures = _FIGURE_COLUMNS * letter - 1
    menu = _MENU_COLUMNS * letter + page.padding
    air = page.roomy * page.line * 3 // 2
    height = page.height - page.logo_top - len(logo(page)) - 2 * page.line - air
    room = page.width - menu
    beside = min(height, room - 2 - 2 * page.margin) if room >= figures else -page.height
    above = min(height - _MENU_ROWS * page.row, page.width)
    most = min(max(beside, above), page.short_side * 3 // 5)
    side = max((side for side in _SIDES if side <= most), default=_SIDES[0])
    menu_below = room < figures or (above >= side > beside)
    if menu_below:
        menu += page.padding + letter
        left, middle = (page.width - menu) // 2, page.width // 2
    else:
        picture = max(side + 2, figures)
        spare = room - picture
        menu += min(spare // 4, 2 * letter)
        spare = page.width - menu - picture
        gap = min(spare // 3, 4 * letter)
        left = max((spare - gap) // 2, min(spare, page.margin - page.padding))
        middle = left + menu + gap + (picture + 1) // 2
    return {
        "MINI": side,
        "MINI_X": middle,
        "MENU_LEFT": left,
        "MENU_WIDTH": menu,
        "MENU_BELOW": menu_below,
    }
