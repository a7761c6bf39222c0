"""The speed and memory figures of docs/performance.md, each beside its target."""

import argparse
import json
import sys
from concurrent.futures import ThreadPoolExecutor

from bench import timing
from firmware.player import BOARDS, GAMES
from vm import heap, node, replay, sessions

# Each figure, the most that it should be, and what it is.
FIGURES = (
    ("lines_move_floods", 0.75, "a whole move of Lines, mean"),
    ("coolline_move_floods", 0.35, "a whole round of Cool Line, mean"),
    ("lines_speedup", None, "against the plain model"),
    ("coolline_speedup", None, "against the plain model"),
    ("lines_hint_floods", 150, "one hint, mean"),
    ("coolline_hint_floods", 600, "one hint, mean"),
    ("worst_frame_floods", 5, "the costliest frame in play, undo aside"),
    ("worst_move_frame_floods", 5, "of those that make a move"),
    ("worst_hurried_frame_floods", 5, "of those that hurry an animation"),
    ("worst_aid_frame_floods", 5, "of those that move the cursor with an aid on"),
    ("worst_hint_frame_floods", 5, "of those that think"),
    ("undo_floods", 40, "the frame of the costliest undo"),
    ("autosave_frame_floods", None, "the frame that writes the fullest save"),
    ("pause_frame_floods", None, "the frame that opens the pause menu"),
    ("hint_request_frame_floods", None, "the frame that closes it and loads the hint"),
    ("bytes_per_move", 0, "allocated in play"),
    ("resident_bytes", heap.BUDGETS[0], "in play, in the worse game"),
    ("peak_bytes", heap.BUDGETS[1], "estimated, from the heaviest screen"),
    ("drive_bytes", 115_000, "on the fullest drive"),
)


def measure():
    tape = sessions.whole_games(timing.BOARD, timing.HINTED_TURNS)
    for board in BOARDS:
        sessions.tour(board)  # recorded here, since only one simulator can run at a time
    with ThreadPoolExecutor(1) as second_core:
        counting = second_core.submit(replay.replay, tape, "count", halting=True)
        weighing = second_core.map(_sizes, BOARDS)
        figures, moves_before_undo = timing.engine()
        figures |= timing.frames(moves_before_undo)
    boards = dict(zip(BOARDS, weighing, strict=True))
    counted = counting.result()
    assert not replay.faults(tape, counted), replay.faults(tape, counted)
    allocated = sum(size for _, _, size in counted.reports["allocated"])
    figures["bytes_per_move"] = allocated / len(tape.play_frames("move")) if allocated else 0

    small = [boards[board] for board in BOARDS if heap.budgets(board) == heap.BUDGETS]
    for key in ("resident_bytes", "peak_bytes"):
        figures[key] = max(sizes[key] for sizes in small)
    figures["drive_bytes"] = max(sizes["drive_bytes"] for sizes in boards.values())
    return {key: round(figures[key], 2) for key, _, _ in FIGURES} | {"boards": boards}


def _sizes(board):
    measured = heap.measure(board)
    return {
        "resident_bytes": measured.resident_bytes,
        "peak_bytes": measured.peak_bytes,
        "drive_bytes": sum(map(len, replay.installed(board).values())),
        "largest_module_bytes": measured.largest_module_bytes,
        "heap_bytes": measured.weights,
    }


def _verdict(value, most):
    return "" if most is None else f"{'within' if value <= most else 'OVER'} {most:,}"


def show(figures):
    for key, most, meaning in FIGURES:
        print(f"{key:27}{figures[key]:>10,}  {_verdict(figures[key], most):16}{meaning}")
    boards = figures["boards"]
    print(f"\n{'bytes':27}" + "".join(f"{board:>21}" for board in boards))

    def row(name, cells):
        print(f"{name:27}" + "".join(f"{cell:>21}" for cell in cells))

    for game in GAMES:
        for state in ("", " thinking", " paused"):
            row(
                game + state,
                [f"{sizes['heap_bytes'][game + state]:,}" for sizes in boards.values()],
            )
    row("heaviest screen", [f"{max(sizes['heap_bytes'].values()):,}" for sizes in boards.values()])
    for place, key in enumerate(("resident_bytes", "peak_bytes")):
        row(key, [f"{sizes[key]:,}" for sizes in boards.values()])
        row("", [_verdict(boards[board][key], heap.budgets(board)[place]) for board in boards])
    for key in ("largest_module_bytes", "drive_bytes"):
        row(key, [f"{sizes[key]:,}" for sizes in boards.values()])


def main():
    parser = argparse.ArgumentParser(prog="tests/bench/run.py", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    as_json = parser.parse_args().json
    try:
        node.install()
    except node.UnavailableError as error:
        sys.exit(f"pocketlines: {error}")
    figures = measure()
    if as_json:
        targets = {key: most for key, most, _ in FIGURES if most is not None}
        print(json.dumps(figures | {"targets": targets}, indent=2))
    else:
        show(figures)


if __name__ == "__main__":
    main()
