"""The help of Lines 98. Tiles are numbered as in `view`."""

BUTTONS = "D-pad: move cursor\n{A}: select, move\n{B}: deselect, or pause"
PAGES = (
    (
        "Make lines",
        "Five or more of one colour in a row, column or diagonal vanish, for 2 points a ball.",
        (0, 1, 1, 1, 1, 1, 0),
        (),
    ),
    (
        "Move a ball",
        "Press {A} on a ball, then on an empty cell. It needs a free path, with no diagonal steps.",
        (17, 0, 0, 0, 0, 4, 0),
        (0, 5, 5, 5, 1, 0, 3),
    ),
    (
        "New balls",
        "If a move makes no line, the three NEXT balls drop. A full board ends the game.",
        (0, 2, 0, 5, 0, 6, 0),
        (0, 4, 0, 4, 0, 4),
    ),
    (
        "Advice",
        "Build only two or three lines at a time. New balls come faster than you expect.",
        (4, 4, 4, 0, 0, 3, 3, 3),
        (),
    ),
    (
        "Advice",
        "New balls block paths and lines, and each move spent digging out brings three more.",
        (2, 2, 2, 7, 2),
        (0, 0, 0, 4),
    ),
)
