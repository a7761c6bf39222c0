"""Where each change would cost an erase of nvm, there are at most twenty an hour."""

import random

import pytest

from firmware.player import MINUTE, dealt, image, random_game
from models.players import random_move
from pocketlines import fields
from pocketlines.save import log
from pocketlines_sim import saves
from saving.sitting import ESP32, SAMD51, facts, resumed, sitting

MOVES = random_game("lines")


@pytest.mark.parametrize(
    ("board", "game", "seconds_a_move", "pausing"),
    [
        (SAMD51, "lines", 5, False),
        (SAMD51, "lines", 5, True),
        (SAMD51, "coolline", 2, False),
        (SAMD51, "coolline", 15, False),
        (ESP32, "coolline", 15, True),
    ],
)
def test_no_hour_has_more_than_twenty_erases_nor_four_minutes_unsaved(
    board, game, seconds_a_move, pausing
):
    chance = random.Random(1)
    erased_at = []
    scores = []
    clock_ms = 0
    with sitting(board, image(dealt(game))) as now:
        match = now.open(game)
        while clock_ms < 90 * MINUTE:
            now.move(random_move(match.game, chance))
            if match.game.over:
                scores.append(match.game.score)
                now.autosave.finish()
                now.deal(chance.randrange(10**6))
            now.wait(seconds_a_move * 1000, restful=pausing)
            clock_ms += seconds_a_move * 1000
            erased_at += [clock_ms] * (now.nvm.erases - len(erased_at))
            assert clock_ms - max(erased_at, default=0) <= 4 * MINUTE + seconds_a_move * 1000
        now.autosave.put_down()
    assert max(sum(0 <= at - first < 60 * MINUTE for at in erased_at) for first in erased_at) <= 20
    table = saves.read(now.nvm.image()).slots[game == "coolline"].scores
    assert [entry[0] for entry in table] == sorted(filter(None, scores), reverse=True)[:5]


def test_a_pause_that_cannot_save_says_so_and_a_high_score_and_quitting_still_do():
    rounds = random_game("coolline")
    with sitting(SAMD51, image(dealt("coolline"))) as now:
        now.open("coolline")
        statuses = []
        for move in rounds[:6]:
            now.move(move)
            now.rest()
            statuses.append(now.status)
        assert statuses == ["Safe to switch off"] * 4 + ["Quit to save now"] * 2
        for move in rounds[6:]:
            now.move(move)
        assert now.autosave.finish() == 1 and now.nvm.erases == 5
        now.deal(8)
        now.autosave.put_down()
    assert resumed(SAMD51, now.nvm.image(), "coolline").game.seed == 8


@pytest.mark.parametrize(("idle", "minutes"), [(True, 3), (False, 4)])
def test_play_saves_when_idle_after_three_minutes_and_after_four_regardless(idle, minutes):
    with sitting(SAMD51, image(dealt("lines"))) as now:
        now.open("lines")
        now.move(MOVES[0])
        now.wait(minutes * MINUTE - 1000, idle)
        assert now.nvm.erases == 0
        now.wait(2000, idle)
        assert now.marks == [True, False]


def test_an_esp32_reads_its_nvm_only_as_it_starts():
    with sitting(ESP32) as now:
        assert now.trouble == 0 and set(now.nvm.image()) == {0}
        reads = now.nvm.blob_reads
        now.open("lines")
        now.deal(7)
        now.move(MOVES[0])
        now.rest()
        now.open("coolline")
        match = now.open("lines")
        assert match.history.made() == MOVES[:1] and now.nvm.blob_reads == reads
    assert facts(resumed(ESP32, now.nvm.image(), "lines")) == facts(match)


def test_old_bytes_after_a_frame_never_pass_for_a_log():
    def write(nvm):
        with sitting("pybadge", nvm) as now:
            now.set(fields.VOLUME, 0)
            now.rest()
        return now.nvm.image()

    size = len(write(b"").rstrip(b"\xff"))
    volume_four = log.SETTING * log.OPERANDS + 2
    words = log.OPENING + bytes([volume_four & 0xFF, fields.SEALS[volume_four >> 8], 0, 4, 0])
    assert saves.read(write(b"")[:size] + words).settings[0] == 4
    assert saves.read(write(bytes(size) + words)).settings[0] == 0
