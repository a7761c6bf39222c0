"""The title: the name, under a line of balls that runs into a disc."""

from functools import cache

from pocketlines_sim.art import balls, discs
from pocketlines_sim.art.lettering import HALF, Pen
from pocketlines_sim.art.page import Page
from pocketlines_sim.art.picture import BLACK, WHITE, Picture, blank, mix, recoloured, stamp

_NAME = "Pocket Lines"
_DISC = 0b1001  # 2E
_BALLS = (2, 1, 3, 4, 0)
_PIECES_FROM = 120  # a lower panel has room for the name alone


@cache
def logo(page: Page) -> Picture:
    widest = 18 if page.large else 12 if page.roomy else 10
    letter = min(widest, (page.width - 2) * 2 // (2 * len(_NAME) - 1))
    height = 25 if letter > 14 else 16 if letter > 11 else 14 if letter > 10 else 12
    stroke = 4 if letter > 14 else 2.6 if letter > 11 else 2 if letter > 7 else 1.4
    pen = Pen.filling(letter, height, 1 + (letter > 8) + (letter > 14), stroke)
    words = _name(pen, smooth=not page.mono)
    if page.mono:
        return words
    words = recoloured(words, {WHITE: discs.FACE, HALF: mix(discs.FACE, BLACK, 0.5)})
    if page.height < _PIECES_FROM:
        return words
    ball_size, disc_size = (23, 39) if page.large else (15, 25) if letter > 9 else (8, 17)
    width = len(words[0])
    picture = stamp(blank(width, disc_size + 2 + len(words)), words, 0, disc_size + 2)
    pitch = ball_size + 2
    left = (width - len(_BALLS) * pitch - disc_size) // 2
    for index, colour in enumerate(_BALLS):
        ball = balls.ball(ball_size, ball_size * 0.48, balls.COLOURS[colour], BLACK)
        stamp(picture, ball, left + index * pitch, (disc_size - ball_size) // 2)
    return stamp(picture, discs.numbered(disc_size, _DISC, HALF), left + len(_BALLS) * pitch)


def _name(pen: Pen, smooth: bool) -> Picture:
    """The name, with a narrow space."""
    space = pen.width // 2
    picture = blank(pen.width * len(_NAME) - space, pen.height)
    for index, letter in enumerate(pen.write(_NAME, smooth)):
        stamp(picture, letter, index * pen.width - space * (index > _NAME.index(" ")))
    return picture
