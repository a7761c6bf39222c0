"""What the puzzles say."""

from ... import panel
from .sheets import BROWN, GREEN, RED

# What some puzzles open with, by their numbers: the first four, and each chapter's first.
IDEAS = {
    1: "A disc keeps its facing as it moves to the gap.",
    2: "The square that you leave is the gap: " + RED + " can't turn it.",
    3: "The number on " + RED + " says how far the next disc turns.",
    4: "A line that stands counts in every round. Don't break it.",
    8: "A 0 sends a drive left. A turn adds to each side, and 4 is 0.",
    15: "The edge sends a drive left. So does the gap that you leave.",
    22: "Each way that " + RED + " can face starts three drives.",
    29: "Find two that face alike, and turn a third into line.",
    36: "Only " + BROWN + " squares count. Steer with the gap that you leave.",
    43: "The square that a disc leaves must be " + GREEN + " already.",
    50: "The aid is on: try moves, and look at their replies.",
    57: "Few lines work here. Start with the long drives.",
    64: "Leave more " + BROWN + ", even by scoring 0, for a bigger Complete.",
}
_TO_GREEN = "Light" if panel.MONOCHROME else "Green"
GOALS = (
    "Turn {amount} disc{s} in one drive.",
    "Align {amount} disc{s}.",
    _TO_GREEN + " {amount} more square{s}.",
    _TO_GREEN + " all 25 in {moves}.",
    "Score {amount} in one round, within {moves}.",
)
WAYS = ("up", "right", "down", "left")
