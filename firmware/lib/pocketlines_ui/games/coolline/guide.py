"""The help of Cool Line."""

from __future__ import annotations

from pocketlines.coolline.rules import RED_SHIFT

from ... import panel
from ...draw.view import CURSOR, REFUSED, UNMARKED
from .advice import ADVICE, FINER_POINTS
from .sheets import (
    ALIGNS,
    ALIGNS_AND_GREENS,
    BROWN,
    DRIVES_EAST,
    DRIVES_NORTH,
    GREEN,
    GREENS,
    KEEPS,
    ON_GREEN,
    RED,
    STAYS_BROWN,
    tile,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...screens.seams import HelpPage


def _discs(row: str) -> list[int]:
    """Discs as records write them, such as 2E, and .. for the gap. A + puts one on green."""
    tiles = []
    for name in row.split():
        disc = 0 if name[0] == "." else int(name[0]) << RED_SHIFT | "NESW".index(name[1])
        tiles.append(tile(disc) + name.endswith("+") * ON_GREEN)
    return tiles


A_DOES = "move disc"
B_DOES = "pause"
TAPS = (
    "Tap a disc to move it to the gap. With the aid on: once to look, again to try, again to keep."
)

_DRIVE = _discs("2E 1E+ 3E+ 2E+ 3N+")
_PATH = (DRIVES_EAST,) * 4
_AID = "The aid, in Settings, shows a disc's drive. " + (
    "Round squares would align, dark ones stay dark."
    if panel.MONOCHROME
    else "Rings would align, pale squares would green, dark ones stay brown."
)
_TRIAL = (
    "With the aid on, a second tap puts a move on trial. Look at the replies. The tick keeps it, "
    "and the cross drops it."
    if panel.TOUCH
    else "With the aid on, {A} puts a move on trial. Look at the replies. {A} keeps it, and {B} "
    "drops it."
)

PAGES: tuple[HelpPage, ...] = (
    (
        "The aim",
        ("Make every square " if panel.MONOCHROME else "Turn the desert ")
        + GREEN
        + ". In each of 10 rounds, {choose} any disc to move it to the gap.",
        _discs("2S 1E .. 3N+ 1W+"),
        (CURSOR,),
    ),
    (
        "Activation",
        "The disc that "
        + RED
        + " faces turns counterclockwise, 1, 2 or 3 quarters. Its square becomes "
        + GREEN
        + ".",
        _discs("2E 2N+"),
        (DRIVES_EAST,),
    ),
    (
        "A spent round",
        "If " + RED + " faces the edge or the gap, nothing turns and the round scores 0.",
        _discs("2E .."),
        (UNMARKED, REFUSED),
    ),
    (
        "The drive",
        "The turned disc passes it on, by the number on its far side, for up to 16 discs.",
        _DRIVE,
        _PATH,
    ),
    (
        "Left turn",
        "A 0, the edge or the gap sends the drive left. If that is blocked too, it ends.",
        _discs("2E 3E+ 1S+"),
        (DRIVES_EAST, DRIVES_EAST, DRIVES_NORTH),
    ),
    (
        "Alignment",
        "Three or more in any line, with " + RED + " facing one way, become " + GREEN + " too.",
        _discs("1S+ 2S+ 3S+"),
        (ALIGNS,) * 3,
    ),
    (
        "Standing lines",
        "A line counts as aligned in every round that has a drive, for as long as it stands.",
        _discs("3W+ 1W+ 2W+"),
        (ALIGNS,) * 3,
    ),
    (
        "Points",
        "Discs driven plus discs aligned, times the squares that became " + GREEN + ".",
        _discs("1E+ 2E+ 3E+ 3N 1W"),
        (),
    ),
    (
        "Complete",
        "All "
        + GREEN
        + ": *10 on move 2 or 3, *2 on move 4. That or a 4th move resets to "
        + BROWN
        + ".",
        _discs("1N+ 2S+ ..+ 3W+ 2E+"),
        (),
    ),
    (
        "Round 11",
        "If round 10 is the first move after a reset, you get one more round.",
        _discs("1S 2W .. 1N 3E"),
        (),
    ),
    (
        "The aid",
        _AID,
        _discs("1S+ 2E+ 3N" if panel.MONOCHROME else "1S 2E 3N"),
        (ALIGNS_AND_GREENS, GREENS, STAYS_BROWN),
    ),
    (
        "Try a move",
        _TRIAL,
        _discs("3N+ .. 2W"),
        (UNMARKED, KEEPS),
    ),
    (
        "Last drive",
        "After a round, {choose} the gap to see its drive again, slowly.",
        _discs("3N+ .. 2W"),
        (UNMARKED, CURSOR),
    ),
    ("Advice", ADVICE, (), ()),
    ("Finer points", FINER_POINTS, (), ()),
)

if panel.MONOCHROME or panel.LENS_SIZE:
    _DISCS: HelpPage = (
        "Discs",
        "Of 0, 1, 2, 3 clockwise, one is " + RED + ". These face up, right, down and left.",
        _discs("1N 2E 3S 1W"),
        (),
    )
    PAGES = (_DISCS,) + PAGES
if panel.MONOCHROME:
    _SQUARES: HelpPage = (
        "Squares",
        "A square is dark, as on the left, or lit, as on the right.",
        _discs("2E .. 2E+"),
        (),
    )
    PAGES = (_SQUARES,) + PAGES
