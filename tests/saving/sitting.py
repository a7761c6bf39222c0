"""The firmware's autosave on an emulated board, with no screens: quick enough to sweep cuts.

It makes the calls that the Play screen makes. test_in_play.py goes through the real screens.
"""

import contextlib
import itertools
from pathlib import Path

from pocketlines import catalogue
from pocketlines.fields import HINTED, UNDONE
from pocketlines.match import Match
from pocketlines.packing import unpack
from pocketlines_sim.games.registry import kit_named
from pocketlines_sim.hardware.power import PowerCut
from simulator.rig import find, running

RP2040 = "raspberry_pi_pico"
RP2350 = "tinycircuits_thumby_color"
WITH_PSRAM = "adafruit_fruit_jam"
SAMD51 = "pygamer"
ESP32 = "m5stack_cardputer"
FIXTURES = Path(__file__).parents[1] / "fixtures"

_FRAME_MS = 250


class Sitting:
    def __init__(self, device):
        self.device = device
        self.nvm = device.nvm
        self.marks = []  # (shown, erases so far)
        autosave = device.load("pocketlines_ui.system.autosave")
        self.autosave = autosave.Autosave(find(device), self._mark)
        self.trouble = self.autosave.trouble

    def _mark(self, shown):
        self.marks.append((shown, self.nvm.erases))

    @property
    def match(self):
        return self.autosave.match

    @property
    def status(self):
        return self.autosave.status.decode()

    def open(self, game):
        self.autosave.put_down()
        match = Match(kit_named(game).new_game())
        self.autosave.take_up(catalogue.NAMES.index(game), match)
        self.wait(0)
        return match

    def deal(self, seed):
        if self.match.game.score:
            self.autosave.finish()
        self.match.game.start(seed)
        self.match.begin()
        self.autosave.begun()
        self.wait(0)

    def move(self, move):
        assert self.match.history.play(move)
        self.match.cursor = move & 0xFF
        self._moved()

    def undo(self):
        assert self.match.history.undo()
        self.match.flags |= UNDONE
        self._moved()

    def redo(self):
        history = self.match.history
        assert history.redo()
        self.match.cursor = history.move(history.index - 1) & 0xFF
        self._moved()

    def hint(self):
        self.match.flags |= HINTED
        self.autosave.changed()

    def set(self, place, value):
        self.autosave.settings[place] = value
        self.autosave.changed()
        self.wait(0)

    def wait(self, ms, idle=True, restful=False):
        """Run frames. Unless `idle`, a key is pressed in each."""
        for waited_ms in range(0, ms + 1, _FRAME_MS):
            where = self.autosave.due(min(waited_ms, _FRAME_MS), waited_ms * idle, restful)
            if where:
                self.autosave.write(where)

    def rest(self):
        self.wait(2500, restful=True)

    def _moved(self):
        self.autosave.moved()
        self.wait(0)


@contextlib.contextmanager
def sitting(board, nvm=b"", card=None):
    """It ends as the power switch would end it."""
    with running(board, nvm=nvm, card=card) as device:
        yield Sitting(device)


def facts(match):
    """All that a player could tell two matches apart by, but for the cursor."""
    history = match.history
    moves = [history.move(index) for index in range(history.length)]
    oldest = bytes(history.oldest().position)
    return bytes(match.game.position), oldest, moves, history.index, match.flags


def resumed(board, nvm, game, card=None):
    """The match that a board continues, or None."""
    with sitting(board, nvm, card) as again:
        started = again.autosave.overview(catalogue.NAMES.index(game)).started
        return again.open(game) if started else None


def unpacked(save, game):
    match = Match(kit_named(game).new_game())
    unpack(match, save.slots[catalogue.NAMES.index(game)].match)
    return match


def cuts(board, nvm, act, make_card=lambda: None, store="nvm"):
    """Cut the power at each step of a store in turn. Yields nvm and the card, and last, uncut."""
    for steps in itertools.count():
        card = make_card()
        with running(board, nvm=nvm, card=card) as device:
            (card if store == "card" else device.nvm).cut_after(steps)
            with contextlib.suppress(PowerCut):
                act(Sitting(device))
            survived = device.machine.power.on
        if card:
            card.cut_after(1 << 20)
        yield device.nvm.image(), card
        if survived:
            return
