"""Play allocates nothing, from key to panel. Only frames that change screens or save may."""

import textwrap

import pytest

from boards.kinds import THOROUGH
from firmware.player import GAMES, dealt, image
from vm import handhelds, replay, sessions
from vm.tape import Recorder

IN_EACH_GAME = [
    *[("Play", fact) for fact in ("cursor", "REFUSE", "move", "game over")],
    *[("Play", fact) for fact in ("thinking", "hint cancelled", "hurried")],
    *[("Play", "animation", f"speed {speed}") for speed in sessions.SPEEDS],
    *[("Demo", fact) for fact in ("thinking", "move", "animation")],
    ("Play", "aid", "cursor"),
]
WITH_HELD_KEYS = [("Play", "repeat"), ("Rewind", "repeat", "undo"), ("Rewind", "repeat", "move")]
IN_EITHER_GAME = ["tick wrap", "five digits", "SELECT", "LINE", "DRIVE_STEP", "replay"]


def missing_from(tape):
    """What the frames that are watched should have done, but didn't."""
    model = handhelds.model(tape.board)
    in_each = IN_EACH_GAME + [("Play", "undo")] * ("select" in model.keys)
    in_each += [("Play", "dimmed")] * model.backlight
    in_each += WITH_HELD_KEYS * (not model.touch and not model.typed)
    in_each += [("Pause", "key")] * (not model.touch)
    in_each += [("Play", "move", "flash"), ("Rewind", "undo", "flash")] * model.chip.spares_blank
    in_either = IN_EITHER_GAME + ["battery check"] * ("battery" in model.wiring)
    wanted = [(game, *facts) for game in GAMES for facts in in_each]
    wanted += [("lines", "Play", "hint shown"), ("Plan", "cursor"), ("Play", "trial", "cursor")]
    wanted += [(fact,) for fact in in_either]
    return [facts for facts in wanted if not tape.play_frames(*facts)]


def culprits(tape):
    """The first few frames that allocate, and what each was doing."""
    found = replay.replay(tape, "each frame", halting=True).reports["allocated"]
    return [(size, sorted(tape.facts[frame])) for frame, _, size in found[:5]]


@pytest.mark.parametrize("board", THOROUGH)
def test_whole_games_allocate_nothing_and_are_the_same_as_on_cpython(board):
    tape = sessions.whole_games(board)
    assert missing_from(tape) == []
    assert len(tape.facts) - len(tape.play_frames()) < 150  # of about 5,000 frames or more

    counted = replay.replay(tape, "count", halting=True)
    assert not counted.reports["allocated"], culprits(tape)
    assert replay.faults(tape, counted) == []
    assert replay.faults(tape, replay.replay(tape, "lock")) == []


@pytest.mark.parametrize("board", handhelds.OTHERS)
def test_short_games_allocate_nothing_on_the_other_boards(board):
    tape = sessions.short_games(board)
    assert [game for game in GAMES if not tape.play_frames(game, "Play", "move")] == []
    counted = replay.replay(tape, "count", halting=True)
    assert not counted.reports["allocated"], culprits(tape)
    assert replay.faults(tape, counted) == []


def test_a_source_drive_allocates_nothing_either():
    tape = sessions.whole_games("raspberry_pi_pico")
    drive = replay.installed(tape.board, source=True)
    assert not [path for path in drive if path.endswith(".mpy")]
    counted = replay.replay(tape, "count", halting=True, drive=drive)
    assert not counted.reports["allocated"]
    assert replay.faults(tape, counted) == []


@pytest.fixture(scope="module")
def cursor_step():
    with Recorder("pygamer", image(dealt("lines"))) as player:
        player.settle()
        player.press("a right b")
        player.choose("Quit")
    return player.tape


def with_a_bad_cursor(statement):
    """The installed files, but that moving the cursor does something more."""
    line = "        self.point(row % side * side + column % side)\n"
    more = textwrap.indent(statement, " " * 8)
    return replay.altered("pygamer", "pocketlines_ui.draw.view", line, f"{line}{more}\n")


def test_both_checks_catch_an_allocation(cursor_step):
    drive = with_a_bad_cursor("key = self.cursor, key")
    counted = replay.replay(cursor_step, "each frame", drive=drive)
    (frame,) = cursor_step.frames("cursor")
    assert counted.reports["allocated"] == [(frame, frame, 16)]
    assert "MemoryError" in replay.replay(cursor_step, "lock", drive=drive).error


def test_the_count_catches_an_exception_that_the_lock_misses(cursor_step):
    drive = with_a_bad_cursor("try: key // 0\nexcept Exception: pass")
    assert replay.faults(cursor_step, replay.replay(cursor_step, "lock", drive=drive)) == []
    assert replay.replay(cursor_step, "count", drive=drive).reports["allocated"]


def test_a_passing_integer_of_31_bits_is_caught(cursor_step):
    outcome = replay.replay(cursor_step, drive=with_a_bad_cursor("key = key << 27 >> 27"))
    assert replay.faults(cursor_step, outcome) == ["it made an integer past 30 bits"]


def test_another_game_is_caught(cursor_step):
    outcome = replay.replay(cursor_step, drive=with_a_bad_cursor("self.game.score = 2"))
    assert replay.faults(cursor_step, outcome) == ["it saved other bytes"]
