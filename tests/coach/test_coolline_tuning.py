"""`pocketlines tune --game coolline`."""

import runpy
from pathlib import Path

from command import output
from models.players import dealt
from pocketlines.coolline import weights
from pocketlines.coolline.hint import Hint
from pocketlines_sim.coach import players
from pocketlines_sim.games.coolline.tuning import weights_module


def test_the_committed_weights_are_in_the_form_that_tune_writes():
    assert Path(weights.__file__).read_text() == weights_module(weights.OUTLOOK)


def test_the_outlook_from_the_deal_is_what_the_hint_scores_with_it(tmp_path):
    path = tmp_path / "weights.py"
    printed = output("tune", path, "--game", "coolline", "--games", 1)
    outlook = runpy.run_path(path)["OUTLOOK"]
    game = dealt("coolline", 100_000)
    hint = Hint(game, outlook)
    players.play_out(game, lambda: players.think(hint))
    assert outlook[0] == game.score > outlook[5] > outlook[9] > 0
    assert printed == f"Mean score {game.score}\n"
