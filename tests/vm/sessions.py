"""The tapes that the tests and the benchmark play on the VM."""

import copy
import functools
import random
from pathlib import Path

from firmware.player import GAMES, MINUTE, dealt, image, lines_position, random_game, random_move
from pocketlines import catalogue
from pocketlines.save import PLACES
from pocketlines_sim import records
from vm.tape import Recorder

LONG_GAME = Path(__file__).parents[1] / "fixtures" / "lines-long.toml"

_SPEEDS = 4
_WAITING_HINT_FRAMES = 3
_HELD_MS = 600  # long enough for a key to repeat
_FULL_TABLE = [(90_000 - place, 999_000 + place, 3) for place in range(PLACES)]


@functools.cache
def long_game():
    return records.read(LONG_GAME)


def full_history(spare=0):
    """A match of Lines whose history has room for only `spare` more moves."""
    record = long_game()
    moves = record.moves[: record.start.MOVES_KEPT - spare]
    return dealt("lines", record.start.seed, moves)


def fullest_save(**settings):
    """Both games in progress with the longest histories, and both tables full."""
    cool_line = dealt("coolline", moves=random_game("coolline")[:-1])
    return image(cool_line, full_history(), scores=_FULL_TABLE, **settings)


def pause(player):
    while player.screen != "Pause":
        player.press("b")


def enter(player, game):
    """From the title to a game's saved match."""
    player.choose(catalogue.TITLES[GAMES.index(game)], "Continue")


def leave(player):
    pause(player)
    player.choose("Quit")


def ask_for_hint(player):
    pause(player)
    player.highlight("Hint")
    player.keys("a")


@functools.cache
def tour(board_id, halting=False):
    """Every screen, with the fullest save. If `halting`, the heap is weighed on the way."""
    with Recorder(board_id, fullest_save(aids=1), card=True, halting=halting) as player:

        def visit(name):
            if halting:
                player.weigh(name)

        def look_at(item, keys):
            player.choose(item)
            player.press(keys)
            visit(f"{item} screen")
            player.press("b")

        player.settle()
        look_at("Settings", "right down right left up")
        look_at("Diagnostics", "up a")
        for title in catalogue.TITLES:
            player.choose(title)
            look_at("Game by number", "up left down")
            look_at("High scores", "")
            look_at("Help", "right " * 9)
            look_at("New game", "down")
            player.choose("Demo")  # which never settles
    return player.tape
