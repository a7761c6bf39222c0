"""`pocketlines tune`, and the learning behind it."""

import runpy

import pytest

from pocketlines.lines import weights
from pocketlines.lines.hint import Hint
from pocketlines.lines.rules import Rules
from pocketlines_sim.cli import main
from pocketlines_sim.games.lines import tuning
from pocketlines_sim.games.lines.fit import Fit
from pocketlines_sim.games.playing import think


def test_the_features_add_up_to_the_hints_own_value():
    game = Rules()
    game.start(tuning.FIRST_SEED)
    hint, other = Hint(game), Hint(game)
    for _ in range(60):
        before = bytes(game.position)
        game.play(think(hint))
        if not game.points:
            features = tuning.features_of(other, before, hint.move)
            other.survey()
            while not other.appraise():
                pass
            assert sum(weights.FULL[at] * n for at, n in features.items()) == other.value


def test_a_fit_finds_weights_and_discounted_values():
    fit = Fit(3)
    for _ in range(1000):
        fit.add({0: 10, 1: 10}, 50)
        fit.add({0: 10, 1: -10}, -10)
        fit.add({2: 100}, 5, following={2: 100})  # 5 a turn for ever is worth 100
    fit.solve()
    assert fit.solution == pytest.approx([2, 3, 1], rel=0.001)


def test_the_committed_weights_are_in_the_form_that_tune_writes():
    with open(weights.__file__, encoding="utf-8") as file:
        assert file.read() == tuning.Weights(weights.QUICK, weights.FULL).module()


def test_tune_learns_from_nothing_that_balls_belong_in_lines(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(tuning, "FULL", (0,) * len(weights.FULL))
    monkeypatch.setattr(tuning, "_RIVALS", 2)
    path = tmp_path / "weights.py"
    assert main(["tune", str(path), "--rounds", "1", "--games", "1"]) == 0
    assert capsys.readouterr().out.startswith("Round 1 of 1: mean score ")
    written = runpy.run_path(str(path))
    assert len(written["FULL"]) == len(weights.FULL) and any(written["FULL"])
    four_alike, four_different = 28, 4
    assert written["QUICK"][four_alike] > written["QUICK"][four_different]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["weights.py", "--seed", "999"], "kept for scoring"),
        (["no/such.py"], "can't write"),
        (["weights.py", "--game", "coolline", "--rounds", "2"], "leave out --rounds"),
    ],
)
def test_bad_input_is_refused_before_any_work(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["tune", *words]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())
