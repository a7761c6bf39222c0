"""`pocketlines replay`, for scripts and for people."""

import json
from pathlib import Path

import pytest

from command import output, refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
START = {
    "lines": {"dropped": []},
    "coolline": {"drive": 0, "aligned": 0, "greened": 0, "multiplier": 1, "green": ["....."] * 5},
}


@pytest.mark.parametrize("name", START)
def test_json_is_the_start_and_then_each_move(name):
    lines = output("replay", FIXTURES / f"{name}.toml", "--json").splitlines()
    start, *later = map(json.loads, lines)
    expected = {"move": None, "points": 0, "score": 0, "over": False, **START[name]}
    assert {key: start[key] for key in expected} == expected
    assert start.keys() == {"board", *expected, *(["next"] if name == "lines" else [])}
    assert all(state.keys() == start.keys() for state in later)
    assert [state["over"] for state in later] == [False] * (len(later) - 1) + [True]
    assert sum(state["points"] for state in later) == later[-1]["score"] > 0


def test_a_lines_game_in_words():
    text = output("replay", FIXTURES / "lines.toml")
    assert text.startswith("Lines 98, seed 98\n")
    assert "5 balls vanish" in text
    assert "  50. c6-b6            90  drops on c6 g6 h4\n" in text
    assert "   a b c d e f g h i   next 4 3 1\n1  2 6 1 5 5 4 5 4 2\n" in text
    assert text.endswith("Score 90 after 50 moves: game over.\n")


def test_a_coolline_game_in_words():
    text = output("replay", FIXTURES / "coolline.toml")
    assert "   9. b1  +1160   3085  (drive 15 + aligned 14) x greened 4 x Complete 10\n" in text
    assert "1  2E 2W 2S 1E 1E   ####.\n" in text
    assert text.count("a  b  c  d  e") == 2
    assert output("replay", FIXTURES / "coolline.toml", "--boards").count("a  b  c  d  e") == 12


def test_a_game_with_no_moves(tmp_path):
    (tmp_path / "deal.toml").write_text('game = "lines"')
    text = output("replay", tmp_path / "deal.toml")
    assert text.count("a b c d e f g h i") == 1
    assert text.endswith("Score 0 after 0 moves: unfinished.\n")


def test_gif_passes_the_record_and_the_board_to_the_film(tmp_path, monkeypatch):
    films = []
    monkeypatch.setattr("pocketlines_sim.player.film.write_gif", lambda *film: films.append(film))
    path, gif = tmp_path / "game.toml", tmp_path / "game.gif"
    path.write_text('game = "coolline"\nmoves = ["a1"]')
    assert output("replay", path, "--gif", gif) == ""
    output("replay", path, "--gif", gif, "--board", " PyBadge")
    assert [(record.moves, out, board) for record, out, board in films] == [
        ([0], gif, "pygamer"),
        ([0], gif, "pybadge"),
    ]
    assert "add --gif" in refusal("replay", path, "--board", "pybadge")
    assert "not allowed with" in refusal("replay", path, "--gif", gif, "--json")
