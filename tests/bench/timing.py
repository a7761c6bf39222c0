"""Timing the engine and the firmware's frames on the VM, in floods.

Everything is timed in small parts, with floods between them. A part is set against the floods
nearest to it, so it doesn't matter if the machine's speed drifts.
"""

import functools
import json
import operator
import statistics
from collections import Counter, defaultdict
from pathlib import Path

from firmware.player import GAMES, dealt
from pocketlines_sim.build import contents, packages
from pocketlines_sim.coach.players import hint_player
from vm import node, replay, saves, sessions

BOARD = "pygamer"  # which has the most to do in a frame: a stick, a DAC, a battery and a card
SQUARE_BOARD = "pimoroni_picosystem"
PLAY_BOARDS = (BOARD, "raspberry_pi_pico", SQUARE_BOARD)  # the last two log each move
ERRAND_BOARDS = (*PLAY_BOARDS, "pewpew_m4", "hack_club_sprig")
HINTED_TURNS = range(8)

_HERE = Path(__file__).parent
_SEEDS = {"lines": (1, 2), "coolline": (1, 2, 3, 4)}
_MOST_MOVES = 120  # of a game, so that a stronger hint doesn't make the run longer
_HINT_STRIDES = {"lines": 7, "coolline": 1}
_PASSES = 3  # where the worst is wanted, each part's least time is taken, for noise only adds
_MOVE_PASSES = 9
_STAGGER = 300
_REHEARSALS = 3
_NEAREST_FLOODS = 3  # on each side


def engine():
    """Figures by name, and the moves made before the costliest undo."""
    long_game = saves.full_history()
    games = [(name, seed, _hinted_game(name, seed)) for name in GAMES for seed in _SEEDS[name]]
    data = [games, _HINT_STRIDES, ("lines", long_game.game.seed, long_game.history.made())]
    program = {"engine_timer": _modules("engine_timer")["engine_timer"].decode()}
    for name in GAMES:
        program[f"model_{name}"] = (_HERE.parent / "models" / f"{name}.py").read_text("utf-8")
    files = replay.installed(BOARD, modules=program)
    files |= {f"{name}.py": source for name, source in _modules("stopwatch").items()}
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


def play(board):
    return worst(sessions.whole_games(board, HINTED_TURNS), _in_play)


def errands(board):
    return worst(sessions.errands(board), _on_errands)


def undo(board, moves_before_undo=None):
    return worst(_undoing(board, moves_before_undo), _undos)


def worst(tape, sorts):
    """`sorts(tape)` has, for each figure, the runs of frames of which it is the costliest."""
    costs = frame_costs(tape)
    return {
        key: max(sum(costs[frame] for frame in run) for run in runs)
        for key, runs in sorts(tape).items()
    }


def profile(board, key):
    """A figure, what its frames were doing, and the share of their time under each stack."""
    if key == "undo_floods":
        tape, sorts = _undoing(board), _undos
    elif key.startswith("worst"):
        tape, sorts = sessions.whole_games(board, HINTED_TURNS), _in_play
    else:
        tape, sorts = sessions.errands(board), _on_errands
    costs = frame_costs(tape)
    floods, run = max((sum(costs[frame] for frame in run), run) for run in sorts(tape)[key])
    passes = []
    for number in range(_PASSES):
        outcome = _time_frames(tape, number, profiled=True)
        parts = zip(outcome.reports["kinds"][0], outcome.profiles, strict=True)
        frames = [Counter(stacks) for kind, stacks in parts if kind == "frame"]
        passes.append(sum((frames[frame] for frame in run), Counter()))
    times = functools.reduce(operator.and_, passes)  # the least for each stack
    shares = {tuple(stack.split(",")): ms / times.total() for stack, ms in times.items()}
    return floods, set().union(*(tape.facts[frame] for frame in run)), shares


def frame_costs(tape):
    """The floods that each frame of a tape takes."""
    outcomes = (_time_frames(tape, number, timed=True) for number in range(_PASSES))
    passes = [[floods for _, floods in _floods(outcome)] for outcome in outcomes]
    return [min(times) for _, *times in zip(tape.facts, *passes, strict=True)]


def _time_frames(tape, number, **options):
    drive = replay.installed(tape.board, short_names="profiled" not in options)
    # Node compiles the VM's JavaScript as it is first used, which would double a cold boot's time.
    rehearsals = replay.rehearsal(drive) * _REHEARSALS
    drive[contents.CODE] = b"mark()\n" + drive[contents.CODE]
    # Node pauses after fixed counts of calls. A late start moves those pauses to other frames.
    start = f"import stopwatch; stopwatch.warm_up({number * _STAGGER}); import frame_timer"
    outcome = replay.replay(
        tape,
        halting=True,
        drive=drive,
        extra=_modules("stopwatch", "frame_timer"),
        before=[*rehearsals, start, "from host import mark"],
        after=["stopwatch.report()"],
        **options,
    )
    assert not replay.faults(tape, outcome), replay.faults(tape, outcome)
    return outcome


def _undoing(board, moves_before_undo=None):
    match = saves.full_history()
    match.history.seek(moves_before_undo or match.history.length)
    return sessions.undoing(board, saves.fullest(match))


def _undos(tape):
    return {"undo_floods": [[frame] for frame in tape.play_frames("undo")]}


def _in_play(tape):
    in_play = set(tape.play_frames()) - set(tape.frames("undo"))
    sorts = {
        "worst_frame_floods": (),
        "worst_hint_frame_floods": ("thinking",),
        "worst_aid_frame_floods": ("aid", "cursor"),
        "worst_hurried_frame_floods": ("hurried",),
        "worst_move_frame_floods": ("move",),
    }
    return _waits(tape) | {
        key: [[frame] for frame in tape.frames(*facts) if frame in in_play]
        for key, facts in sorts.items()
    }


def _on_errands(tape):
    """With those from code.py's first line, and from Continue, until the screen has settled."""

    def until_settled(start):
        return range(start, 1 + next(at for at in tape.frames("settled") if at > start))

    presses = [at for at in tape.frames("new screen", "key") if "GameMenu" in tape.facts[at - 1]]
    continues = [at for at in presses if "Play" in tape.facts[at] | tape.facts[at + 1]]
    return _waits(tape) | {
        "boot_floods": [until_settled(0)],
        "open_game_floods": [until_settled(frame) for frame in continues],
    }


def _waits(tape):
    autosaves = set(tape.frames("whole save", "Play")) - set(tape.frames("new screen"))
    requests = [at for at in _openings(tape, "Pause", "Play") if "thinking" in tape.facts[at + 1]]
    sorts = {
        "autosave_frame_floods": autosaves,
        "pause_frame_floods": _openings(tape, "Play", "Pause"),
        "hint_request_frame_floods": requests,
    }
    return {key: [[frame] for frame in frames] for key, frames in sorts.items()}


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
    """Some of those in `board`, with the unit of speed: a copy, so the firmware's stays cold."""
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
