"""What the presses that must be quick cost a board: pixels, the layers under them, and modules."""

from contextlib import contextmanager
from dataclasses import dataclass
from unittest import mock

from firmware.player import GAMES, Player, dealt, playing, random_game
from pocketlines_sim.device import Device
from pocketlines_sim.emulator import blinka
from pocketlines_sim.emulator.compose import count_lookups
from pocketlines_sim.emulator.displays import BusDisplay
from pocketlines_sim.emulator.interpreter import Interpreter

MOVES_MADE = 6
VOLTS = 4.0  # so that a board with a battery shows it, on a longer pause card


@dataclass
class Cost:
    pixels: int = 0
    lookups: int = 0  # those pixels, times the layers that cover them
    modules: int = 0


@contextmanager
def counting():
    cost = Cost()
    refresh_area, execute = BusDisplay._refresh_area, Interpreter._execute

    def counted_area(display, area):
        clipped = blinka.Area()
        if display._core.clip_area(area, clipped):
            cost.pixels += clipped.size()
            cost.lookups += count_lookups(display._core, clipped)
        refresh_area(display, area)

    def counted_module(*arguments):
        cost.modules += 1
        execute(*arguments)

    with (
        mock.patch.object(BusDisplay, "_refresh_area", counted_area),
        mock.patch.object(Interpreter, "_execute", counted_module),
    ):
        yield cost


class Visit(Player):
    """Keeps the `costs` of the presses that it names, and can press all again on a built drive."""

    def __init__(self, board, match):
        with playing(match, board) as earlier:  # it leaves a save as this release writes one
            earlier.stop()
            memory = earlier.memory()
        self._start = {"board_id": board, "memory": memory, "computer": False, "render": False}
        self._presses = []
        self.costs = {}
        with counting() as self.costs["title"]:
            super().__init__(**self._start)
            self.battery_volts = VOLTS
            self.settle()

    def press(self, script, name=""):
        for key in script.split():
            with counting() as self.costs[name]:
                super().press(key)
            self._presses.append((key, name, self.clock.now_ms))
        self.costs.pop("", None)

    def costs_on(self, drive):
        """The build renames everything, so only keys and the clock can lead its files."""
        costs = {}
        with counting() as costs["title"]:
            device = Device(**self._start, drive=drive)
            device.battery_volts = VOLTS
            device.step()
        with device:
            for key, name, end_ms in self._presses:
                with counting() as costs[name]:
                    device.tap(key)
                    device.wait(end_ms - device.clock.now_ms)
            assert device.picture() == self.picture()
        return {name: costs[name] for name in self.costs}


@contextmanager
def game_visit(board, game):
    """A few moves into a game, with the settings that a board starts with."""
    with Visit(board, dealt(game, 7, random_game(game)[:MOVES_MADE])) as visit:
        for name, key in {"continue": "a", "cursor": "right", "pause": "b", "resume": "b"}.items():
            visit.press(key, name)
        for item in "Undo", "Hint":
            while visit.screen != "Pause":
                visit.press("b")
            visit.highlight(item)
            visit.press("a", item.lower())
        yield visit


@contextmanager
def puzzle_visit(board):
    with Visit(board, dealt("lines")) as visit:
        visit.choose("Cool Line", "Puzzles")
        while visit.screen != "Puzzle" or not visit.app.screen.asking:
            visit.press("a")
        visit.move(visit.app.screen.puzzle.solution[0])
        while visit.app.screen.index == 0:
            visit.press("a", "next puzzle")
        yield visit


def visits(board):
    for game in GAMES:
        with game_visit(board, game) as visit:
            yield visit
    with puzzle_visit(board) as visit:
        yield visit
