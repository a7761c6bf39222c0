"""`pocketlines tune`, and the learning behind it."""

import filecmp
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest

from command import output, refusal
from pocketlines.lines import weights
from pocketlines.lines.hint import Hint
from pocketlines.lines.measures import Board
from pocketlines.lines.rules import Rules
from pocketlines_sim.commands import tune
from pocketlines_sim.games.lines import tuning
from pocketlines_sim.games.lines.fit import Fit
from pocketlines_sim.games.lines.judging import value_after
from pocketlines_sim.games.playing import think


def test_the_features_add_up_to_the_hints_own_value():
    game = Rules()
    game.start(tuning.FIRST_TUNING_SEED)
    hint, board, counter = Hint(game), Board(), tuning.FeatureCounter(weights.FULL)
    for _ in range(60):
        before = bytes(game.position)
        game.play(think(hint))
        features = counter.after(before, hint.move)
        assert features @ weights.FULL == value_after(board, before, hint.move)


def test_a_fit_finds_weights_and_discounted_values():
    fit = Fit(np.zeros(3))
    steady = np.array([[0, 0, 100]])
    for _ in range(1000):
        fit.add(np.array([[10, 10, 0], [10, -10, 0]]), np.array([50, -10]))
        fit.add(steady, np.array([5]), following=steady)  # 5 a turn for ever is worth 100
    fit.solve()
    assert fit.solution == pytest.approx([2, 3, 1], rel=0.001)


def test_the_committed_weights_are_in_the_form_that_tune_writes():
    with open(weights.__file__, encoding="utf-8") as file:
        assert file.read() == tuning.Weights(weights.QUICK, weights.FULL).module()


@pytest.fixture
def tuned(tmp_path, monkeypatch):
    """The mean score of one short round, and the weights that it writes."""
    monkeypatch.setattr(tuning, "_RIVALS", 1)
    monkeypatch.setattr(tuning, "_CRITIC_GAMES", 1)

    def tuned(*flags):
        path = tmp_path / "weights.py"
        printed = output("tune", path, "--rounds", 1, "--games", 1, *flags)
        assert printed.startswith("Round 1 of 1: mean score ")
        return int(printed.split()[-1]), runpy.run_path(str(path))

    return tuned


def test_tune_learns_that_balls_belong_in_lines(tuned, monkeypatch):
    monkeypatch.setattr(tuning, "FULL", (0,) * len(weights.FULL))
    _, written = tuned()
    assert len(written["FULL"]) == len(weights.FULL) and any(written["FULL"])
    four_alike, four_different = 28, 4
    assert written["QUICK"][four_alike] > written["QUICK"][four_different]


def test_a_fresh_start_knows_nothing_of_the_committed_weights(tuned):
    score, written = tuned("--fresh")
    assert score < 50
    assert any(written["QUICK"]) and any(written["FULL"])


def test_without_numpy_tune_says_what_to_install_and_the_other_commands_load(tmp_path):
    program = "import sys; sys.modules['numpy'] = None; from pocketlines_sim.cli import main; "
    command = [sys.executable, "-P", "-c", program + "sys.exit(main(['tune', 'weights.py']))"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "needs numpy" in line and "pip install" in line
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["weights.py", "--seed", "999"], "kept for scoring"),
        (["no/such.py"], "can't write"),
        (["weights.py", "--game", "coolline", "--rounds", "2"], "leave out --rounds"),
    ],
)
def test_bad_input_is_refused_before_any_work(words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in refusal("tune", *words)
    assert not list(tmp_path.iterdir())


def test_one_games_weights_never_replace_the_others(tmp_path):
    path = shutil.copy(weights.__file__, tmp_path)
    assert "weights for Cool Line" in refusal("tune", path, "--game", "coolline")
    assert filecmp.cmp(path, weights.__file__, shallow=False)


def test_an_interrupted_tuning_leaves_no_file(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Hint, "step", interrupt)
    with pytest.raises(KeyboardInterrupt):
        tune.run(tune.Options(tmp_path / "weights.py", "lines", 1, 1, 100_000, False))
    assert not list(tmp_path.iterdir())
