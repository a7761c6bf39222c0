"""Seeded random presses never crash or wedge the firmware."""

import itertools
import random
from collections import Counter

import pytest

from firmware.player import BOARDS, switched_on
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.clock import TICKS_PERIOD

PRESSES = 50_000
BURST = 100  # more than the keypad's queue and the firmware's hold together
WAY_OUT = ("Quit", "End the lesson", "All puzzles", "Not now", "Skip it", "More")


def back_to_the_title(player):
    """Any screen leads there, by B and plain choices."""
    for _ in range(40):
        player.settle(3000)
        if player.screen == "Title":
            return True
        menu = player.app.screen.menu
        items = [item[0] for item in menu.items if item[0] in WAY_OUT] if menu else []
        if items:
            player.choose(items[0])
        else:
            player.tap("b")
    return False


def refresh_less_often(display):
    """Blinka's search for what is dirty would otherwise take half of the test's time."""
    calls, refresh = itertools.count(), display.refresh
    vars(display)["refresh"] = lambda: next(calls) % 20 or refresh()


@pytest.mark.parametrize("board", BOARDS)
def test_monkey(board):
    chance = random.Random(board)
    visits = Counter()
    with switched_on(board, card=Card()) as player:
        refresh_less_often(player.machine.display)
        keys = player.model.keys
        weights = [{"a": 8, "b": 0.8, "start": 0.2, "select": 0.5}.get(key, 5) for key in keys]
        for press, key in enumerate(chance.choices(keys, weights, k=PRESSES)):
            player.down(key)
            if press % 5000 >= BURST:  # else no frame runs, and the queue overflows
                player.step()
            if chance.random() < 0.002:
                player.wait(chance.choice((400, 2500)))
            player.up(key)
            visits[player.screen] += 1
            if press % 10_000 == 1000:
                player.clock.now_ms += 301_000
                player.battery_volts = chance.choice((3.0, 4.0))
                player.wait(20)
            if press % 10_000 == 2000:
                player.clock.now_ms += TICKS_PERIOD - player.clock.ticks_ms - 300
            if press % 2500 == 2499:
                assert not player.crashed, player.console
                assert back_to_the_title(player), f"wedged on {player.screen} after {press}"
                assert player.app.handheld.buttons.held == 0
    assert visits["Play"] > PRESSES / 4 and len(visits) >= 12, visits
