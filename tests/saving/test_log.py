"""An RP2040 or RP2350 logs every move, and erases only when the log is full."""

import random

import pytest

from firmware.player import dealt, image, random_game
from models.players import random_move
from pocketlines import _words as words
from pocketlines import envelope, fields
from pocketlines.save import Save
from saving.sitting import RP2040, RP2350, cuts, facts, resumed, sitting, unpacked
from vm import saves

MOVES = random_game("lines")
LONG = saves.long_game().moves


def on_the_desktop(nvm):
    return Save(envelope.Newest([nvm]).payload)


def agree(now, game):
    """The board and the desktop both read back just what is in RAM."""
    nvm = now.nvm.image()
    again = resumed(RP2040, nvm, game)
    assert facts(again) == facts(unpacked(on_the_desktop(nvm), game)) == facts(now.match)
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
            assert now.status == "Safe to switch off"
            agree(now, "lines")
        assert now.nvm.erases == 0 and not now.marks


@pytest.mark.parametrize("seed", range(2))
def test_any_sitting_reads_back_whole(seed):
    """From blank memory, through both games, deals, settings, restarts and full logs."""
    chance = random.Random(seed)
    nvm = b""
    erases = 0
    for _ in range(8):
        with sitting(RP2040, nvm) as now:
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
            now.autosave.finish()
            agree(now, game)
            nvm = now.nvm.image()
            erases += now.nvm.erases
            assert on_the_desktop(nvm).settings == now.autosave.settings
    assert erases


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
        assert now.marks == [(True, 0), (False, 1), (True, 1), (False, 2), (True, 2), (False, 3)]
        agree(now, now.match.game.NAME)


def test_a_cut_at_any_write_loses_at_most_the_move_in_hand():
    """Across a checkpoint, an undo, a setting, the other game, its end and a new deal."""
    rounds = random_game("coolline")
    start = image(
        dealt("coolline", 7, rounds[:-1]), dealt("lines", saves.long_game().start.seed, LONG[:60])
    )
    with sitting(RP2040, start) as now:
        now.open("lines")
        for move in LONG[60:71]:
            now.move(move)
    start = now.nvm.image()

    def stages(now):
        yield now.open("lines")
        for move in LONG[71:74]:
            yield now.move(move)
        yield now.undo()
        yield now.set(fields.SPEED, 0)
        yield now.open("coolline")
        yield now.move(rounds[-1])
        yield now.autosave.finish()
        yield now.deal(8)

    def seen(nvm):
        save = on_the_desktop(nvm)
        games = [facts(unpacked(save, game))[:4] for game in ("lines", "coolline")]
        return games, save.settings, save.slots[1].scores

    with sitting(RP2040, start) as now:
        by_steps = {0: seen(start)}
        for _ in stages(now):
            by_steps[now.nvm.steps] = seen(now.nvm.image())
    assert by_steps[now.nvm.steps][2] == [(675, 7, 0)] and now.nvm.steps > 80
    for steps, (nvm, _) in enumerate(cuts(RP2040, start, lambda now: list(stages(now)))):
        before = by_steps[max(at for at in by_steps if at <= steps)]
        after = by_steps[min(at for at in by_steps if at >= steps)]
        assert seen(nvm) in (before, after), steps
        if steps % 5 == 0:  # and the log goes on past what was torn
            with sitting(RP2040, nvm) as now:
                match = now.open("lines")
                now.move(LONG[match.history.index])
                assert facts(unpacked(on_the_desktop(now.nvm.image()), "lines")) == facts(match)
                assert now.nvm.erases == 0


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
    for seal in words.SEALS:
        torn = {seal | ones for ones in range(256)} - {seal}
        assert not torn & set(words.SEALS)
    word = words.OPEN * words.OPERANDS
    assert bytes([word & 0xFF, words.SEALS[word >> 8]]) == words.OPENING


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
        if source == envelope.CAPACITY:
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
