"""Timing the engine and the firmware's frames on the VM, in floods.

Everything is timed in parts of a few floods, several times over. Other work on the machine can
only add to a part's time, so its least is taken. Floods are timed between the parts, the same way.
"""

import re
import statistics
from collections import defaultdict
from pathlib import Path

from firmware.player import GAMES, dealt
from pocketlines import catalogue
from pocketlines.history import SPACING
from vm import node, replay, saves, sessions

BOARD = "pygamer"  # which has the most to do in a frame: a stick, a DAC, a battery and a card

_HERE = Path(__file__).parent
_PASSES = 3
_UNDO_PASSES = 5
_SEEDS = {"lines": (1,), "coolline": (1, 2, 3, 4)}
_HINT_STRIDES = {"lines": 4, "coolline": 1}
_HINTED_TURNS = range(12)
_BOARD_HEAP_BYTES = 192 * 1024  # all of a PyGamer's RAM


def engine():
    """Figures by name, the moves made before the costliest undo, and the cost of a heap walk."""
    long_game = saves.full_history()
    games = {
        "GAMES": [
            (name, seed, _hinted_game(name, seed)) for name in GAMES for seed in _SEEDS[name]
        ],
        "HINT_STRIDES": _HINT_STRIDES,
        "LONG_GAME": ("lines", long_game.game.seed, long_game.history.made()),
    }
    modules = _modules("stopwatch", "engine_timer")
    modules["games"] = "".join(f"{name} = {value!r}\n" for name, value in games.items()).encode()
    for name in GAMES:
        modules[f"model_{name}"] = (_HERE.parent / "models" / f"{name}.py").read_bytes()
    files = replay.installed(BOARD) | {f"{name}.py": source for name, source in modules.items()}
    work = [f"engine_timer.{task}()" for task in ("moves", "hints", "undos")]
    calls = ["import engine_timer, stopwatch", *[*work, "stopwatch.report()"] * _PASSES]
    parts = _by_kind(
        _floods([node.run(files, calls, stack_bytes=2 * node.STACK_BYTES, timed=True)])
    )

    figures = {}
    for name in GAMES:
        figures[f"{name}_move_floods"] = statistics.mean(parts[f"{name} move"])
        figures[f"{name}_speedup"] = sum(parts[f"{name} model"]) / sum(parts[f"{name} move"])
        starts = parts[f"{name} hint"]
        figures[f"{name}_hint_floods"] = sum(starts + parts[f"{name} step"]) / len(starts)
        figures[f"{name}_hint_step_floods"] = max(parts[f"{name} step"])
    undos = parts["undo"]
    return figures, (undos.index(max(undos)) + 1) * SPACING + 1, _heap_walk(files)


def frames(moves_before_undo, heap_walk):
    """The costliest frame of each sort, by name."""
    tape = sessions.whole_games(BOARD, _HINTED_TURNS)
    costs = _frame_costs(tape, _PASSES, heap_walk)
    undoing = set(tape.frames("undo"))
    in_play = set(tape.play_frames()) - undoing

    def worst(*facts):
        return max(costs[frame] for frame in in_play.intersection(tape.frames(*facts)))

    match = saves.full_history()
    match.history.seek(moves_before_undo)
    undo_tape = sessions.undoing(BOARD, saves.fullest(match))
    undo_costs = _frame_costs(undo_tape, _UNDO_PASSES, heap_walk)
    autosaves = set(tape.frames("flash", "Play")) - set(tape.frames("new screen"))
    return {
        "worst_frame_floods": worst(),
        "worst_hint_frame_floods": worst("thinking"),
        "worst_aid_frame_floods": worst("aid", "cursor"),
        "worst_hurried_frame_floods": worst("hurried"),
        "worst_move_frame_floods": worst("move"),
        # The same undo comes several times.
        "undo_floods": min(undo_costs[frame] for frame in undo_tape.play_frames("undo")),
        "autosave_frame_floods": max(costs[frame] for frame in autosaves),
        "pause_frame_floods": max(costs[frame] for frame in _openings(tape, "Play", "Pause")),
        "hint_request_frame_floods": max(
            costs[frame]
            for frame in _openings(tape, "Pause", "Play")
            if "thinking" in tape.facts[frame + 1]
        ),
    }


def _openings(tape, below, above):
    """The frames that go from one screen to another by a key, and don't save."""
    return [
        frame
        for frame in tape.frames("new screen", above, "key")
        if below in tape.facts[frame - 1] and "save" not in tape.facts[frame]
    ]


def _hinted_game(name, seed):
    match = dealt(name, seed)
    hint = catalogue.part(name, "hint").Hint(match.game)
    moves = []
    while not match.game.over and len(moves) < match.game.MOVES_KEPT:
        hint.start()
        while not hint.step():
            pass
        moves.append(hint.move)
        match.game.apply(hint.move)
    return moves


def _modules(*names):
    return {name: (_HERE / "board" / f"{name}.py").read_bytes() for name in names}


def _heap_walk(files):
    calls = ["import engine_timer, stopwatch; engine_timer.heap_walks(); stopwatch.report()"]
    outcome = node.run(files, calls, timed=True)
    heap_bytes = int(re.search(r"GC: total: (\d+)", outcome.console)[1])
    return min(_by_kind(_floods([outcome]))["heap walk"]) * _BOARD_HEAP_BYTES / heap_bytes


def _frame_costs(tape, passes, heap_walk):
    outcomes = [
        replay.replay(
            tape,
            halting=True,
            extra=_modules("stopwatch", "frame_timer"),
            before=["import frame_timer, stopwatch"],
            after=["stopwatch.report()"],
            timed=True,
        )
        for _ in range(passes)
    ]
    assert not replay.faults(tape, outcomes[0]), replay.faults(tape, outcomes[0])
    costs = [floods + walks * heap_walk for walks, floods in _floods(outcomes)]
    assert len(costs) == len(tape.facts)
    return costs


def _floods(outcomes):
    """The kind of each part, and its least time over all passes."""
    passes = []
    for outcome in outcomes:
        assert not outcome.error, outcome.error
        marks = outcome.marks_ms
        times = [end - start for start, end in zip(marks[::2], marks[1::2], strict=True)]
        kinds = outcome.reports["kinds"][0]
        passes += [times[first : first + len(kinds)] for first in range(0, len(times), len(kinds))]
    parts = list(zip(kinds, map(min, zip(*passes, strict=True)), strict=True))
    by_kind = _by_kind(parts)
    marking = statistics.median(by_kind["nothing"])
    flood = statistics.median(by_kind["flood"]) - marking
    return [
        (kind, (ms - marking) / flood) for kind, ms in parts if kind not in ("flood", "nothing")
    ]


def _by_kind(parts):
    found = defaultdict(list)
    for kind, time in parts:
        found[kind].append(time)
    return found
