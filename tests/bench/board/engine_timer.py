"""Times the engine over some games, each a name, a seed and its moves."""

import json

import model_coolline
import model_lines
from host import mark
from stopwatch import note

from pocketlines.coolline.hint import Hint as CoolLineHint
from pocketlines.coolline.rules import Rules as CoolLineRules
from pocketlines.history import History
from pocketlines.lines.hint import Hint as LinesHint
from pocketlines.lines.rules import Rules as LinesRules

RULES = {"lines": LinesRules, "coolline": CoolLineRules}
HINTS = {"lines": LinesHint, "coolline": CoolLineHint}
MODELS = {"lines": model_lines.Model, "coolline": model_coolline.Model}

with open("/games.json") as _file:
    GAMES, HINT_STRIDES = json.load(_file)


def _deal(name, seed):
    game = RULES[name]()
    game.start(seed)
    return History(game)


def moves():
    for name, seed, made in GAMES:
        history = _deal(name, seed)
        for move in made:
            mark()
            allowed = history.play(move)
            mark()
            note(name + " move")
            assert allowed


def models():
    for name, seed, made in GAMES:
        game = _deal(name, seed).game
        dealer = RULES[name]()
        dealer.reset(seed)
        model = MODELS[name](dealer.chance)
        for move in made:
            mark()
            model.play(move)
            mark()
            note(name + " model")
            game.apply(move)
        assert model.score == game.score


def hints():
    for name, seed, made in GAMES:
        game = _deal(name, seed).game
        hint = HINTS[name](game)
        for turn, move in enumerate(made):
            if turn % HINT_STRIDES[name] == 0:
                mark()
                hint.start()
                mark()
                note(name + " hint")
                done = False
                while not done:
                    mark()
                    done = hint.step()
                    mark()
                    note(name + " step")
                assert hint.move == move
            game.apply(move)
