"""Two windows on one save lose nothing of either."""

import threading

import pytest

from firmware.player import image
from pocketlines.fields import AIDS, SOLVED, SPEED, UNDONE, VOLUME, WATCHED
from pocketlines_sim import records, saves
from pocketlines_sim.player import save_file
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.save_file import SaveFile
from pocketlines_sim.player.saved_games import offer
from pocketlines_sim.player.session import Session
from simulator.matches import played_out

COOL_LINE = 1


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sav"


class Window:
    """Stands for the firmware: it changes `save`, and stores it."""

    def __init__(self, path):
        self.file = SaveFile(path)
        self.save = saves.read(self.file.image)
        self.slot = self.save.slots[COOL_LINE]

    def store(self):
        self.file.store(saves.read(saves.to_bytes(self.save)))

    def play(self, match):
        saves.put_match(self.save, match)
        self.store()


def cool(seed, moves):
    return played_out("coolline", seed, moves)


def entry(match):
    return match.game.score, match.game.seed, 0


def scores(path):
    return save_file.read(path).slots[COOL_LINE].scores


def saved(path, game="coolline"):
    match = saves.match_in(save_file.read(path), game)
    return match.game.seed, match.history.index


def replaced(path):
    kept = map(records.read, sorted(path.parent.glob("*-replaced-*")))
    return [(record.start.seed, len(record.moves)) for record in kept]


def test_real_windows_keep_each_others_games_scores_and_records(path):
    matches = cool(3, 1000), cool(4, 1000), played_out("lines", 5, 2)
    ends = [match.history.made()[-1] for match in matches]
    finals = sorted(map(entry, matches[:2]), reverse=True)
    sessions = []
    for match, board_id in zip(matches, ("pygamer", "raspberry_pi_pico", "pewpew_m4"), strict=True):
        match.history.undo()
        sessions.append(Session(board_id, file=SaveFile(path), match=match, render=False))
        sessions[-1].store()
    for session, match, move in zip(sessions, matches, ends, strict=True):
        for cell in move.to_bytes(match.game.MOVE_BYTES):
            session.device.settle()
            Pointer(session.device, session.store).choose(cell)
        session.device.settle()
    for session in reversed(sessions):
        session.close()
    assert (scores(path), saved(path, "lines")) == (finals, (5, 2))
    assert len(list(path.parent.glob("*-finished-*"))) == 2


def test_settings_puzzles_and_scores_of_both_are_kept(path):
    path.write_bytes(image(cool(1, 0), scores=[(50, 1, UNDONE)], aids=1))
    one, other = Window(path), Window(path)
    one.save.settings[VOLUME], one.save.settings[SOLVED], one.save.settings[AIDS] = 4, 0b001, 0b10
    other.save.settings[SPEED], other.save.settings[SOLVED] = 0, 0b100
    other.save.settings[AIDS] = 0b01
    one.save.settings[WATCHED : WATCHED + 3] = b"\1\2\3"
    other.save.settings[WATCHED : WATCHED + 3] = b"\7\0\0"
    one.slot.rank((60, 1, UNDONE), replaced_score=50)
    for window in (one, other):
        window.slot.rank((100, 9, 0))
        window.store()
    settings = save_file.read(path).settings
    assert [settings[at] for at in (VOLUME, SPEED, SOLVED, AIDS)] == [4, 0, 0b101, 0b00]
    assert settings[WATCHED : WATCHED + 3] == b"\7\0\0"
    assert scores(path) == [(100, 9, 0), (100, 9, 0), (60, 1, UNDONE)]


def test_of_two_games_in_progress_the_other_has_one_record_and_costs_no_score(path, capsys):
    path.write_bytes(image(cool(1, 0), scores=[(score, 9, 0) for score in (5, 4, 3, 2, 1)]))
    one, other = Window(path), Window(path)
    other.slot.rank((6, 9, 0))
    table = list(other.slot.scores)
    for moves in range(1, 5):
        one.play(cool(3, moves))
        other.play(cool(4, moves))
    assert (saved(path), replaced(path)) == ((4, 4), [(3, 4), (4, 3)])
    assert scores(path) == table
    assert capsys.readouterr().err.count("is kept as") == 2


def test_a_score_that_was_pushed_out_for_a_game_that_goes_on_comes_back(path):
    table = [(score, 9, 0) for score in (5, 4, 3, 2, 1)]
    path.write_bytes(image(cool(1, 0), scores=table))
    one = Window(path)
    one.play(cool(3, 3))
    other = Window(path)
    offer(other.save, cool(4, 0))
    other.store()
    assert scores(path) == [entry(cool(3, 3)), *table[:4]]
    one.play(cool(3, 4))
    assert scores(path) == table


def test_a_window_that_only_looks_at_a_game_does_not_put_it_back(path):
    match = cool(3, 2)
    path.write_bytes(image(match))
    one, other = Window(path), Window(path)
    one.play(cool(3, 5))
    match.cursor += 1
    other.play(match)
    assert (saved(path), replaced(path), scores(path)) == ((3, 5), [], [])


def test_windows_that_write_at_the_same_moment_take_turns(path):
    def solve(window, place):
        for bit in range(8):
            window.save.settings[place] |= 1 << bit
            window.store()

    places = range(SOLVED, SOLVED + 3)
    threads = [threading.Thread(target=solve, args=(Window(path), place)) for place in places]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [save_file.read(path).settings[place] for place in places] == [0xFF] * 3
