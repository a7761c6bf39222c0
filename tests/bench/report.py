"""The engine's speed and each board's memory, beside their targets in docs/performance.md."""

import argparse
import json
import sys
from dataclasses import asdict

from bench import timing
from firmware.player import GAMES
from published import publish
from vm import budgets, handhelds, heap, node, replay

# Each figure, the most that it should be, and what it is.
FIGURES = (
    ("lines_move_floods", 0.65, "a whole move of Lines, mean"),
    ("coolline_move_floods", 0.35, "a whole round of Cool Line, mean"),
    ("lines_speedup", None, "against the plain model"),
    ("coolline_speedup", None, "against the plain model"),
    ("lines_hint_floods", 150, "one hint, mean"),
    ("coolline_hint_floods", 600, "one hint, mean"),
)
_LEAST_SHOWN_BYTES = 200


def _engine():
    return {key: round(value, 2) for key, value in timing.engine().items()}


def _boards():
    return {board: _sizes(board) for board in handhelds.ALL}


def _show_figures(figures):
    for key, most, meaning in FIGURES:
        print(f"{key:27}{figures[key]:>10,}  {_verdict(figures[key], most):16}{meaning}")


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


def _table(boards):
    """In Markdown. A figure over its budget is in bold."""
    rows = ["| Bytes | In play | Budget | Peak | Budget | On the drive | Budget |"]
    rows.append("|---|" + "--:|" * 6)
    for board, own in boards.items():
        cells = [f"`{board}`"]
        for key, most in asdict(budgets.of(board)).items():
            cells += [f"{own[key]:,}" if own[key] <= most else f"**{own[key]:,}**", f"{most:,}"]
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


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
    named = heap.measure(board, short_names=False, merged=False).stops
    _show_sizes("The drive", {path: len(data) for path, data in replay.installed(board).items()})
    for stop in (max(weights, key=weights.get), *GAMES):
        _show_sizes(
            f"The heap at {stop!r}, by owner", {**named[stop], **_names(measured.stops[stop])}
        )
    _show_sizes("The heap at each screen", weights)
    print(f"\n{measured.names} interned names")
    print(_table({board: _sizes(board)}))


def main():
    parser = argparse.ArgumentParser(prog="tests/bench/run.py", description=__doc__)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--engine", action="store_true", help="only time moves and hints")
    add("--publish", action="store_true", help="put each board's heap and drive in the docs")
    add("--memory", metavar="BOARD", choices=handhelds.ALL, help="list what fills one board's")
    options = parser.parse_args()
    try:
        node.install()
    except node.UnavailableError as error:
        sys.exit(f"pocketlines: {error}")
    if options.memory:
        show_memory(options.memory)
    elif options.json:
        targets = {key: most for key, most, _ in FIGURES if most is not None}
        print(json.dumps(_engine() | {"targets": targets, "boards": _boards()}, indent=2))
    elif options.publish:
        publish(_table(_boards()))
    else:
        _show_figures(_engine())
        if not options.engine:
            print(f"\n{_table(_boards())}")


if __name__ == "__main__":
    main()
