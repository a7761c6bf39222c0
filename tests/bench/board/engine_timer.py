"""Times the engine over the `games`, each a name, a seed and its moves."""

import gc

import micropython
from games import GAMES, HINT_STRIDES, LONG_GAME
from host import mark
from stopwatch import note

from pocketlines.catalogue import load, part
from pocketlines.history import SPACING, History

_HEAP_WALKS = 20


def _deal(name, seed):
    game = part(name, "rules").Rules()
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

        dealer = part(name, "rules").Rules()
        dealer.reset(seed)
        model = load("model_" + name).Model(dealer.chance)
        for move in made:
            mark()
            model.play(move)
            mark()
            note(name + " model")
        assert model.score == history.game.score


def hints():
    for name, seed, made in GAMES:
        game = _deal(name, seed).game
        hint = part(name, "hint").Hint(game)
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


def undos():
    """Back to each checkpoint's position, which replays the most moves."""
    history = _deal(*LONG_GAME[:2])
    for move in LONG_GAME[2]:
        history.play(move)
    for index in range(SPACING, history.length, SPACING):
        history.index = index + 1
        mark()
        history.undo()
        mark()
        note("undo")


def heap_walks():
    """`gc.mem_alloc` walks the whole heap, so its time goes with the size that is printed."""
    micropython.mem_info()
    for _ in range(_HEAP_WALKS):
        mark()
        gc.mem_alloc()
        mark()
        note("heap walk")
