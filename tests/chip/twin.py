"""A player on the simulator, whose every press is made on the emulated Pico too."""

from dataclasses import dataclass, field

from PIL import Image

from firmware.player import Player

from .handheld import PANELS, QUIET_MS, Answer

_OWN_FIGURES = ("Diagnostics",)  # screens that show what only a board can measure
_HAS_A_FILE = hasattr(Player, "memory")  # `--checkout` may name a release that saves only in nvm


@dataclass
class Step:
    key: str
    screen: str  # that it leads to
    expected: Image.Image | None  # the simulator's
    position: bytes  # of the simulator's game, if one is in play
    answer: Answer
    name: str = ""  # if it is one of the presses that are timed
    faults: list[str] = field(default_factory=list)


class Twin(Player):
    """Switched on when made. The simulator decides the keys, so menus may change their order."""

    def __init__(self, handheld, log, battery, **memory):
        power = {"computer": False} if battery else {}
        panel = PANELS[handheld.panel]
        super().__init__(handheld.pico.board, panel=panel, render=False, **power, **memory)
        self.handheld, self.log, self._battery = handheld, log, battery
        self._follow("on", lambda expected: handheld.switch_on(not battery, expected))

    def press(self, script):
        for key in script.split():
            self.tap(key)
            self._follow(key, lambda expected, key=key: self.handheld.press(key, expected))

    def rest(self, ms):
        self.wait(ms)
        self._follow("rest", lambda expected: self.handheld.rest(ms, expected))

    def plug_in(self):
        super().plug_in()
        self.handheld.pico.order("plugIn")
        self._battery = False
        self._follow("plug", lambda expected: self.handheld.rest(QUIET_MS, expected))

    def call_it(self, name):
        """Name the last press."""
        self.log[-1].name = name

    def fault(self, text):
        self.log[-1].faults.append(text)

    def after_a_cut(self):
        """The player who switches on again."""
        self.power_off()
        memory = {"memory": self.memory()} if _HAS_A_FILE else {"nvm": self.nvm.image()}
        return Twin(self.handheld, self.log, self._battery, **memory)

    def _follow(self, key, act):
        assert self.settle(), f"the simulator is still busy after {key}"
        self.wait(QUIET_MS)
        expected = None if self.screen in _OWN_FIGURES else self.picture().convert("RGB")
        answer = act(expected)
        position = bytes(self.game.position) if self.app.autosave.match else b""
        self.log.append(Step(key, self.screen, expected, position, answer))
        if expected and answer.picture != expected:
            self.fault("the screen is not the simulator's")
        if not answer.settled:
            self.fault("the program never came to rest")
        if "Traceback" in answer.console:
            self.fault("the program crashed")
