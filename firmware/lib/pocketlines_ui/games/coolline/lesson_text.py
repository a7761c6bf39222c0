"""What the lesson says. A paragraph is short enough for one page of the smallest note."""

from ... import panel
from .advice import ADVICE, FINER_POINTS
from .sheets import BROWN, GREEN, RED, TO_GREEN

_NUMBERS = (
    ""
    if panel.STUDY_NUMBERED
    else "A disc has 0, 1, 2, 3 clockwise, but shows one.\nThe row below gives all four sides.\n"
)
_LOOK = "Tap once to look, twice to move." if panel.TOUCH else "Look at each with the cursor."
_TRIAL = (
    "In a game, the second tap puts the move on trial.\n"
    "Tap other discs to see their replies.\n"
    "The tick keeps the move. A tap off the board drops it.\n"
    if panel.TOUCH
    else "In a game with the aid, {A} first puts a move on trial.\n"
    "The aid then shows each reply to it.\n"
    "{A} keeps the move, and {B} drops it.\n"
)
_PREVIEW = (
    "Round ones would align. Dark ones stay dark."
    if panel.MONOCHROME
    else "Pale squares would green. Ringed discs would align."
)

# For each step: what comes first; the task; and what follows success, with # for the round's sum.
STEPS = (
    (
        "The aim: make every square " + GREEN + ".\n"
        "A move takes any disc to the gap, facing as it did.\n"
        "There, " + RED + " turns the disc that it faces.\n",
        "{Choose} a disc that will turn another.",
        "Yes. A 2 turns it to the left by 2 quarters, and so on.\n"
        "A turned disc's square becomes " + GREEN + ".",
    ),
    (
        "A turned disc turns the next. That chain is a drive.\n" + _NUMBERS,
        "This disc moves now. You say where its drive goes.",
        "A drive stops at 16, or if ahead and left are blocked.\n"
        "Points are turns times new " + GREEN + " squares:\n#",
    ),
    (
        "Now read ahead. Each disc turns before it is read.\n"
        "A turn by 1 adds 1 to each side, and 3 becomes 0.\n",
        "Find a drive that turns 3 discs or more.",
        "Yes: #. Twice as long scores four times as much.",
    ),
    (
        "Three in any line, facing one way, are aligned.\n",
        "Turn a disc into line with two others.",
        "They become " + GREEN + ", and add to the drive:\n#",
    ),
    (
        "A line that is standing counts again in every round.\n",
        "A line stands here. Start any drive.",
        "It was there already, yet it adds to the drive:\n#",
    ),
    (
        "This is the aid. It shows what a disc would do.\n" + _PREVIEW + "\n" + _LOOK + "\n",
        "Find the disc that leaves only 6 " + BROWN + ".",
        "Good: #. Now for the real prize.",
    ),
    (
        "All " + GREEN + " on move 2 or 3 is a Complete: times 10.\n",
        "Find a disc that will " + TO_GREEN + " the rest.",
        "Complete! #\n"
        "That, or a 4th move, makes all " + BROWN + " again.\n"
        "The more squares it sweeps, the more it pays.",
    ),
    (
        "To sweep many, look a move ahead.\n" + _TRIAL + "Try first the moves that score most.\n",
        "Keep a move that has a Complete as a reply.",
        "Yes. It isn't the best move by itself: #",
    ),
    (
        "",
        "Now make that Complete.",
        "Complete! #\nA game has 10 rounds. Do this in each:\n" + ADVICE + "\n" + FINER_POINTS,
    ),
)

# One for each of the first steps of the second position's drive.
PREDICTIONS = (
    "{Choose} the disc that it turns first.",
    "It goes straight on, by the number on that side. Where?",
    "A 0 ahead blocks it, so it turns left. Where to?",
    "It keeps its new heading. Which is next?",
    "The edge or the gap blocks it as a 0 does. Now where?",
)

NO_REPLY = "No reply to that is a Complete. Drop such a move."
OFFER_AID = "Use the aid in your games? Settings can change it later."
OFFER_PUZZLES = "The puzzles train each of these skills."
