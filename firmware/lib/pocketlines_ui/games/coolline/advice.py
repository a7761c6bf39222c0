"""How to score, as the lesson and Help say it. `autoplay --player lesson` does just this."""

from .sheets import BROWN

ADVICE = (
    "Take a Complete. If there is none, try your 6 best moves.\n"
    "Keep the one that scores most with its best reply."
)
FINER_POINTS = (
    "After move 1 of 4, try the middle 9 discs first.\n"
    "Seen a Complete? Try only moves that leave more " + BROWN + "."
)
