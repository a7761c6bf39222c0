"""`review`: every mark is true, and says why."""

import json
from functools import cache
from pathlib import Path

import pytest
from PIL import ImageColor

from command import output
from pocketlines import catalogue
from pocketlines_sim import records
from pocketlines_sim.art.balls import COLOURS
from pocketlines_sim.coach import players
from pocketlines_sim.games.coolline import review as coolline_review
from pocketlines_sim.games.coolline.solver import solve
from pocketlines_sim.games.lines.causes import cause_of
from pocketlines_sim.games.playing import after, each_position
from pocketlines_sim.player.saved_games import record_text
from simulator.matches import played_out

# What `solve` prints for seed 276792. The hint scores 11,304 there, and differs at move 2.
SOLVED = ["e1", "c1", "b3", "c5", "a3", "e2", "b3", "d3", "d1", "d4", "e2"]


@pytest.fixture
def review(tmp_path):
    def review(text, *flags):
        path = tmp_path / "game.toml"
        path.write_text(text)
        printed = output("review", path, *flags)
        return json.loads(printed) if flags else printed

    return review


@cache
def hastily(position):
    game = players.dealt("coolline", 0)
    game.restore(position)
    return solve(game, 0.025)


@pytest.fixture
def hasty(monkeypatch):
    """The narrowest search, in this process, and only once for a position that tests share."""
    monkeypatch.setattr(coolline_review, "solve", lambda game, _: hastily(bytes(game.position)))
    monkeypatch.setattr("multiprocessing.cpu_count", lambda: 1)


@pytest.fixture
def solved(hasty, monkeypatch):
    """The same, but along the solver's game it finds what the widest search does."""
    moves = records.parse(coolline(SOLVED)).moves
    games = each_position(players.dealt("coolline", 276792), moves)
    rests = {bytes(game.position): moves[made:] for made, game in enumerate(games)}

    def search(game, _):
        return rests.get(bytes(game.position)) or hastily(bytes(game.position))

    monkeypatch.setattr(coolline_review, "solve", search)


def coolline(moves, seed=276792):
    return f'game = "coolline"\nseed = {seed}\nmoves = {moves}'


def played(name, player, seed):
    return records.Record(players.dealt(name, seed), players.play_seed(name, player, seed)[1])


def assert_facts(marks, moves, seed=276792):
    score = records.parse(coolline(moves, seed)).end().score
    for mark in marks:
        assert mark["played"] == moves[mark["number"] - 1] != mark["better"] == mark["line"][0]
        end = records.parse(coolline(moves[: mark["number"] - 1] + mark["line"], seed)).end()
        assert end.over
        assert end.score - score == mark["gain"] > 0
        assert f"ends on {end.score}, which is {mark['gain']} more" in mark["reason"]


def test_the_solvers_game_gets_no_mark_for_leaving_the_hints_way(review, hasty):
    result = review(coolline(SOLVED), "--json")
    assert (result["score"], result["marks"]) == (15794, [])


def test_each_cool_line_mark_has_a_line_that_scores_that_much_more(review, solved):
    moves = [*SOLVED[:6], "a1", "b1", "a1", "b1"]
    marks = review(coolline(moves), "--json")["marks"]
    assert_facts(marks, moves)
    assert (marks[0]["number"], marks[0]["cause"]) == (7, "a Complete missed")


def test_an_unfinished_game_is_not_blamed_for_the_moves_that_it_lacks(review, solved):
    assert review(coolline(SOLVED[:10]), "--json")["marks"] == []
    moves = [*SOLVED[:6], "a1"]
    (mark,) = review(coolline(moves), "--json")["marks"]
    assert_facts([mark], moves)
    assert mark["number"] == 7 and "so far" in mark["reason"]


def test_the_start_of_the_solvers_game_gets_no_mark(review):
    assert review(coolline(SOLVED[:3]), "--json")["marks"] == []


def lines(rows, move):
    board = [row.ljust(9, ".") for row in rows] + ["." * 9] * (9 - len(rows))
    return f'game = "lines"\nnext = "567"\nboard = {board}\nmoves = ["{move}"]'


WALL = "2323.2323"
CAUSES = [
    (["1111", "", "1.2"], "c3-i9", "a3-e1", "a line missed", "a3-e1 clears 5 balls"),
    (["1111.1", "", "1"], "f1-e1", "a3-e1", "a longer line missed", "6 balls, and f1-e1 5"),
    (["1111", "", "2.3"], "a3-e1", "c3-i9", "a line blocked", "2 in the way of the four 1s"),
    (["1111.2", "....", "1.3"], "c3-e2", "c3-i9", "a line blocked", "shuts the path"),
    (["4", "", "", WALL], "a1-e4", "a1-b1", "the board cut in two", "45 empty cells and the 27"),
    (["111", "", "2"], "b1-i9", "a3-i9", "a line broken up", "three 1s between a1 and e1"),
    (["111", "", "1.1.2"], "e3-i9", "a3-d1", "a line not built", "c3-e1 could then finish"),
    (["11211", "", "3"], "a3-i9", "c1-i9", "a line left blocked", "takes the 2 out of the way"),
    (["4", "", "", "232342323"], "a1-b1", "e4-e9", "the board left cut in two", "opens a way"),
    (["11.2", "", "1.3"], "a3-c1", "c3-i9", "a line with no room", "three 1s in a row"),
]


@pytest.mark.parametrize(("rows", "move", "better", "cause", "words"), CAUSES)
def test_a_lines_fault_is_put_in_a_players_words(rows, move, better, cause, words):
    record = records.parse(lines(rows, move))
    other = records.parse(lines(rows, better)).moves[0]
    found = cause_of(record.start, record.moves[0], other)
    assert found.kind == cause
    assert words in found.reason
    assert cause_of(record.start, other, other) is None


def test_a_mark_shows_the_board_with_both_moves(review):
    printed = review(lines(["1111", "....1", "2"], "b1-i9")).splitlines()
    assert printed[3:9] == [
        "Move 1: a line missed",
        "",
        "Played b1-i9                        Better e2-e1",
        "    a  b  c  d  e  f  g  h  i           a  b  c  d  e  f  g  h  i",
        "1   1 [1] 1  1  .  .  .  .  .       1   1  1  1  1 [.] .  .  .  .",
        "2   .  .  .  .  1  .  .  .  .       2   .  .  .  . [1] .  .  .  .",
    ]
    assert max(map(len, printed)) < 80


def test_a_lost_game_of_lines_is_marked_while_it_could_still_be_saved(review):
    record = played("lines", "greedy", 98)
    result = review(record.text(), "--json")
    marks = result["marks"]
    assert (result["score"], len(record.moves), len(marks)) == (152, 66, 6)
    numbers = [mark["number"] for mark in marks]
    assert numbers[0] < 20
    assert sum(number > 66 - 15 for number in numbers) <= 1
    assert (36, "the board cut in two") in [(mark["number"], mark["cause"]) for mark in marks]

    printed = review(record.text())
    manual = (Path(__file__).parents[2] / "docs" / "coach.md").read_text("utf-8")
    assert manual.split("\n...\n")[1] in printed
    text = " ".join(printed.split())
    for mark in marks:
        game = after(record.start, record.moves[: mark["number"] - 1])
        assert game.allows(record.kit.parse_move(mark["better"]))
        assert "".join(mark["board"]).count(".") >= 25
        assert mark["reason"] in text


def test_a_lines_mark_does_not_depend_on_where_balls_then_dropped(review):
    text = lines(["1111", "", "2.1"], "a3-e1")
    first, second = (review(f"seed = {seed}\n{text}", "--json")["marks"] for seed in (1, 2))
    assert first == second != []


def test_the_hints_own_moves_get_no_marks_in_lines(review):
    game = players.dealt("lines", 3)
    record = records.Record(after(game), [])
    choose = players.hint_player(game)
    for _ in range(30):
        record.moves.append(choose())
        game.apply(record.moves[-1])
    assert review(record.text()).endswith("No clear mistake in 30 moves.\n")


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_record_with_no_moves_has_no_marks(name, review):
    assert "in 0 moves" in review(f'game = "{name}"')


def test_a_review_of_lines_has_a_key_to_the_colours_that_the_panel_shows(review):
    text = review(record_text(played_out("lines", 3, 20)))
    key = text.splitlines()[1].removeprefix("Key: ").split(", ")
    names = dict(entry.split() for entry in key)
    assert list(names) == list("1234567")
    for name, colour in zip(names.values(), COLOURS, strict=True):
        named, shown = (ImageColor.getcolor(each, "HSV")[0] for each in (name, f"#{colour:06x}"))
        assert abs(named - shown) < 20  # hues, of 255
