"""The speed and memory figures of docs/performance.md, each beside its target."""

import argparse
import json
import sys
from collections import Counter

from bench import timing
from firmware.player import GAMES
from vm import budgets, handhelds, heap, node, replay, sessions

BOARDS = handhelds.ALL

# By this benchmark's method, for the files that release 1.0.0 installs, on the worst timed board.
RELEASE_1_0_0 = {
    "boot_floods": 116,
    "open_game_floods": 147,
    "240x240": {"boot_floods": 87, "open_game_floods": 139},
}

# Each figure, the most that it should be, and what it is.
FIGURES = (
    ("lines_move_floods", 0.65, "a whole move of Lines, mean"),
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
    ("undo_floods", 10, "the frame of the costliest undo"),
    ("autosave_frame_floods", 15, "the frame that writes the fullest save"),
    ("pause_frame_floods", 10, "the frame that opens the pause menu"),
    ("hint_request_frame_floods", 15, "the frame that closes it and loads the hint"),
    ("boot_floods", RELEASE_1_0_0["boot_floods"] / 2, "from code.py's first line to the title"),
    ("open_game_floods", RELEASE_1_0_0["open_game_floods"] / 2, "from Continue to the board"),
    ("bytes_per_move", 0, "allocated in play"),
    ("resident_bytes", budgets.SMALL.resident_bytes, "in play, in the worse game"),
    ("peak_bytes", budgets.SMALL.peak_bytes, "estimated, from the heaviest screen"),
    ("drive_bytes", budgets.SMALL.drive_bytes, "on the fullest drive"),
)
_PROFILED = [key for key, _, _ in FIGURES if "frame" in key]
_PROFILED += ["undo_floods", "boot_floods", "open_game_floods"]
_LEAST_SHOWN_BYTES = 200
_LEAST_SHOWN_SHARE = 0.015


def measure():
    """Each figure is the worst among the boards with small panels.

    "240x240" has the same keys for a PicoSystem, and "boards" has each board's own.
    """
    figures, moves_before_undo = timing.engine()
    timed = {
        board: _worst(timing.errands(board), timing.undo(board, moves_before_undo))
        for board in timing.ERRAND_BOARDS
    }
    for board in timing.PLAY_BOARDS:
        timed[board] = _worst(timed[board], timing.play(board))
        timed[board]["bytes_per_move"] = _bytes_per_move(board)
    boards = {board: _sizes(board) | _rounded(timed.get(board, {})) for board in BOARDS}

    small = [boards[board] for board in BOARDS if budgets.is_small(board)]
    keys = [key for key, _, _ in FIGURES]
    worst = {key: max(own.get(key, 0) for own in small) for key in keys} | _rounded(figures)
    square = _rounded(figures) | boards[timing.SQUARE_BOARD]
    return worst | {"240x240": {key: square[key] for key in keys}, "boards": boards}


def _bytes_per_move(board):
    tape = sessions.whole_games(board, timing.HINTED_TURNS)
    counted = replay.replay(tape, "count", halting=True)
    assert not replay.faults(tape, counted), replay.faults(tape, counted)
    allocated = sum(size for _, _, size in counted.reports["allocated"])
    return allocated / len(tape.play_frames("move")) if allocated else 0


def _worst(some, others):
    return {key: max(some.get(key, 0), others.get(key, 0)) for key in some | others}


def _rounded(figures):
    return {key: round(value, 2) for key, value in figures.items()}


def _sizes(board):
    measured = heap.measure(board)
    return {
        "resident_bytes": measured.resident_bytes,
        "peak_bytes": measured.peak_bytes,
        "drive_bytes": sum(map(len, replay.installed(board).values())),
        "free_bytes": handhelds.model(board).heap.free_bytes,
        "largest_module_bytes": measured.largest_module_bytes,
        "heap_bytes": measured.weights,
    }


def _verdict(value, most):
    return "" if most is None else f"{'within' if value <= most else 'OVER'} {most:,g}"


def _show_figures(figures):
    for key, most, meaning in FIGURES:
        if key in figures:
            print(f"{key:27}{figures[key]:>10,}  {_verdict(figures[key], most):16}{meaning}")


def _show_boards(boards):
    keys = ("resident_bytes", "peak_bytes", "drive_bytes")
    print(f"\n{'':27}" + "".join(f"{key:>26}" for key in keys))
    for board, own in boards.items():
        most = budgets.of(board)
        cells = [f"{own[key]:,} {_verdict(own[key], getattr(most, key)):>14}" for key in keys]
        print(f"{board:27}" + "".join(f"{cell:>26}" for cell in cells))
    timed = {board: own for board, own in boards.items() if "boot_floods" in own}
    if timed:
        print(f"\n{'':27}" + "".join(f"{board:>21}" for board in timed))
    for key in (key for key, _, _ in FIGURES if key.endswith("floods")):
        if any(key in own for own in timed.values()):
            print(f"{key:27}" + "".join(f"{own.get(key, ''):>21}" for own in timed.values()))


def _show_sizes(title, sizes):
    print(f"\n{title}")
    for name, size in sorted(sizes.items(), key=lambda item: -item[1]):
        if size >= _LEAST_SHOWN_BYTES:
            print(f"{size:>9,}  {name}")


def _names(owners):
    return {owner: size for owner, size in owners.items() if owner.startswith("interned")}


def show_memory(board):
    """Owners are listed from a build with their real names, but for the interned names."""
    measured = heap.measure(board)
    weights = measured.weights
    named = heap.measure(board, short_names=False).stops
    _show_sizes("The drive", {path: len(data) for path, data in replay.installed(board).items()})
    for stop in (max(weights, key=weights.get), *GAMES):
        _show_sizes(
            f"The heap at {stop!r}, by owner", {**named[stop], **_names(measured.stops[stop])}
        )
    _show_sizes("The heap at each screen", weights)
    print(f"\n{measured.names} interned names")
    _show_boards({board: _sizes(board)})


def show_profile(board, key):
    """As a tree of calls. The time of loading a module goes to the function that imports it."""
    floods, facts, shares = timing.profile(board, key)
    print(f"{key} is {floods:.1f}: {', '.join(sorted(facts))}\n\n floods    own")
    totals = Counter()
    for stack, share in shares.items():
        totals.update({stack[: depth + 1]: share for depth in range(len(stack))})

    def show_calls(caller):
        for stack, share in totals.most_common():
            if stack[:-1] == caller and share >= _LEAST_SHOWN_SHARE:
                own = shares.get(stack, 0) * floods
                print(f"{share * floods:7.2f}{own:7.2f}  {' ' * len(caller)}{stack[-1]}")
                show_calls(stack)

    show_calls(())


def main():
    parser = argparse.ArgumentParser(prog="tests/bench/run.py", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--json", action="store_true", help="print one JSON object")
    one_board = {"metavar": "BOARD", "choices": BOARDS}
    choice.add_argument("--memory", **one_board, help="list what fills one board's drive and heap")
    choice.add_argument("--waits", **one_board, help="time one board's slow frames")
    choice.add_argument("--play", **one_board, help="time one board's frames in whole games")
    choice.add_argument("--engine", action="store_true", help="time only moves and hints")
    choice.add_argument("--profile", metavar="KEY", choices=_PROFILED, help="see where time goes")
    parser.add_argument("--board", **one_board, default=timing.BOARD, help="the one to profile")
    options = parser.parse_args()
    try:
        node.install()
    except node.UnavailableError as error:
        sys.exit(f"pocketlines: {error}")
    if options.memory:
        show_memory(options.memory)
    elif options.waits:
        _show_figures(_rounded(timing.errands(options.waits) | timing.undo(options.waits)))
    elif options.play:
        _show_figures(_rounded(timing.play(options.play)))
    elif options.profile:
        show_profile(options.board, options.profile)
    elif options.engine:
        _show_figures(_rounded(timing.engine()[0]))
    elif options.json:
        targets = {key: most for key, most, _ in FIGURES if most is not None}
        print(json.dumps(measure() | {"targets": targets, "1.0.0": RELEASE_1_0_0}, indent=2))
    else:
        figures = measure()
        _show_figures(figures)
        _show_boards(figures["boards"])


if __name__ == "__main__":
    main()
