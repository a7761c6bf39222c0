"""How far the pause menu's card reaches. Each pixel takes time to draw, and to take away."""

from collections.abc import Iterable

from pocketlines_sim.art.boxes import Constants, Layout
from pocketlines_sim.art.frame import Frame

_ITEMS = 6  # of the longest menu


def lay_out(frame: Frame, games: Iterable[Layout]) -> Constants:
    """It starts under a score that is above the board, and ends where it cuts through nothing."""
    page, board = frame.page, frame.board
    score_above = frame.layout.number("SCORE_ABOVE")
    top = board.top if score_above else 0
    heading = page.line if score_above else 2 * page.line  # the game's number, and its score
    layouts = frame.layout, *games
    figures = [rect for layout in layouts for rect in layout.rects.values() if rect != board]
    clear = (
        outline
        for outline in range(top + heading + 1 + _ITEMS * page.row, page.height - page.line)
        if not any(rect.top <= outline < rect.bottom for rect in figures)
    )
    return {"CARD_TOP": top, "CARD_BOTTOM": next(clear, page.height)}
