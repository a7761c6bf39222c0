"""The help of Lines 98."""

from ...draw.view import CURSOR, REFUSED, UNMARKED
from .tiles import (
    BLUE,
    BROWN,
    CYAN,
    DROPPED,
    EMPTY,
    GREEN,
    RED,
    SELECTED,
    VIOLET,
    WITHIN_REACH,
    YELLOW,
)

A_DOES = "select, move"
B_DOES = "deselect, pause"
TAPS = "Tap a ball, and then the cell where it should go."

PAGES = (
    (
        "Make lines",
        "Five or more alike in a row, column or diagonal vanish, for 2 points a ball.",
        (RED, RED, RED, RED, RED),
        (),
    ),
    (
        "Move a ball",
        "{Choose} a ball, then an empty cell. It needs a free path, with no diagonal steps.",
        (BLUE + SELECTED, WITHIN_REACH, WITHIN_REACH, WITHIN_REACH, EMPTY, YELLOW, EMPTY),
        (UNMARKED, UNMARKED, UNMARKED, UNMARKED, CURSOR, UNMARKED, REFUSED),
    ),
    (
        "New balls",
        "If a move makes no line, the three NEXT balls drop. A full board ends the game.",
        (GREEN, EMPTY, VIOLET, EMPTY, CYAN),
        (DROPPED, UNMARKED, DROPPED, UNMARKED, DROPPED),
    ),
    (
        "Advice",
        "Build only two or three lines at a time. New balls come faster than you expect.",
        (YELLOW, YELLOW, YELLOW, EMPTY, EMPTY, BLUE, BLUE, BLUE),
        (),
    ),
    (
        "Advice",
        "New balls block paths and lines, and each move spent digging out brings three more.",
        (GREEN, GREEN, GREEN, BROWN, GREEN),
        (UNMARKED, UNMARKED, UNMARKED, DROPPED),
    ),
)
