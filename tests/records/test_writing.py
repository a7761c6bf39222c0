"""A record that the engine writes reads back as the same game."""

import tomllib
from pathlib import Path

import pytest

from models.players import dealt, random_game
from pocketlines_sim import records
from pocketlines_sim.games.registry import kit_of

LONG_GAME = Path(__file__).parents[1] / "fixtures" / "lines-long.toml"


def written(history):
    return kit_of(history.game).record_text(history.oldest(), history.made()).rstrip()


@pytest.mark.parametrize("name", ["lines", "coolline"])
@pytest.mark.parametrize("seed", [0, 7, 999999])
def test_a_dealt_game_is_its_seed_and_its_moves(name, seed):
    record = records.Record(dealt(name, seed), random_game(name, seed))
    text = written(record.match().history)
    assert list(tomllib.loads(text)) == ["game", "seed", "moves"]
    assert records.parse(text).moves == record.moves
    assert records.parse(text).end().position == record.end().position


def test_undone_moves_are_left_out():
    history = records.Record(dealt("lines", 1), random_game("lines", 1)).match().history
    for index in (5, 0):
        history.seek(index)
        assert records.parse(written(history)).end().position == history.game.position


@pytest.mark.parametrize(
    "text",
    [
        'game = "coolline"\nseed = 5\nlimit = 3\nmoves = ["a1"]',
        f'game = "coolline"\nboard = {["1N 1N 1N 1N 1N"] * 4 + ["2E 2E 2E 2E .."]}\nmoves = ["c3"]',
        f'game = "lines"\nseed = 9\nboard = {["1.2.3.4.5", *["........."] * 8]}\nnext = "671"',
    ],
    ids=["a limit", "a Cool Line position", "a Lines position"],
)
def test_limits_and_set_positions_are_kept(text):
    record = records.parse(text)
    again = records.parse(written(record.match().history))
    assert (again.start.position, again.moves) == (record.start.position, record.moves)


def test_a_game_that_outgrew_its_history_starts_from_the_oldest_position_kept():
    whole = records.read(LONG_GAME)
    text = written(whole.match().history)
    keys = tomllib.loads(text)
    assert 1000 <= len(keys["moves"]) < len(whole.moves)

    oldest = records.Record(whole.start, whole.moves[: -len(keys["moves"])]).end()
    assert (keys["score"], keys["draws"]) == (oldest.score, oldest.draws)
    assert oldest.score > 0
    again = records.parse(text)
    assert again.start.position == oldest.position
    assert again.end().position == whole.end().position
    assert written(again.match().history) == text
