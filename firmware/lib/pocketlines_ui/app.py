"""The main loop's one step, and the stack of screens."""

from __future__ import annotations

import gc
import time

from displayio import Group
from supervisor import ticks_ms

from pocketlines.catalogue import Loan, load

from .draw.theme import DIM, Theme
from .screens.screen import DRAWING, IDLE, Screen
from .system.autosave import Autosave
from .system.keys import Keys
from .system.power import AWAKE, DARK, Power
from .system.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketlines_boards.handheld import Handheld

_TICKS_MASK = 0x1FFFFFFF  # the tick counter wraps here, first about a minute after power-on
_SLEEP_SECONDS = (0.02, 0.008, 0.001)  # after a frame that was IDLE, DRAWING or THINKING


def since(start_ms: int) -> int:
    """Milliseconds since a reading of `ticks_ms`."""
    return (ticks_ms() - start_ms) & _TICKS_MASK


class App:
    """`busy` says that the next step has something to do, with or without a key."""

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        display = handheld.display
        display.auto_refresh = False
        self.theme = Theme(display.width, display.height)
        self.autosave = Autosave(handheld)
        self.settings = self.autosave.settings
        self.keys = Keys(handheld.buttons)
        self.sound = Sound(handheld.speaker, self.settings)
        self.power = Power(handheld, self.settings)
        self.busy = True
        # For the Diagnostics screen. Both are measured in play.
        self.worst_frame_ms = 0
        self.move_bytes = -1
        self._stack: list[tuple[Screen, Loan]] = []
        self._root = Group()
        self._destination: tuple[str, tuple[Any, ...]] | None = None
        self._frame_ms = ticks_ms()
        self.go("title", True)

    def step(self) -> None:
        """One frame: read the keys, advance, refresh if something changed, sleep."""
        if self._destination:
            self._arrive(self._destination[0], self._destination[1])
        elapsed_ms = since(self._frame_ms)
        self._frame_ms = (self._frame_ms + elapsed_ms) & _TICKS_MASK
        screen = self.screen
        root = self._root
        self.keys.read(elapsed_ms, screen.repeating)
        self._mind_power(elapsed_ms)
        pace = IDLE if self.power.state == DARK else self._advance(elapsed_ms)
        # Once more after a busy frame: displayio sends a new screen's hidden parts a frame late.
        if pace or self.busy or self._root is not root:
            self.handheld.display.refresh()
        if screen.view and self._root is root:
            self.worst_frame_ms = max(self.worst_frame_ms, since(self._frame_ms))
        if self.sound.tick(elapsed_ms) or self.keys.waiting or self._root is not root:
            pace = pace or DRAWING
        self.busy = pace != IDLE
        if self.autosave.due(elapsed_ms, 0 if pace else self.keys.idle_ms, self.screen.restful):
            self.save()
        time.sleep(_SLEEP_SECONDS[pace])

    def save(self, ending: bool = False) -> int:
        """See `Autosave.write`."""
        self.sound.stop()
        return self.autosave.write(ending)

    def open(self, name: str, *arguments: Any) -> None:
        """Show one of `screens` above the present one. What it imports is unloaded with it."""
        self.sound.stop()
        loan = Loan()
        module = load("pocketlines_ui.screens." + name)
        screen = getattr(module, name[0].upper() + name[1:])(self, *arguments)
        self._stack.append((screen, loan))
        self._compose()

    def close(self) -> None:
        self._stack.pop()[1].end()
        self._compose()
        self.screen.uncover()

    def go(self, name: str, *arguments: Any) -> None:
        """Leave every screen for another. It opens next frame, when nothing holds on to these."""
        self._destination = name, arguments
        interval = Screen(self)
        interval.layer.text(interval.layout.WIDTH // 2, interval.layout.HEIGHT // 2, "...", DIM)
        self._stack = [(interval, self._stack[0][1] if self._stack else Loan())]
        self._compose()

    def _arrive(self, name: str, arguments: tuple[Any, ...]) -> None:
        self._destination = None
        if self.autosave.match:
            self.save()
            self.autosave.match = None
        self._stack.pop()[1].end()
        self.theme.forget_sheets()
        gc.collect()
        self.open(name, *arguments)
        self.screen.uncover()
        self.handheld.display.refresh()
        self._frame_ms = ticks_ms()

    def _advance(self, elapsed_ms: int) -> int:
        screen = self.screen
        if screen.ready and self.keys.waiting:
            screen.press(self.keys.take())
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
                self.save()
            if state == DARK or before == DARK:
                self._compose()
        if state == DARK:
            self.keys.idle_ms -= elapsed_ms if before == DARK else 0  # it must not grow for ever
        elif self.power.battery_fell(elapsed_ms):
            self.save()
            saved = "" if self.autosave.locked else " Everything is saved."
            self.open("dialog", "The battery is low." + saved)

    def _compose(self) -> None:
        """Show the top screen, and those that it doesn't cover. A new root redraws it all once."""
        while len(self._root):
            self._root.pop()
        self._root = Group()
        self.screen = self._stack[-1][0]
        if self.power.state != DARK:
            for screen, _ in reversed(self._stack):
                self._root.insert(0, screen.layer.group)
                if screen.covers:
                    break
        self.handheld.display.root_group = self._root
