"""Timing the engine and the firmware's frames on the VM, in floods.

Everything is timed in small parts, with floods between them. A part is set against the floods
nearest to it, so it doesn't matter if the machine's speed drifts.
"""

import json
import statistics
from collections import defaultdict
from pathlib import Path

from firmware.player import GAMES, dealt
from pocketlines_sim.coach.players import hint_player
from vm import node, replay, saves, sessions

BOARD = "pygamer"  # which has the most to do in a frame: a stick, a DAC, a battery and a card
HINTED_TURNS = range(8)

_HERE = Path(__file__).parent
_SEEDS = {"lines": (1, 2), "coolline": (1, 2, 3, 4)}
_MOST_MOVES = 120  # of a game, so that a stronger hint doesn't make the run longer
_HINT_STRIDES = {"lines": 7, "coolline": 1}
_PASSES = 3  # where the worst is wanted, each part's least time is taken, for noise only adds
_MOVE_PASSES = 9
_STAGGER = 300
_NEAREST_FLOODS = 2  # on each side


def engine():
    """Figures by name, and the moves made before the costliest undo."""
    long_game = saves.full_history()
    games = [(name, seed, _hinted_game(name, seed)) for name in GAMES for seed in _SEEDS[name]]
    data = [games, _HINT_STRIDES, ("lines", long_game.game.seed, long_game.history.made())]
    modules = _modules("stopwatch", "engine_timer")
    for name in GAMES:
        modules[f"model_{name}"] = (_HERE.parent / "models" / f"{name}.py").read_bytes()
    files = replay.installed(BOARD) | {f"{name}.py": source for name, source in modules.items()}
    files["games.json"] = json.dumps(data).encode()
    tasks = ["undos"] * _PASSES + ["moves"] * _MOVE_PASSES + ["models", "hints"]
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
    undos = {kind: min(floods) for kind, floods in parts.items() if isinstance(kind, int)}
    return figures, max(undos, key=undos.get)


def frames(moves_before_undo):
    """The costliest frame of each sort, by name."""
    tape = sessions.whole_games(BOARD, HINTED_TURNS)
    costs = frame_costs(tape)
    in_play = set(tape.play_frames()) - set(tape.frames("undo"))

    def worst(*facts):
        return max(costs[frame] for frame in in_play.intersection(tape.frames(*facts)))

    match = saves.full_history()
    match.history.seek(moves_before_undo)
    undo_tape = sessions.undoing(BOARD, saves.fullest(match))
    undo_costs = frame_costs(undo_tape)
    autosaves = set(tape.frames("flash", "Play")) - set(tape.frames("new screen"))
    requests = [at for at in _openings(tape, "Pause", "Play") if "thinking" in tape.facts[at + 1]]
    return {
        "worst_frame_floods": worst(),
        "worst_hint_frame_floods": worst("thinking"),
        "worst_aid_frame_floods": worst("aid", "cursor"),
        "worst_hurried_frame_floods": worst("hurried"),
        "worst_move_frame_floods": worst("move"),
        "undo_floods": max(undo_costs[frame] for frame in undo_tape.play_frames("undo")),
        "autosave_frame_floods": max(costs[frame] for frame in autosaves),
        "pause_frame_floods": max(costs[frame] for frame in _openings(tape, "Play", "Pause")),
        "hint_request_frame_floods": max(costs[frame] for frame in requests),
    }


def frame_costs(tape):
    """The floods that each frame of a tape takes."""
    passes = []
    for number in range(_PASSES):
        # Node pauses after fixed counts of calls. A late start moves those pauses to other frames.
        start = f"import stopwatch; stopwatch.time_nothing({number * _STAGGER}); import frame_timer"
        outcome = replay.replay(
            tape,
            halting=True,
            extra=_modules("stopwatch", "frame_timer"),
            before=[start],
            after=["stopwatch.report()"],
            timed=True,
        )
        assert not replay.faults(tape, outcome), replay.faults(tape, outcome)
        passes.append([floods for _, floods in _floods(outcome)])
    return [min(times) for _, *times in zip(tape.facts, *passes, strict=True)]


def _openings(tape, below, above):
    """The frames that go from one screen to another by a key, and don't save."""
    return [
        frame
        for frame in tape.frames("new screen", above, "key")
        if below in tape.facts[frame - 1] and "save" not in tape.facts[frame]
    ]


def _hinted_game(name, seed):
    game = dealt(name, seed).game
    choose = hint_player(game)
    moves = []
    while not game.over and len(moves) < _MOST_MOVES:
        moves.append(choose())
        game.apply(moves[-1])
    return moves


def _modules(*names):
    return {name: (_HERE / "board" / f"{name}.py").read_bytes() for name in names}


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
