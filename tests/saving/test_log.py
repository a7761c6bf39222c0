"""The log: in nvm on an RP2040 or RP2350, and in the ring of the drive's file on other chips."""

import random

import pytest

from firmware.player import dealt, image, random_game
from models.players import random_move
from pocketlines import fields
from pocketlines.save import log
from pocketlines.save.frame import CAPACITY, ERASE_BYTES, copies_in, newest_whole
from pocketlines_sim import saves as desktop
from saving.sitting import RP2040, RP2350, SAMD51, facts, resumed, sitting
from vm import saves

MOVES = random_game("lines")
LONG = saves.long_game().moves


def agree(now, game):
    """The board and the desktop both read back just what is in RAM."""
    memory = now.device.memory()
    again = resumed(now.device.machine.board_id, memory, game, computer=False)
    assert facts(again) == facts(desktop.match_in(desktop.read(*memory), game)) == facts(now.match)
    assert again.cursor == now.match.cursor


@pytest.mark.parametrize("board", [RP2040, RP2350])
def test_a_move_an_undo_and_a_redo_take_two_bytes_each_and_no_erase(board):
    start = image(dealt("lines", 7, MOVES[:3]))
    with sitting(board, start) as now:
        now.open("lines")
        now.move(MOVES[3])
        now.undo()
        for act in (now.redo, lambda: now.move(MOVES[4]), now.undo, now.undo, now.redo):
            before = now.nvm.image().rstrip(b"\xff")
            act()
            after = now.nvm.image().rstrip(b"\xff")
            assert after.startswith(before) and len(after) == len(before) + 2
            assert now.autosave.safe
            agree(now, "lines")
        assert now.nvm.erases == 0 and not now.marks


@pytest.mark.parametrize(("board", "computer"), [(RP2040, True), (RP2040, False), (SAMD51, False)])
def test_any_sitting_reads_back_whole(board, computer):
    """From blank memory, through both games, deals, settings, restarts and full logs."""
    chance = random.Random(computer)
    memory = b""
    for _ in range(8):
        with sitting(board, memory, computer=computer) as now:
            for _ in range(3):
                game = chance.choice(["lines", "coolline"])
                match = now.open(game)
                history = match.history
                if (
                    not now.autosave.overview(0).started
                    or chance.random() < 0.5
                    or not history.index
                ):
                    now.deal(chance.randrange(10**6))
                for _ in range(chance.randrange(200)):
                    roll = chance.random()
                    if roll < 0.2 and history.index:
                        now.undo()
                    elif roll < 0.3 and history.index < history.length:
                        now.redo()
                    elif roll < 0.31:
                        now.hint()
                    elif roll < 0.32:
                        now.set(fields.VOLUME, chance.randrange(5))
                    elif match.game.over:
                        now.autosave.finish()
                        now.deal(chance.randrange(10**6))
                    else:
                        now.move(random_move(match.game, chance))
            now.finish()
            agree(now, game)
            memory = now.device.memory()
            assert desktop.read(*memory).settings == now.autosave.settings
    assert now.autosave._journal.sequence > 2  # the log has filled


def test_a_game_longer_than_its_history_reads_back_at_every_stage():
    with sitting(RP2040, image(dealt("lines", saves.long_game().start.seed))) as now:
        now.open("lines")
        for count, move in enumerate(LONG, 1):
            now.move(move)
            if count in (63, 64, 72, 73, 128, 700, 1064, 1065, 1129, 1200):
                agree(now, "lines")
        assert now.nvm.erases == 0
        with sitting(RP2040, now.nvm.image()) as again:
            assert again.autosave.overview(0).position == now.match.game.position


def test_a_new_future_before_a_logged_checkpoint_replaces_it():
    chance = random.Random(1)
    with sitting(RP2040, image(dealt("lines", saves.long_game().start.seed, LONG[:120]))) as now:
        match = now.open("lines")
        for move in LONG[120:140]:
            now.move(move)
        for _ in range(14):
            now.undo()
        for _ in range(12):
            now.move(random_move(match.game, chance))
        agree(now, "lines")


def test_a_practice_game_keeps_its_limit():
    with sitting(RP2040, image(dealt("coolline"))) as now:
        match = now.open("coolline")
        match.game.start(5)
        match.game.position[29] = 32
        match.begin(fields.PRACTICE)
        now.autosave.begun()
        now.move(random_move(match.game, random.Random(0)))
        agree(now, "coolline")
        assert now.nvm.erases == 0


def _lines_moves(now):
    now.open("lines")
    for move in LONG[now.match.game.MOVES_KEPT :]:
        yield now.move(move)
    while True:
        yield now.undo()
        yield now.redo()


def _cool_line_moves(now):
    chance = random.Random(0)
    game = now.open("coolline").game
    while True:
        if game.over:
            now.deal(chance.randrange(10**6))
        yield now.move(random_move(game, chance))


@pytest.mark.parametrize("moves", [_lines_moves, _cool_line_moves])
@pytest.mark.parametrize("resting", [True, False])
def test_the_fullest_save_is_erased_at_most_once_in_200_moves_and_under_a_mark(moves, resting):
    with sitting(RP2040, saves.fullest()) as now:
        erased_at = [0]
        for count, _ in enumerate(moves(now), 1):
            in_the_move = now.nvm.erases == len(erased_at)
            now.wait(1000, idle=resting)
            if now.nvm.erases == len(erased_at):
                assert in_the_move != resting or now.match.game.NAME == "coolline"
                assert count - erased_at[-1] >= 200
                erased_at.append(count)
            if len(erased_at) == 4:
                break
        assert now.marks == [True, False] * 3
        agree(now, now.match.game.NAME)


def test_a_score_whose_last_move_was_logged_is_in_the_table():
    rounds = random_game("coolline")
    with sitting(RP2040, image(dealt("coolline", 7, rounds[:-1]))) as now:
        now.open("coolline")
        now.move(rounds[-1])
    with sitting(RP2040, now.nvm.image()) as now:
        assert now.autosave.overview(1).clean == [(675, 7, 0)]
        now.open("coolline")
        now.deal(8)
        assert now.autosave.overview(1).clean == [(675, 7, 0)]


def test_a_half_programmed_seal_is_never_another_seal():
    for seal in fields.SEALS:
        torn = {seal | ones for ones in range(256)} - {seal}
        assert not torn & set(fields.SEALS)
    word = log.OPEN * log.OPERANDS
    assert bytes([word & 0xFF, fields.SEALS[word >> 8]]) == log.OPENING


def test_a_half_programmed_or_half_erased_sector_gives_way_to_the_one_before():
    with sitting(SAMD51, image(dealt("lines")), computer=False) as now:
        now.open("lines")
        for move in MOVES[:3]:
            now.move(move)
    file = now.drive.file
    frame = newest_whole(copies_in(file))
    sector, place = log.newest_sector(file, frame)
    start = log.RING_START + place * ERASE_BYTES
    for at, byte in enumerate(sector.rstrip(b"\xff"), start):
        for torn in {byte | 1 << bit for bit in range(8)} - {byte}:
            found = log.newest_sector(file[:at] + bytes([torn]) + file[at + 1 :], frame)
            assert found[1] == (place - 1) % log.RING_SECTORS


def test_memory_that_is_not_blank_is_erased_once_and_then_logged_in():
    with sitting(RP2040, image(dealt("lines")).ljust(4096, b"\0")) as now:
        now.open("lines")
        assert now.nvm.erases == 1
        for move in MOVES[:20]:
            now.move(move)
        assert now.nvm.erases == 1
        agree(now, "lines")


def test_with_no_room_to_blank_the_log_each_move_is_saved_whole_until_there_is():
    def small_blocks_only(source):
        if source == CAPACITY:
            raise MemoryError
        return bytearray(source)

    with sitting(RP2040, image(dealt("lines")).ljust(4096, b"\0")) as now:
        builtins = vars(now.device.load("pocketlines"))["__builtins__"]
        builtins["bytearray"] = small_blocks_only
        now.open("lines")
        for count, move in enumerate(MOVES[:3], 2):
            now.move(move)
            assert now.nvm.erases == count
            agree(now, "lines")
        builtins["bytearray"] = bytearray
        for move in MOVES[3:20]:
            now.move(move)
        assert now.nvm.erases == 5
        agree(now, "lines")
