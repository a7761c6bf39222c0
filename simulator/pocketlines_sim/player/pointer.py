"""Choosing what is on a screen as a player would: by the emulated buttons, or by touch.

The firmware only says what lies where. Walking the cursor takes no time on the desktop, because
the device's clock is virtual.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from pocketlines_sim.device import Device
from pocketlines_sim.emulator.models import KEYS

if TYPE_CHECKING:
    from pocketlines_ui.app import App
    from pocketlines_ui.draw.view import View

# A target is NOTHING, a spot (a cell, or a menu's item), or KEY plus a key's bit.
NOTHING = -1
KEY = 1024

_BITS = {key: 1 << place for place, key in enumerate(KEYS)}
_KEY_TARGETS = {key: KEY + bit for key, bit in _BITS.items()}
_TARGET_KEYS = {target: key for key, target in _KEY_TARGETS.items()}
_STAND_INS = {  # on a touch panel: the pause control, and a menu's two arrows
    "b": _KEY_TARGETS["start"],
    "up": KEY + _BITS["up"] + _BITS["down"],
    "down": KEY + _BITS["up"] + _BITS["down"] + _BITS["a"],
}
_MOST_STEPS = 64  # to any spot
_CATCH_UP_MS = 250  # a press may wait its turn behind the animation that it hurries
_TOUCH_CATCH_UP_MS = 600  # and some screens ignore what could be half of a double tap
_SEARCH_LINES = 40  # across the panel's short side: a finger's target is never thinner


class PointedScreen(Protocol):
    """All that the desktop knows of a screen."""

    @property
    def name(self) -> str: ...
    @property
    def spot(self) -> int: ...
    @property
    def columns(self) -> int: ...
    @property
    def holding(self) -> bool: ...
    @property
    def b_undoes(self) -> bool: ...
    @property
    def explains(self) -> bool: ...
    @property
    def view(self) -> View | None: ...
    def target_for(self, role: int) -> int: ...
    def scrolls_at(self, spot: int) -> bool: ...


class PointedApp(Protocol):
    @property
    def screen(self) -> PointedScreen: ...
    @property
    def settings(self) -> bytearray: ...
    def target_at(self, x: int, y: int) -> int: ...


def is_spot(target: int) -> bool:
    return NOTHING < target < KEY


class Pointer:
    """`after_each` is called after every press and tap."""

    def __init__(self, device: Device, after_each: Callable[[], object] = bool) -> None:
        self.device = device
        self._after_each = after_each

    @property
    def app(self) -> PointedApp | None:
        """None on the screen that follows a crash."""
        app: App | None = self.device.app  # so that mypy holds the firmware to the protocol
        return app

    @property
    def screen(self) -> PointedScreen | None:
        return self.app.screen if self.app else None

    @property
    def screen_name(self) -> str:
        return self.screen.name if self.screen else ""

    @property
    def trying(self) -> bool:
        """Whether a move is on trial."""
        view = self.screen and self.screen.view
        return bool(view and view.trying)

    def target_at(self, pixel: tuple[int, int] | None) -> int:
        return self.app.target_at(*pixel) if self.app and pixel else NOTHING

    def target_for(self, role: int) -> int:
        return self.screen.target_for(role) if self.screen else NOTHING

    def click(self, pixel: tuple[int, int]) -> None:
        """Choose what is at a pixel of the panel."""
        if not self.device.model.keys:
            self._tap(pixel)
        elif not self.app:
            self.press("a")  # which restarts after an error
        else:
            self.choose(self.target_at(pixel))

    def choose_role(self, role: int) -> bool:
        """Choose the item with a role, and let the next screen open. False if there is none."""
        chosen = self.choose(self.target_for(role))
        if chosen:
            self.catch_up()
        return chosen

    def choose(self, target: int) -> bool:
        """Returns whether the target could be reached. What it starts is left running."""
        if not is_spot(target):
            return target in _TARGET_KEYS and self.press(_TARGET_KEYS[target])
        if "a" in self.device.model.keys:
            return self.walk_to(target) and self.press("a")
        return self._touch_spot(target)

    def press(self, key: str) -> bool:
        """Press a key, or tap the control that stands for it. Returns whether there is either."""
        if key in self.device.model.keys:
            self.device.tap(key, 0)
            self._after_each()
            return True
        return self._touch(_KEY_TARGETS[key], _STAND_INS.get(key))

    def confirm(self) -> bool:
        """Choose what the cursor or the bar is on."""
        if "a" in self.device.model.keys or not self.screen:
            return self.press("a")
        return self._touch(self.screen.spot)

    def walk_to(self, spot: int) -> bool:
        """Move the cursor or the bar to a spot, by the direction keys."""
        screen = self.screen
        for _ in range(_MOST_STEPS if "up" in self.device.model.keys else 0):
            if not screen or self.screen is not screen:  # as when a step hurried a game's end
                break
            if screen.spot == spot:
                return True
            self.press(_direction(screen.spot, spot, screen.columns))
            self.catch_up()
        return False

    def catch_up(self) -> None:
        self.device.settle(_CATCH_UP_MS if self.device.model.keys else _TOUCH_CATCH_UP_MS)
        self._after_each()

    def _touch_spot(self, spot: int) -> bool:
        """A menu may have to be scrolled to it first."""
        screen = self.screen
        for _ in range(_MOST_STEPS):
            if self._touch(spot):
                return True
            if not (screen and self.press("down" if screen.spot < spot else "up")):
                break
            self.catch_up()
        return False

    def _touch(self, target: int, stand_in: int | None = None) -> bool:
        app = self.app
        if self.device.model.keys or not app:
            return False
        width, height = self.device.model.size
        step = min(width, height) // _SEARCH_LINES
        pixels = ((x, y) for y in range(0, height, step) for x in range(0, width, step))
        targets = {pixel: app.target_at(*pixel) for pixel in pixels}
        wanted = target if target in targets.values() else stand_in
        found = [pixel for pixel, there in targets.items() if there == wanted]
        if found:
            columns, rows = (sorted(each) for each in zip(*found, strict=True))
            middle = (columns[len(found) // 2], rows[len(found) // 2])
            pixel = middle if self.target_at(middle) == wanted else found[0]
            self._tap(pixel)
        return bool(found)

    def _tap(self, pixel: tuple[int, int]) -> None:
        self.device.touch(*pixel)
        self._after_each()


def _direction(spot: int, goal: int, columns: int) -> str:
    if columns == 1:
        return "down" if spot < goal else "up"
    across = (goal - spot) % columns
    along = (goal // columns - spot // columns) % columns
    if across:  # the cursor wraps, so the other way may be shorter
        return "right" if across <= columns // 2 else "left"
    return "down" if along <= columns // 2 else "up"
