"""The main loop's one step, and the stack of screens."""

from __future__ import annotations

import gc
import time

from displayio import Group
from supervisor import ticks_ms

from pocketlines.catalogue import NAMES

from . import panel
from .draw.layer import Layer
from .draw.theme import ACCENT, DIM, Theme
from .loader import Loan, load
from .screens.screen import DRAWING, IDLE, Screen
from .system.autosave import Autosave
from .system.clock import TICKS_MASK
from .system.keys import TAP, Keys
from .system.power import AWAKE, DARK, Power
from .system.saving.state import SAFE
from .system.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketlines_boards.handheld import Handheld

_MARK = "Saving"
_SLEEP_SECONDS = (0.02, 0.008, 0.001)  # after a frame that was IDLE, DRAWING or THINKING
_DOUBLE_TAP_MS = 500


class App:
    """The `Host` of every screen. `busy` says that the next step has something to do."""

    _deaf_ms: int  # for which taps are still to be ignored

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        handheld.display.auto_refresh = False
        self.theme = Theme()
        self.autosave = Autosave(handheld, self._mark)
        self.settings = self.autosave.settings
        self.sound = Sound(handheld.speaker, self.settings)
        self.keys = Keys(handheld)
        self.power = Power(handheld, self.settings)
        self.busy = True
        # For the Diagnostics screen. Both are measured in play.
        self.worst_frame_ms = 0
        self.move_bytes = -1
        self._screens: list[Screen] = []
        self._loans: list[Loan] = []  # of what each of those imported
        self._root = Group()
        self._destination = ""
        self._frame_ms = ticks_ms()
        self.go("title")

    def step(self) -> None:
        """One frame: read the keys, advance, refresh if something changed, sleep."""
        if self._destination:
            self._arrive()
        elapsed_ms = self._frame_age_ms()
        self._frame_ms = (self._frame_ms + elapsed_ms) & TICKS_MASK
        screen = self.screen
        root = self._root
        if panel.TOUCH:
            self._deaf_ms = max(self._deaf_ms - elapsed_ms, 0)
        self.keys.read(elapsed_ms, screen.repeating)
        self._mind_power(elapsed_ms)
        pace = IDLE if self.power.state == DARK else self._advance(elapsed_ms)
        changed_screens = self._root is not root
        # Once more after a busy frame: displayio sends a new screen's hidden parts a frame late.
        if pace or self.busy or changed_screens:
            self.handheld.display.refresh()
        if screen.view and not changed_screens:
            self.worst_frame_ms = max(self.worst_frame_ms, self._frame_age_ms())
        if self.sound.tick(elapsed_ms) or self.keys.waiting or changed_screens:
            pace = pace or DRAWING
        self.busy = pace != IDLE or (panel.TOUCH and self._deaf_ms > 0)
        where = self.autosave.due(elapsed_ms, 0 if pace else self.keys.idle_ms, self.screen.restful)
        if where:
            self.autosave.write(where)
        time.sleep(_SLEEP_SECONDS[pace])

    def save(self) -> None:
        """The program is about to end."""
        self.autosave.write()

    def target_at(self, x: int, y: int) -> int:
        """What the top screen has at a pixel of the display."""
        return self.screen.target_at(x // panel.SCALE, y // panel.SCALE)

    def note_move(self, allocated_bytes: int) -> None:
        self.move_bytes = allocated_bytes

    def open(self, name: str, *arguments: Any) -> None:
        """Show a screen above the present one. What it imports is unloaded with it."""
        self.sound.stop()
        loan = Loan()
        package = "pocketlines_ui.screens."
        if name == "own":
            name, arguments = arguments[0], arguments[1:]
            package = "pocketlines_ui.games." + NAMES[arguments[0]] + "."
        class_name = "".join([word[0].upper() + word[1:] for word in name.split("_")])
        screen: Screen = getattr(load(package + name), class_name)(self, *arguments)
        screen.name = name
        self._screens.append(screen)
        self._loans.append(loan)
        self._compose()

    def close(self) -> None:
        self._screens.pop()
        self._loans.pop().end()
        self._compose()
        self.screen.uncover()

    def go(self, name: str, *arguments: object) -> None:
        """Leave every screen for another. It opens next frame, when nothing holds on to these."""
        self._destination = name
        self._arguments = arguments
        interval = Screen(self)
        interval.layer.text(panel.WIDTH // 2, panel.HEIGHT // 2, "...", DIM)
        self._screens = [interval]
        self._compose()

    def _arrive(self) -> None:
        name = self._destination
        self._destination = ""
        self.autosave.put_down(briefly=name == "demo")
        if self._loans:
            self._loans[0].end()  # the first takes in all those that began after it
        self._loans = []
        self._screens = []
        self.theme.forget_sheets()
        gc.collect()
        self.open(name, *self._arguments)
        self.screen.uncover()
        self.handheld.display.refresh()
        self._frame_ms = ticks_ms()

    def _mark(self, shown: bool) -> None:
        """Warn against switching off while the only copy of the save is being erased."""
        if shown:
            layer = Layer(self.theme)
            width = len(_MARK) * panel.FONT_WIDTH + 2 * panel.PADDING
            top = panel.HEIGHT - panel.LINE
            layer.card(panel.WIDTH - width, top - 1, width, panel.LINE + 1)
            layer.text(panel.WIDTH - width // 2, top, _MARK, ACCENT)
            self._root.append(layer.group)
        else:
            self._root.pop()
        self.handheld.display.refresh()

    def _frame_age_ms(self) -> int:
        return (ticks_ms() - self._frame_ms) & TICKS_MASK

    def _advance(self, elapsed_ms: int) -> int:
        screen = self.screen
        if screen.ready and self.keys.waiting:
            key = self.keys.take()
            if not panel.TOUCH or key < TAP:
                screen.press(key)
            elif not self._deaf_ms:
                screen.tap((key - TAP) % panel.WIDTH, (key - TAP) // panel.WIDTH)
            return self.screen.tick(0) or DRAWING
        return screen.tick(elapsed_ms)

    def _mind_power(self, elapsed_ms: int) -> None:
        before = self.power.state
        state = self.power.state_after(self.keys.idle_ms)
        if state != before:
            self.power.enter(state)
            if state == AWAKE:
                self.keys.swallow()
            if state == DARK:
                self.autosave.write()
            if state == DARK or before == DARK:
                self._compose()
        if state != DARK and self.power.battery_fell(elapsed_ms):
            self.autosave.write()
            saved = " Everything is saved." if self.autosave.status == SAFE else ""
            self.open("dialog", "The battery is low." + saved)

    def _compose(self) -> None:
        """Show the top screen, and those that it doesn't cover. A new root redraws it all once."""
        while len(self._root):
            self._root.pop()
        self._root = Group(scale=panel.SCALE)
        self.screen = self._screens[-1]
        self.keys.let_go()  # a held key never answers a new screen
        if panel.TOUCH:  # the tap that led here may be the first of two
            self._deaf_ms = _DOUBLE_TAP_MS if self.screen.risky else 0
        if self.power.state != DARK:
            for screen in reversed(self._screens):
                self._root.insert(0, screen.layer.group)
                if screen.covers:
                    break
        self.handheld.display.root_group = self._root
