"""A board's drive and heap beside their budgets: `.venv/bin/python tests/vm/figures.py [BOARD...]`.

With `--drive`, it leaves out the heap, and needs no VM.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from pocketlines_sim.build import contents
from pocketlines_sim.errors import UserError
from vm import budgets, handhelds, heap


def figures(board, with_heap):
    most = budgets.of(board)
    files = contents.files(handhelds.fitted(board).target)
    line = f"{board}: drive {sum(map(len, files.values())):,}/{most.drive_bytes:,}"
    if with_heap:
        measured = heap.measure(board)
        heaviest = max(measured.weights, key=measured.weights.get)
        line += (
            f"; resident {measured.resident_bytes:,}/{most.resident_bytes:,}"
            f"; peak {measured.peak_bytes:,}/{most.peak_bytes:,}"
            f" ({measured.weights[heaviest]:,} at {heaviest!r},"
            f" and the largest file has {measured.largest_module_bytes:,}); {measured.names} names"
        )
    return line


if __name__ == "__main__":
    boards = [word for word in sys.argv[1:] if word != "--drive"]
    try:
        for board in boards or ["pygamer"]:
            print(figures(board, "--drive" not in sys.argv))
    except UserError as refusal:
        sys.exit(str(refusal))
