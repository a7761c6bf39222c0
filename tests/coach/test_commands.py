"""`hint`, `solve` and `autoplay`, as a user runs them."""

import io
import json
import re
import statistics
import sys

import pytest

from command import output, refusal
from models.players import dealt, random_game
from pocketlines import catalogue
from pocketlines.coolline.rules import LIMIT
from pocketlines_sim import records
from pocketlines_sim.coach import players
from pocketlines_sim.games.registry import kit_named, kit_of
from pocketlines_sim.workers import spread

BOTH = pytest.mark.parametrize("name", catalogue.NAMES)


@pytest.fixture
def write(tmp_path):
    def write(start, moves=()):
        path = tmp_path / "game.toml"
        path.write_text(kit_of(start).record_text(start, moves))
        return path

    return write


def move_name(name, move):
    return kit_named(name).notation.move_name(move)


@BOTH
def test_hint_prints_the_handhelds_move_for_the_last_position(name, write):
    path = write(dealt(name, 7), random_game(name, 7)[:5])
    move = players.think(kit_named(name).new_hint(records.read(path).end()))
    first, *plan = output("hint", path).splitlines()
    assert first == move_name(name, move)
    assert len(plan) == (name == "coolline")


def test_hint_prints_a_plan_that_makes_the_complete_that_it_names(write):
    game = dealt("coolline", 7)
    first, plan = output("hint", write(game)).splitlines()
    names = re.findall(r"\b[a-e][1-5]\b", plan)
    end = records.parse(f'game = "coolline"\nseed = 7\nmoves = {names}').end()
    assert names[0] == first and end.multiplier == 10
    assert plan.endswith(f"a Complete that sweeps {end.greened} squares for {end.points} points.")


def test_hint_says_when_it_has_no_complete_in_mind(write):
    game = dealt("coolline", 7)
    game.position[LIMIT] = 1
    assert output("hint", write(game)).endswith(", with no Complete.\n")


@BOTH
def test_hint_refuses_a_finished_game(name, write):
    assert "is over" in refusal("hint", write(dealt(name, 7), random_game(name, 7)))


@pytest.mark.parametrize("command", ["hint", "solve", "review"])
def test_a_missing_record_is_named(command, tmp_path):
    assert "absent.toml" in refusal(command, tmp_path / "absent.toml")


def test_solve_keeps_the_board_the_limit_and_the_moves(tmp_path):
    path = tmp_path / "game.toml"
    board = ["1N 2E 3S 1W 2N", "3E 1S 2W 3N 1E", "2S 3W .. 1N 2E", *["3S 1W 2N 3E 1S"] * 2]
    moves = ["a1", "d4", "b2", "c5", "e1", "a3", "d2"]
    path.write_text(f'game = "coolline"\nlimit = 12\nboard = {board}\nmoves = {moves}')
    given = records.read(path)
    printed = output("solve", path, "--effort", 2)
    solved = records.parse(printed)
    assert solved.start.position == given.start.position
    assert solved.moves[: len(moves)] == given.moves
    assert solved.end().over
    assert printed.endswith(f"# final score {solved.end().score}\n")

    path.write_text(printed)
    assert output("solve", path) == printed


def test_solve_refuses_lines_and_a_bad_effort(write):
    assert "only Cool Line" in refusal("solve", write(dealt("lines", 0)))
    assert "1 to 100" in refusal("solve", write(dealt("coolline", 0)), "--effort", 0)


@pytest.mark.parametrize(("name", "player"), [("coolline", "greedy"), ("lines", "random")])
def test_autoplay_writes_records_that_replay_to_its_scores(name, player, tmp_path):
    folder = tmp_path / "new" / "folder"
    words = "autoplay", name, "--games", 3, "--seed", 999_997, "--player", player, "--json"
    result = json.loads(output(*words, "--records", folder, "--jobs", 2))
    ends = [records.read(folder / f"{seed}.toml").end() for seed in range(999_997, 1_000_000)]
    assert [(end.NAME, end.seed, end.over) for end in ends] == [
        (name, seed, True) for seed in range(999_997, 1_000_000)
    ]
    assert result["scores"] == [end.score for end in ends]
    assert result["mean"] == pytest.approx(statistics.mean(result["scores"]))
    assert result["standard_error"] == pytest.approx(statistics.stdev(result["scores"]) / 3**0.5)
    assert json.loads(output(*words, "--jobs", 1)) == result


def test_autoplay_plays_the_hint_unless_told_otherwise():
    score, _ = players.play_seed("coolline", "hint", 4)
    printed = output("autoplay", "CoolLine", "--games", 1, "--seed", 4)
    assert printed == f"Cool Line, hint player, seed 4: {score}\n"


def test_autoplay_sums_up_for_people():
    scores = [players.play_seed("coolline", "greedy", seed)[0] for seed in range(10)]
    printed = output("autoplay", "coolline", "--player", " Greedy", "--jobs", 1)
    assert f"mean    {statistics.mean(scores):.1f}" in printed
    assert f"best    {max(scores)} (seed {scores.index(max(scores))})" in printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess"], "no game"),
        (["lines", "--games", 0], "--games"),
        (["lines", "--games", 2, "--seed", 999_999], "past 999999"),
        (["lines", "--player", "me"], "--player"),
        (["lines", "--player", "lesson"], "no lesson"),
        (["lines", "--records", __file__], "can't write"),
    ],
)
def test_autoplay_refuses(words, cause):
    assert cause in refusal("autoplay", *words)


def test_autoplay_names_a_record_that_it_cannot_write(tmp_path):
    (tmp_path / "1.toml").mkdir()
    assert "1.toml" in refusal("autoplay", "coolline", "--player", "random", "--records", tmp_path)


def test_autoplay_writes_nothing_if_a_record_would_replace_another_kind_of_file(tmp_path):
    (tmp_path / "2.toml").write_text("mine = 1")
    words = "autoplay", "coolline", "--player", "random", "--records", tmp_path
    assert "2.toml is not a record" in refusal(*words)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"2.toml": "mine = 1"}


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", Terminal())
    assert list(spread(abs, [-1, -2, -3], 1, "game")) == [1, 2, 3]
    assert "0/3" in sys.stderr.getvalue()
