"""Timing the engine's moves and hints on the VM, in floods.

Everything is timed in small parts, with floods between them. A part is set against the floods
nearest to it, so it doesn't matter if the machine's speed drifts.
"""

import json
import statistics
from collections import defaultdict
from pathlib import Path

from firmware.player import GAMES, dealt
from pocketlines_sim.build import packages
from pocketlines_sim.coach.players import hint_player
from vm import node, replay

_BOARD = "pygamer"
_HERE = Path(__file__).parent
_SEEDS = {"lines": (1, 2), "coolline": (1, 2, 3, 4)}
_MOST_MOVES = 120  # of a game, so that a stronger hint doesn't make the run longer
_HINT_STRIDES = {"lines": 7, "coolline": 1}
_MOVE_PASSES = 9
_NEAREST_FLOODS = 3  # on each side


def engine():
    """Figures by name."""
    games = [(name, seed, _hinted_game(name, seed)) for name in GAMES for seed in _SEEDS[name]]
    program = {"engine_timer": _modules("engine_timer")["engine_timer"].decode()}
    for name in GAMES:
        program[f"model_{name}"] = (_HERE.parent / "models" / f"{name}.py").read_text("utf-8")
    files = replay.installed(_BOARD, modules=program)
    files |= {f"{name}.py": source for name, source in _modules("stopwatch").items()}
    files["games.json"] = json.dumps([games, _HINT_STRIDES]).encode()
    tasks = ["moves"] * _MOVE_PASSES + ["models", "hints"]
    work = [f"engine_timer.{task}()" for task in tasks]
    calls = ["import engine_timer, stopwatch", *work, "stopwatch.report()"]
    parts = defaultdict(list)
    for kind, floods in _floods(node.run(files, calls, timed=True)):
        parts[kind].append(floods)

    figures = {}
    for name in GAMES:
        models = parts[f"{name} model"]
        times = parts[f"{name} move"]
        moves = [statistics.median(times[move :: len(models)]) for move in range(len(models))]
        figures[f"{name}_move_floods"] = statistics.mean(moves)
        figures[f"{name}_speedup"] = sum(models) / sum(moves)
        starts = parts[f"{name} hint"]
        figures[f"{name}_hint_floods"] = sum(starts + parts[f"{name} step"]) / len(starts)
    return figures


def _hinted_game(name, seed):
    game = dealt(name, seed).game
    choose = hint_player(game)
    moves = []
    while not game.over and len(moves) < _MOST_MOVES:
        moves.append(choose())
        game.apply(moves[-1])
    return moves


def _modules(*names):
    """Some of those in `board`, with the unit of speed."""
    files = {name: _HERE / "board" / f"{name}.py" for name in names}
    files["flood"] = packages.device_files()["lib/pocketlines_ui/system/flood.py"]
    return {name: file.read_bytes() for name, file in files.items()}


def _floods(outcome):
    """The kind of each part, and its time in floods, less the time that marking takes."""
    assert not outcome.error, outcome.error
    (kinds,) = outcome.reports["kinds"]
    parts = list(zip(kinds, outcome.times_ms, strict=True))
    marking = statistics.median(time for kind, time in parts if kind == "nothing")
    floods = [time - marking for kind, time in parts if kind == "flood"]
    passed = 0
    for kind, time in parts:
        if kind == "flood":
            passed += 1
        elif kind != "nothing":
            nearest = floods[max(passed - _NEAREST_FLOODS, 0) : passed + _NEAREST_FLOODS]
            yield kind, (time - marking) / statistics.median(nearest)
