"""The title: the name, under a line of balls that runs into a disc."""

from pocketlines_sim.art import balls, discs
from pocketlines_sim.art.lettering import HALF, Pen, letters
from pocketlines_sim.art.picture import BLACK, WHITE, Picture, blank, mix, recoloured, stamp

_NAME = "Pocket Lines"
_DISC = 0b1001  # 2E


def name(pen: Pen) -> Picture:
    """The name alone, with a narrow space."""
    space = pen.width // 2
    picture = blank(pen.width * len(_NAME) - space, pen.height)
    for index, letter in enumerate(letters(_NAME, pen)):
        stamp(picture, letter, index * pen.width - space * (index > _NAME.index(" ")))
    return picture


def logo(pen: Pen, ball_size: int, disc_size: int) -> Picture:
    words = recoloured(name(pen), {WHITE: discs.FACE, HALF: mix(discs.FACE, BLACK, 0.5)})
    width = len(words[0])
    picture = stamp(blank(width, disc_size + 2 + len(words)), words, 0, disc_size + 2)
    pitch = ball_size + 2
    left = (width - 5 * pitch - disc_size) // 2
    for index, colour in enumerate(balls.COLOURS[n] for n in (2, 1, 3, 4, 0)):
        ball = balls.ball(ball_size, ball_size * 0.48, colour, BLACK)
        stamp(picture, ball, left + index * pitch, (disc_size - ball_size) // 2)
    return stamp(picture, discs.numbered(disc_size, _DISC, HALF), left + 5 * pitch)
