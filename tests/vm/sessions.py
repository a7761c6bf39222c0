"""The tapes that the tests play on the VM."""

import functools
import itertools
import random

from firmware.player import ALL_AIDS, GAMES, MINUTE
from models.players import random_move
from pocketlines.catalogue import TITLES
from pocketlines.fields import AIDS, SPEED
from pocketlines.lines.rules import SOURCE_SHIFT
from vm import handhelds, saves
from vm.tape import CARD_FILES, Recorder

SPEEDS = range(4)

_EVERY_LESSON = 0xFF
_HELD_MS = 700  # long enough for a key to repeat
_REST_MS = 2500  # and for the pause screen to save
_LOW_VOLTS = 2.9
_MONKEY_PRESSES = 800
_MOST_BACKS = 4
_MOST_WAITS = 200
_UNDOS_A_WAIT = 6  # too few for the log to overflow before the next rest
_SPOTS = 400  # that a monkey taps
_BURST = 100  # more presses than the keypad's queue holds


@functools.cache
def whole_games(board, hinted_turns=(0, 7)):
    """The end of a long game of Lines; then each game from its deal to its end, and its demo."""
    chance = random.Random(board)
    match, moves = saves.nearly_full_history()
    nvm = saves.fullest(match, lessons_offered=_EVERY_LESSON)
    # On its battery, but for a touch screen, which has no quick way to fill the log.
    with Recorder(board, nvm, card={}, computer=handhelds.model(board).touch) as player:
        player.settle()
        _enter(player, "lines")
        for move in moves:
            player.move(move)
        _wait_for_a_save(player)
        _leave(player)

        for title in TITLES:
            player.choose(title, "New game", "Start a new game")
            _play_to_the_end(player, chance, hinted_turns)
            player.choose("Quit")
            _watch_demo(player, title)
            player.press("b")
    return player.tape


@functools.cache
def tour(board):
    """Every screen, with the fullest save. The heap is weighed on each, and last in each game."""
    with Recorder(board, saves.fullest(aids=1), card={}, computer=False) as player:
        player.settle()
        player.weigh("title")
        _look_at(player, "Settings", "right left down up")
        player.choose("Settings")
        _look_at(player, "Diagnostics", "up a")
        player.press("b")
        for title in TITLES:
            player.choose(title)
            player.weigh(f"{title} menu")
            _look_at(player, "By number", "up left down")
            _look_at(player, "Scores")
            _look_at(player, "Help", "right " * 11)
            _look_at(player, "New game", "down")
            player.press("b")
            _watch_demo(player, title, moves=0)
            player.weigh(f"{title} demo")
            player.press("b")
        _take_lesson(player)

        for game in GAMES:
            _enter(player, game)
            _pause(player)
            for item in ("New game", "Help", "Settings"):
                _look_at(player, item, name=f"{game} paused, {item}")
            player.choose("Settings")
            _look_at(player, "Record", name=f"{game} paused, Record")
            player.choose("Quit")
        for game in GAMES:  # by now, nearly every name in the program has been interned
            _enter(player, game)
            _save_from_the_pause_screen(player)
            player.weigh(f"{game} paused")
            _begin_to_think(player)
            player.weigh(f"{game} thinking")
            player.press("b")  # thinking on, and showing the hint, would allocate nothing
            player.weigh(game)
            _leave(player)

        _enter(player, "coolline")
        _ask_for_hint(player)
        player.settle()
        player.weigh("plan")
        player.press("b")
        while not player.game.over:
            player.move(random_move(player.game, random.Random(0)))
        player.weigh("result")
        while player.screen != "Comparison":
            player.press("a")
        player.weigh("comparison")
        player.press("a")
        _pause(player)
        player.weigh("ending")
        _look_at(player, "Scores", name="ending, Scores")
        player.choose("Same deal")
        player.set_battery(_LOW_VOLTS)
        player.skip(MINUTE)
    return player.tape


@functools.cache
def switches(board, count):
    """Play each game once, then switch `count` times more. It is weighed before and after."""
    with Recorder(board, saves.fullest()) as player:
        player.settle()
        for number in range(1 + count // len(GAMES)):
            for game in GAMES:
                _enter(player, game)
                _leave(player)
            if not number:
                player.weigh("before")
        player.weigh("after")
    return player.tape


@functools.cache
def monkey(board):
    """Seeded presses from a damaged save on, across the tick wrap and an overflow of keys."""
    chance = random.Random(board)
    with Recorder(board, saves.fullest()[:-1], card={}) as player:
        player.settle()
        player.choose("OK", TITLES[0], "New game")
        width, height = player.model.size
        taps = [
            f"touch:{chance.randrange(width)},{chance.randrange(height)}" for _ in range(_SPOTS)
        ]
        keys = player.model.keys or taps
        weights = [{"a": 14, "b": 1.5, "start": 0.5, "select": 1}.get(key, 5) for key in keys]
        for press, key in enumerate(chance.choices(keys, weights, k=_MONKEY_PRESSES)):
            if key in taps:
                player.tap(key)
            else:
                player.down(key)
                if not 0 <= press - _MONKEY_PRESSES // 2 < _BURST:  # else no frame runs
                    player.wait(_REST_MS if chance.random() < 0.003 else 0)
                player.up(key)
            if press % 300 == 250:
                player.skip(6 * MINUTE)
        player.skip(6 * MINUTE)  # which saves
    return player.tape


def sitting(board, nvm, moves):
    """Continue each game for some moves, and quit it."""
    with Recorder(board, nvm) as player:
        player.settle()
        for game in GAMES:
            _enter(player, game)
            for move in moves[game]:
                player.move(move)
            _leave(player)
    return player.tape


def short_games(board):
    """From the fullest save, in each game: a move, its undo and its redo, and the save."""
    with Recorder(board, saves.fullest(), card={}) as player:
        player.settle()
        for game in GAMES:
            _enter(player, game)
            _take_back(player)
            player.move(random_move(player.game, random.Random(0)))
            _leave(player)
    return player.tape


@functools.cache
def restoring(board):
    """The fullest save is on the card alone."""
    with Recorder(board, card={CARD_FILES[0]: saves.fullest()}) as player:
        player.settle()
        assert player.stored().slots[0].match
        player.weigh("title")
    return player.tape


def crash(board, nvm, move):
    """An error just after a move in the last game, and the press that restarts."""
    with Recorder(board, nvm) as player:
        player.settle()
        player.press("a")
        player.move(move)
        player.fail()
        player.step()
        player.down("touch:0,0" if player.model.touch else "a")
        player.step()
        player.tape.facts[-1].clear()  # the simulator has started again, but the VM just stops
    return player.tape


def _wait_for_a_save(player):
    """Until a whole one is written in play. A board that logs each move must first fill its log."""
    since = len(player.tape.facts)
    for _ in range(_MOST_WAITS):
        if not player.app.autosave.status:
            _pause(player)
            player.choose("Undo")
            player.keys("right left " * _UNDOS_A_WAIT + "right b")
        player.skip(MINUTE - 1000)
        player.press("left")
        if any(facts >= {"whole save", "flash", "Play"} for facts in player.tape.facts[since:]):
            return
    raise AssertionError("no save was written")


def _enter(player, game):
    player.choose(TITLES[GAMES.index(game)], "Continue")


def _pause(player):
    for _ in range(_MOST_BACKS):
        if player.screen in ("Pause", "Ending"):
            return
        player.press("a" if player.screen == "Comparison" else "b")
    raise AssertionError(f"B leads from {player.screen} to no menu")


def _leave(player):
    _pause(player)
    player.choose("Quit")


def _ask_for_hint(player):
    _pause(player)
    player.highlight("Hint")
    player.keys("a")


def _begin_to_think(player):
    """A typed key's tap ends with a wait, which would outlast a short hint."""
    if player.model.typed:
        _pause(player)
        player.highlight("Hint")
        player.down("a")
        player.step()
        player.up("a")
    else:
        _ask_for_hint(player)
    assert player.app.screen.hint


def _save_from_the_pause_screen(player):
    """After an undo, so that there is something to save."""
    _pause(player)
    player.choose("Undo")
    player.press("down")
    player.wait(_REST_MS)
    assert "Saving" not in player.text()


def _look_at(player, item, keys="", name=""):
    player.choose(item)
    player.press(keys)
    player.weigh(name or f"{item} screen")
    player.press("b")


def _watch_demo(player, title, moves=2):
    player.choose("Demo")
    player.highlight(title)
    player.keys("a")
    player.wait(100)
    for _ in range(moves):
        position = bytes(player.app.screen.game.position)
        while player.app.screen.game.position == position:
            player.wait(100)


def _take_lesson(player):
    player.choose("Cool Line", "Lesson")
    while not player.app.screen.asking:
        player.press("a")
    player.move(player.app.screen.puzzle.solution[0])
    player.press("b")
    player.weigh("lesson")
    player.choose("End the lesson", "Cool Line", "Puzzles", "Complete in 2")
    player.weigh("puzzles")
    player.press("down a b")
    player.weigh("puzzle")
    player.choose("Hint")
    for move in player.app.screen.puzzle.solution:
        player.move(move)
    player.press("b")
    player.choose("All puzzles")
    player.press("b")


def _play_to_the_end(player, chance, hinted_turns):
    game = player.game
    for turn in itertools.count():
        player.set(SPEED, SPEEDS[turn % len(SPEEDS)])
        player.set(AIDS, ALL_AIDS * (turn % 3 == 1))
        if turn == 0:  # where the hint thinks for long enough to be cancelled
            _begin_to_think(player)
            player.press("b")
        if turn == 2:
            _dawdle(player)
        if turn == 4 and game.NAME == "coolline":
            _replay_the_drive(player)
        if turn == 5:
            _take_back(player)
        if turn % 4 == 0:
            _try_a_refused_move(player)
        if turn in hinted_turns:
            _ask_for_hint(player)
            player.settle()
            if player.screen == "Plan":
                player.press("right")
                while player.app.screen.view.trying:  # round to its card again
                    player.press("right")
        else:
            player.aim(random_move(game, chance))
            if game.NAME == "coolline" and player.app.screen.view.aided:
                _try_and_drop_and_try_again(player)
        player.keys("a")
        if turn % 5 in (2, 3) and not game.over:
            player.keys("up")  # which hurries it
        player.settle()
        if game.over:
            break
    _pause(player)


def _try_a_refused_move(player):
    game = player.game
    cells = range(game.SIDE**2)
    moves = empty = [cell for cell in cells if not game.position[cell]]
    if game.NAME == "lines":
        ball = next(cell for cell in cells if game.position[cell])
        moves = [ball << SOURCE_SHIFT | target for target in empty]
    refused = [move for move in moves if not game.allows(move)]
    if refused:
        player.move(refused[0])


def _try_and_drop_and_try_again(player):
    move = player.cursor
    player.press("a")
    player.go_to(move ^ 1 if move < 24 else 0)
    player.press("b")
    player.aim(move)
    player.press("a")
    assert player.app.screen.view.trying


def _replay_the_drive(player):
    player.go_to(player.game.source)
    player.press("a")


def _dawdle(player):
    """Hold each direction, let the panel dim, and wake it."""
    for direction in ("right", "down", "left", "up"):
        player.press(f"{direction}:{_HELD_MS}")
    player.skip(MINUTE // 2)  # in which a card is written
    player.skip(MINUTE // 2)
    player.press("left")


def _take_back(player):
    if "select" in player.model.keys:
        player.press("select")
    if "redo" in player.model.keys:
        player.press("redo")
    _pause(player)
    player.choose("Undo")
    player.press(f"left:{_HELD_MS} right:{_HELD_MS} right:{_HELD_MS} b")
