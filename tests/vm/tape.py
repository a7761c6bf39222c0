"""Recording what is done to a simulated handheld, frame by frame, to do it again on the VM.

The VM then needs no code that knows the firmware, which would disturb what is being measured.
"""

import itertools
from array import array
from dataclasses import dataclass, field

from firmware.player import Player, spot_named
from pocketlines.fields import AIDS, SPEED
from pocketlines_sim.emulator import touchscreen
from pocketlines_sim.emulator.models import KEYS
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.clock import Clock
from vm import handhelds
from vm.finger import Finger

# A tape is pairs of an order and a value.
ORDERS = {
    "PLAY_FRAME": 0,  # run a frame, at some ticks, that must not allocate
    "FREE_FRAME": 1,  # run one that changes screens or saves
    "HOLD": 2,  # these keys are now down
    "FAULT": 3,  # raise an error
    "HALT": 4,  # a chance to leave the VM for a moment, so that it can collect garbage
    "END": 5,
    "SETTING": 6,  # a place in the settings, shifted, and its new value
    "TYPE": 7,  # a byte has come on the serial console
    "LEVEL": 8,  # plus a place in ANALOGUE
}
PLACE_SHIFT = 8
ANALOGUE = ("stick_x", "stick_y", "battery", "touch_xr", "touch_yu", "touch_yd")
FIRST_SEED = 100
UID = bytes(range(16))
CARD_FILES = [f"pocketlines-{UID.hex().upper()}-{number}.sav" for number in (1, 2)]

_WORK_MS = 12  # a frame takes time on a board, and fewer frames make quicker tests
_MOST_EARLY_SLEEPS = 10
_REFERENCE_VOLTS = 3.3
_FULL_SCALE = 0xFFFF
_TOUCH_PROBES = {  # each reads the finger's place while the other plate is driven
    "touch_xr": {"touch_yd": False, "touch_yu": True},
    "touch_yu": {"touch_xl": False, "touch_xr": True},
}


@dataclass
class Tape:
    """`facts` has words for what each frame did. `halts` names each weighing, after a blank."""

    board: str
    nvm: bytes
    file: bytes  # on the drive, once boot.txt has run
    computer: bool
    card: dict[str, bytes] | None  # its files, if there is one
    first_levels: list[int]
    first_ticks: int
    early_sleeps: int  # in which a board waits for its parts, before the first frame
    orders: array = field(default_factory=lambda: array("i"))
    facts: list[set[str]] = field(default_factory=lambda: [{"new screen"}])
    halts: list[str] = field(default_factory=list)
    last_nvm: bytes = b""
    last_file: bytes = b""
    console: str = ""

    def frames(self, *facts):
        """The frames of which all these are true."""
        return [frame for frame, known in enumerate(self.facts) if known.issuperset(facts)]

    def play_frames(self, *facts):
        """The same, but for those that change screens or save."""
        return [frame for frame in self.frames(*facts) if not _is_free(self.facts[frame])]


def _is_free(facts):
    return "new screen" in facts or "save" in facts


@dataclass
class _Glance:
    """What the firmware is doing between two frames."""

    shown: list  # what the display's root group holds
    screen: object
    thinking: bool
    ready: bool
    waiting: bool
    cursor: int | None
    position: bytes | None
    moves_made: int | None


class Recorder(Player):
    """Use it in a `with`, after which its `tape` is whole."""

    def __init__(self, board, nvm=b"", card=None, computer=True):
        seeds = (seed.to_bytes(3, "little") for seed in itertools.count(FIRST_SEED))
        chip = handhelds.model(board).chip
        nvm = nvm.ljust(chip.nvm_bytes, bytes([chip.blank]))
        super().__init__(
            **handhelds.options(board),
            nvm=nvm,
            computer=computer,
            card=None if card is None else Card(card),
            entropy=seeds,
            render=False,
        )
        first_ticks = Clock().ticks_ms
        while not self.app:
            assert len(self.frames) < _MOST_EARLY_SLEEPS, self.console
            first_ticks = self.clock.ticks_ms
            self.step()
        # A tape needs no pixels, and finding those that changed is most of a frame's work.
        self.machine.display._refresh_display = lambda: True
        self._finger = Finger(self) if self.model.touch else None
        self._levels = self._read_levels()
        start = nvm, self.memory().file, computer, card
        self.tape = Tape(board, *start, self._levels, first_ticks, len(self.frames) - 1)
        if self.nvm.writes:
            self.tape.facts[0].add("flash")
        self._faulty = False
        self._ticks = self.clock.ticks_ms
        self._facts = set()
        self._before = self._glance()
        self._spy(self.app.autosave, "write", lambda *_: "save")
        self._spy(self.app.autosave, "write", lambda *_: "whole save")
        self._spy(self.app.autosave, "finish", lambda: "save")  # the game is over
        if self.app.handheld.card:
            self._spy(self.app.autosave, "back_up", lambda *_: "save")
        self._spy(self.machine.circuitpy, "write", lambda *_: "flash")
        self._spy(self.nvm, "write", lambda *_: "flash")
        cues = {cue: name for name, cue in self._cues()}
        self._spy(self.app.sound, "play", cues.get)
        if self.app.handheld.battery:
            self._spy(self.app.handheld.battery, "percent", lambda: "battery check")
        self._set_key, self.machine.set_key = self.machine.set_key, self._record_key
        self._type, self.machine.serial.type = self.machine.serial.type, self._record_typing
        self._end_frame, self.machine.end_frame = self.machine.end_frame, self._record_frame
        self._halt("")

    def __exit__(self, *_):
        self._order("END")
        self.tape.last_nvm, self.tape.last_file = self.memory()
        self.tape.console = self.console
        self.machine.end_frame = self._end_frame
        self.power_off()

    def settle(self, *most_ms):
        settled = super().settle(*most_ms)
        assert not self.crashed, self.console
        return settled

    def keys(self, script):
        if not self._finger:
            return super().keys(script)
        for word in script.split():
            self._finger.press(word.partition(":")[0])

    def go_to(self, target):
        if not self._finger:
            return super().go_to(target)
        self._finger.spot = target
        screen = self.app.screen
        game = screen.view.game
        trying = game.NAME == "coolline" and screen.view.aided and game.allows(target)
        if trying and target != screen.spot:
            self.press("a")  # with the aid on, the first tap only tries a disc

    def highlight(self, item):
        if not self._finger:
            return super().highlight(item)
        if self.screen in ("Pause", "Ending") and spot_named(self.app.screen, item) < 0:
            self.choose("More")
        self._finger.spot = spot_named(self.app.screen, item)
        assert self._finger.spot >= 0, f"{self.screen} has no {item}"

    def skip(self, ms):
        """Let time pass in one long frame, which is far quicker than many short ones."""
        self.clock.now_ms += ms
        if self.clock.ticks_ms < self._ticks:
            self._facts.add("tick wrap")
        self._ticks = self.clock.ticks_ms
        self.step()

    def weigh(self, name):
        """Have the VM measure its heap here."""
        self._halt(name)

    def set(self, place, value):
        """Change a setting without its screen, which allocates as it rewrites its page."""
        self.app.settings[place] = value
        self._order("SETTING", place << PLACE_SHIFT | value)

    def set_battery(self, volts):
        self.battery_volts = volts
        self._record_levels()

    def fail(self):
        """Raise an error in the firmware at the end of the next frame."""
        self._faulty = True
        self.step()

    def _order(self, name, value=0):
        self.tape.orders.extend((ORDERS[name], value))

    def _halt(self, name):
        self._order("HALT")
        self.tape.halts.append(name)

    def _cues(self):
        names = vars(self.load("pocketlines_ui.system.sound"))
        return [(name, cue) for name, cue in names.items() if isinstance(cue, tuple)]

    def _spy(self, owner, method, describe):
        real = getattr(owner, method)

        def spy(*arguments, **options):
            self._facts.add(describe(*arguments))
            return real(*arguments, **options)

        setattr(owner, method, spy)

    def _read_levels(self):
        volts = self.battery_volts / self.model.battery_divider
        touch = [
            touchscreen.level(probe, self.machine.finger, self.model.size, driven.get) or 0
            for probe, driven in _TOUCH_PROBES.items()
        ]
        analogue = (round(level * _FULL_SCALE) for level in (volts / _REFERENCE_VOLTS, *touch))
        return [*self.machine.stick, *analogue, not self.machine.finger]

    def _record_levels(self):
        levels = self._read_levels()
        for place, level in enumerate(levels):
            if level != self._levels[place]:
                self.tape.orders.extend((ORDERS["LEVEL"] + place, level))
        self._levels = levels

    def _record_key(self, key, down):
        self._set_key(key, down)
        self._order("HOLD", sum(1 << KEYS.index(held) for held in self.machine.held))
        self._record_levels()
        self._facts.add("key")

    def _record_typing(self, typed):
        self._type(typed)
        for byte in typed.replace(b"\r", b"\n"):
            self._order("TYPE", byte)

    def _record_frame(self):
        self._end_frame()
        if self._finger:
            self._facts |= {"key"} if self.machine.finger else set()
            self._record_levels()
        after = self._glance()
        facts = self._facts | self._describe(self._before, after)
        self._order("FREE_FRAME" if _is_free(facts) else "PLAY_FRAME", self._ticks)
        self.tape.facts.append(facts)
        self._before = after
        self.clock.now_ms += _WORK_MS
        self._facts = {"tick wrap"} if self.clock.ticks_ms < self._ticks else set()
        if self.model.typed and "b" in self.machine.held:  # Esc takes a second frame to be known
            self._facts.add("key")
        self._ticks = self.clock.ticks_ms
        if self._faulty:
            self._faulty = False
            self._order("FAULT")
            raise RuntimeError("a fault")

    def _glance(self):
        app = self.app
        screen = app and app.screen
        view = screen and screen.view
        match = app and app.autosave.match
        game = match.game if match else view and view.game
        return _Glance(
            shown=list(self.machine.display.root_group or ()),
            screen=screen,
            thinking=bool(getattr(screen, "hint", None)),
            ready=not screen or screen.ready,
            waiting=bool(app and app.keys.waiting),
            cursor=view and view.cursor,
            position=game and bytes(game.position),
            moves_made=match and match.history.index,
        )

    def _describe(self, before, after):
        app = self.app
        if not app:
            return {"new screen", "crash"} if after.shown != before.shown else {"crash"}
        facts = {type(after.screen).__name__, "busy" if app.busy else "settled"}
        if after.shown != before.shown:
            return facts | {"new screen"}
        game = (
            app.autosave.match.game if app.autosave.match else getattr(after.screen, "game", None)
        )
        moved = after.position != before.position
        stepped = after.cursor != before.cursor and not before.thinking
        undone = moved and after.moves_made == (before.moves_made or 0) - 1
        tests = {
            "thinking": before.thinking,
            "hint shown": before.thinking and not after.thinking and "key" not in self._facts,
            "hint cancelled": before.thinking and not after.thinking and "key" in self._facts,
            "cursor": stepped,
            "repeat": (stepped or moved) and not before.waiting and "key" not in self._facts,
            "move": moved and not undone,
            "undo": undone,
            "game over": moved and game.over,
            "five digits": game and game.score >= 10_000,
            "animation": not after.ready,
            "hurried": not before.ready and after.waiting,
            "replay": getattr(after.screen.view, "replaying", False),
            "trial": getattr(after.screen.view, "trying", False),
            "aid": app.settings[AIDS],
            "dimmed": app.power.state,
        }
        facts |= {fact for fact, true in tests.items() if true}
        return facts | {f"speed {app.settings[SPEED]}", game.NAME if game else "menu"}
