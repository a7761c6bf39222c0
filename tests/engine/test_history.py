"""Undo, redo and loading, on games longer than a history can hold."""

import functools
import random
from pathlib import Path

import pytest

from models.players import dealt, random_game, random_move
from pocketlines.history import SPACING, History
from pocketlines.lines.rules import Rules
from pocketlines.match import Match
from pocketlines.save.packed import pack, parse
from pocketlines_sim import records

LONG_GAME = Path(__file__).parents[1] / "fixtures" / "lines-long.toml"
PROMISED = 1000


@functools.cache
def long_game():
    """The record, and each of its positions as the rules alone give it."""
    record = records.read(LONG_GAME)
    game = record.beginning()
    positions = [bytes(game.position)]
    for move in record.moves:
        game.apply(move)
        positions.append(bytes(game.position))
    return record, positions


def played(moves):
    record, _ = long_game()
    history = History(record.beginning())
    for move in record.moves[:moves]:
        assert history.play(move)
    return history


class CountingRules(Rules):
    applied = 0

    def apply(self, move):
        self.applied += 1
        super().apply(move)


def packed(history):
    match = Match(history.game)
    match.history = history
    return pack(match).to_bytes()


def reloaded(data, game):
    match = Match(game)
    parse(data).resume(match)
    return match.history


def test_a_long_game_goes_on_unharmed_and_always_keeps_a_thousand_moves():
    record, positions = long_game()
    assert len(record.moves) > Rules.MOVES_KEPT + 2 * SPACING
    history = played(0)
    for made, move in enumerate(record.moves, 1):
        assert history.play(move)
        assert history.game.position == positions[made]
        assert history.index >= min(made, PROMISED)
        assert history.oldest().position == positions[made - history.index]


def test_undo_and_redo_through_all_that_is_kept():
    record, positions = long_game()
    history = played(len(record.moves))
    at = len(record.moves)
    while history.undo():
        at -= 1
        assert history.game.position == positions[at]
    assert 0 < at <= len(record.moves) - PROMISED
    assert history.game.position == positions[at]
    while history.redo():
        at += 1
        assert history.game.position == positions[at]
    assert at == len(record.moves)


@pytest.mark.parametrize("name", ["lines", "coolline"])
def test_undo_from_game_over_and_the_same_move_again(name):
    history = History(dealt(name, 4))
    game = history.game
    for move in random_game(name, 4):
        before = bytes(game.position)
        assert history.play(move)
        after = bytes(game.position)
        assert history.undo()
        assert game.position == before and not game.over
        assert history.play(move)
        assert game.position == after  # the same drop, and the points once
    assert game.over
    assert not history.play(move)


def test_a_line_cleared_again_after_an_undo_scores_once():
    board = ["1111.....", *["." * 9] * 7, "2.......1"]
    record = records.parse(f"game = 'lines'\nboard = {board}\nnext = '345'\nmoves = ['i9-e1']")
    history = record.match().history
    history.undo()
    assert (history.game.position, history.game.score) == (record.start.position, 0)
    history.play(record.moves[0])
    assert history.game.score == 10


def test_a_new_move_forgets_the_future_but_the_same_or_a_refused_one_does_not():
    history = played(10)
    history.seek(4)
    assert not history.play(0)
    assert history.play(history.move(4))
    assert (history.index, history.length) == (5, 10)
    other = random_move(history.game, random.Random(0))
    assert other != history.move(5)
    assert history.play(other)
    assert (history.index, history.length) == (6, 6)
    assert not history.redo()


@pytest.mark.parametrize(
    ("name", "start"),
    [("coolline", 0), ("lines", 0), ("lines", SPACING - 3), ("lines", Rules.MOVES_KEPT - 3)],
)
def test_any_mix_of_play_undo_redo_and_reload_matches_a_list_of_positions(name, start):
    chooser = random.Random(start)
    history = played(start) if name == "lines" else History(dealt(name, 0))
    past = long_game()[1][:start]
    future = []  # of (move, position), the next one last
    moves = long_game()[0].moves[:start]
    for _ in range(250):
        game = history.game
        before = bytes(game.position)
        if chooser.random() < 0.3:
            history.prepare()
        action = chooser.choices(["play", "undo", "redo", "reload"], [4, 4, 2, 1])[0]
        if action == "play" and not game.over:
            moves.append(random_move(game, chooser))
            assert history.play(moves[-1])
            past.append(before)
            future = future[:-1] if future and future[-1][0] == moves[-1] else []
        elif action == "undo":
            assert history.undo() == bool(past)
            if past:
                future.append((moves.pop(), before))
                assert game.position == past.pop()
        elif action == "redo":
            assert history.redo() == bool(future)
            if future:
                move, position = future.pop()
                assert game.position == position
                moves.append(move)
                past.append(before)
        elif action == "reload":
            history = reloaded(packed(history), type(game)())
            assert history.game.position == before


def test_undo_leaves_the_trace_of_the_move_before():
    history = played(SPACING)
    game = history.game
    trace = game.source, game.target, game.points, game.dropped[: game.drop_count]
    history.play(long_game()[0].moves[SPACING])
    history.undo()
    assert (game.source, game.target, game.points, game.dropped[: game.drop_count]) == trace


@pytest.mark.parametrize("moves", [0, 1, SPACING, SPACING + 1, 1024, Rules.MOVES_KEPT, 1200])
def test_neither_loading_nor_undo_replays_more_than_one_span(moves):
    _, positions = long_game()
    data = packed(played(moves))
    game = CountingRules()
    history = reloaded(data, game)
    assert game.position == positions[moves]
    assert game.applied <= SPACING
    assert packed(history) == data

    game.applied = 0
    history.undo()
    assert game.position == positions[max(moves - 1, 0)]
    assert game.applied <= SPACING


def counted(moves):
    """A history just loaded, with no waypoints but those that loading leaves."""
    return reloaded(packed(played(moves)), CountingRules())


@pytest.mark.parametrize("moves", [SPACING + 1, 3 * SPACING, 3 * SPACING + 9, 1200])
def test_once_prepared_one_idle_moment_an_undo_keeps_every_undo_to_eight_moves(moves):
    _, positions = long_game()
    history = counted(moves)
    game = history.game
    assert sum(history.prepare() for _ in range(20)) <= 8
    for at in range(moves - 1, max(moves - 3 * SPACING, -1), -1):
        game.applied = 0
        assert history.undo()
        assert game.position == positions[at]
        assert game.applied <= 8
        history.prepare()


def test_preparing_replays_eight_moves_at_most_and_leaves_the_game_and_the_save_alone(monkeypatch):
    history = counted(2 * SPACING + 1)
    before = repr(vars(history.game)), packed(history)
    replayed = []
    apply = Rules.apply
    monkeypatch.setattr(Rules, "apply", lambda game, move: replayed.append(apply(game, move)))
    assert history.prepare()
    assert len(replayed) == 8
    assert (repr(vars(history.game)), packed(history)) == before


def test_playing_on_needs_no_preparing():
    history = played(0)
    for move in long_game()[0].moves[: 3 * SPACING]:
        history.play(move)
        assert not history.prepare()


def test_loading_another_game_over_a_history_leaves_no_waypoint_of_the_first():
    other = History(dealt("lines", 4))
    for move in random_game("lines", 4)[:20]:
        other.play(move)
    match = Match(Rules())
    parse(packed(played(40))).resume(match)
    parse(packed(other)).resume(match)
    while other.undo():
        assert match.history.undo()
        assert match.game.position == other.game.position


def test_cool_line_knows_its_completes_through_undo_redo_and_loading():
    record = records.read(LONG_GAME.with_name("coolline.toml"))
    history = record.match().history

    def completes(game):
        return [index + 1 for index in range(game.MOVES_KEPT) if game.completed(index)]

    expected = [
        made
        for made in range(1, len(record.moves) + 1)
        if records.Record(record.start, record.moves[:made]).end().multiplier > 1
    ]
    assert 9 in expected
    assert completes(reloaded(packed(history), type(history.game)()).game) == expected
    for step in history.undo, history.redo:
        while step():
            assert completes(history.game) == [made for made in expected if made <= history.index]
