"""The firmware's autosave on an emulated board, with no screens: quick enough to sweep cuts.

It makes the calls that the Play screen makes. test_in_play.py goes through the real screens.
"""

import atexit
import contextlib
import functools
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from pocketlines import catalogue
from pocketlines.fields import HINTED, LAST_GAME, RING_FILE_BYTES, UNDONE
from pocketlines.match import Match
from pocketlines.save.frame import CAPACITY, ERASE_BYTES, Frame, copy_offsets
from pocketlines.save.log import OPENING, RING_START, SECTOR_BYTES
from pocketlines_sim import saves
from pocketlines_sim.build import contents, packages
from pocketlines_sim.device import Device
from pocketlines_sim.games.registry import kit_named
from pocketlines_sim.hardware.card import Card

RP2040 = "raspberry_pi_pico"
RP2350 = "tinycircuits_thumby_color"
WITH_PSRAM = "adafruit_fruit_jam"
SAMD51 = "pygamer"
ESP32 = "m5stack_cardputer"
PEWPEW = "pewpew_m4"
FIXTURES = Path(__file__).parents[1] / "fixtures"

_FRAME_MS = 500
_KEPT = {}  # many cuts leave the same
# A reset runs this again, as it does code.py. The host's calls are made between its frames.
_PROGRAM = """
import time
from pocketlines_boards.startup import find
from pocketlines_ui.saving.autosave import Autosave
marks = []
app = autosave = Autosave(find(), marks.append)
trouble = autosave.trouble
autosave.overview(0)
while True:
    time.sleep(0.02)
    globals().pop("call", bool)()
"""


class Contents(NamedTuple):
    settings: bytes
    scores: list
    matches: list


class Sitting:
    """`marks` has each showing and hiding of the warning."""

    def __init__(self, device):
        self.device = device
        self.nvm = device.nvm
        self.drive = device.machine.circuitpy

    def __getattr__(self, name):
        """`autosave`, `marks` and `trouble`, as of the last reset."""
        return self.device.globals[name]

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

    def deal(self, seed, flags=0):
        self.autosave.finish()
        self.match.game.start(seed)
        self.match.begin(flags)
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
        self.wait(0)

    def set(self, place, *values):
        self.autosave.settings[place : place + len(values)] = bytes(values)
        self.autosave.changed()
        self.wait(0)

    def finish(self):
        place = self.autosave.finish()
        self.wait(0)
        return place

    def wait(self, ms, idle=True, restful=False):
        """Run frames. Unless `idle`, a key is pressed in each."""
        for waited_ms in range(0, ms + 1, _FRAME_MS):
            self.autosave.tick(min(waited_ms, _FRAME_MS), waited_ms * idle, True, restful)

    def rest(self):
        self.wait(2500, restful=True)

    def in_the_program(self, call):
        """For a call that may reset the board."""
        self.device.globals["call"] = call
        self.device.step()

    def plug_in(self):
        self.device.plug_in()
        self.in_the_program(lambda: self.wait(0))

    def restart_with(self, memory):
        """As at power-on, but on this device, so that `cuts` can watch it start."""
        before_step, self.device.machine.power.before_step = (
            self.device.machine.power.before_step,
            bool,
        )
        self.nvm.write(0, memory.nvm)
        self.drive.file = memory.file
        self.device.machine.power.before_step = before_step
        self.in_the_program(self.device.machine.reset_chip)

    def contents(self):
        """The settings, and each game's scores and match, as the menus would show them."""
        shown = [self.autosave.overview(number) for number in range(len(catalogue.NAMES))]
        save = self.autosave._games().save
        matches = [saves.match_in(save, game) for game in catalogue.NAMES]
        if self.match:
            matches[self.autosave.settings[LAST_GAME]] = self.match
        return Contents(
            bytes(self.autosave.settings),
            [each.clean + each.assisted for each in shown],
            [match and facts(match) for match in matches],
        )

    def _moved(self):
        self.autosave.moved()
        self.wait(0)


@functools.cache
def _code_py():
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    shutil.copy(packages.boot_py(), folder)
    (folder / "code.py").write_text(_PROGRAM)
    return folder / "code.py"


@contextlib.contextmanager
def sitting(board, stored=b"", card=None, computer=True):
    """From nvm's bytes or from a whole memory. It ends as the power switch would end it."""
    options = {"nvm": stored} if isinstance(stored, bytes | bytearray) else {"memory": stored}
    with mock.patch.object(contents, "code_py", _code_py):
        device = Device(board, card=card, computer=computer, render=False, **options)
    with device:
        while not device.app:
            device.step()
        yield Sitting(device)
    assert not device.machine.circuitpy.harm


def facts(match):
    """All that a player could tell two matches apart by, but for the cursor."""
    history = match.history
    moves = [history.move(index) for index in range(history.length)]
    oldest = bytes(history.oldest().position)
    return bytes(match.game.position), oldest, moves, history.index, match.flags


def resumed(board, stored, game, card=None, computer=True):
    """The match that a board continues, or None."""
    with sitting(board, stored, card, computer) as again:
        started = again.autosave.overview(catalogue.NAMES.index(game)).started
        return again.open(game) if started else None


def kept(board, stored, card=None, computer=False):
    """All that a board finds at power-on: its settings, and each game's scores and match."""
    key = None if card or isinstance(stored, bytes) else (board, computer, _what_is_read(stored))
    if key is None or key not in _KEPT:
        with sitting(board, stored, card, computer) as now:
            assert not now.trouble
            _KEPT[key] = now.contents()
    return _KEPT[key]


@contextlib.contextmanager
def cuts(now):
    """Gives a list that gains what a cut would leave at each step: the memory, and the card.

    A cut leaves just what the steps before it did, so one run shows every cut. No other file may
    be harmed at any of them. A step that changes nothing that is ever read adds nothing.
    """
    left = []
    card = now.device.machine.card
    last = None

    def note():
        nonlocal last
        assert not now.drive.harm
        memory = now.device.memory()
        read = _what_is_read(memory), card and dict(card.files)
        if read != last:
            left.append((memory, card and Card(card.files)))
        last = read

    now.device.machine.power.before_step = note
    yield left
    note()
    now.device.machine.power.before_step = bool


def _what_is_read(memory):
    """All but the file's margins, and what lies beyond a copy that no log follows."""
    file = memory.file
    copies = []
    for frame in (Frame(file, at) for at in copy_offsets(len(file)) if at < len(file)):
        end = frame.offset + CAPACITY
        copies.append(
            file[frame.offset : end if file.startswith(OPENING, frame.end) else min(end, frame.end)]
        )
    ring = range(RING_START, len(file) * (len(file) == RING_FILE_BYTES), ERASE_BYTES)
    return memory.nvm, *copies, *(file[at : at + SECTOR_BYTES] for at in ring)
