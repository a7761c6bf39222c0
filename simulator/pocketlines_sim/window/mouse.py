"""Playing by mouse. The firmware knows nothing of it: a click walks the cursor there by buttons."""

from collections.abc import Callable
from typing import Any

from pocketlines_sim.device import Device

_MOST_STEPS = 24
_CATCH_UP_MS = 250  # a press may wait its turn behind the animation that it hurries


def aim(device: Device, x: int, y: int) -> bool:
    """Put the cursor on what is at a pixel of the panel. Returns whether A should now be pressed.

    The walk takes no time on the desktop, as the device's clock is virtual.
    """
    screen = getattr(device.app, "screen", None)
    menu = getattr(screen, "menu", None)
    view = getattr(screen, "view", None)
    if not (menu or view) or not device.picture().getbbox():
        return True  # it turns the page, or wakes a black screen
    next_key = _way_to_item(menu, x, y) if menu else _way_to_cell(view, x, y)
    if not next_key:
        return False
    for _ in range(_MOST_STEPS):
        if device.app.screen is not screen:  # as when a step hurried the last move of a game
            break
        key = next_key()
        if not key:
            return True
        device.tap(key)
        device.settle(_CATCH_UP_MS)
    return False


def _way_to_item(menu: Any, x: int, y: int) -> Callable[[], str] | None:
    row = (y - menu.top) // menu.pitch
    item = menu.first + row
    if not (0 <= x - menu.left < menu.width and 0 <= row < menu.rows and item < menu.count):
        return None
    return lambda: "" if menu.index == item else "down" if menu.index < item else "up"


def _way_to_cell(view: Any, x: int, y: int) -> Callable[[], str] | None:
    side = view.game.SIDE
    column = (x - view.left) // view.pitch
    row = (y - view.top) // view.pitch
    if not (0 <= column < side and 0 <= row < side):
        return None

    def next_key() -> str:
        across = (column - view.cursor % side) % side
        along = (row - view.cursor // side) % side
        if across:  # the cursor wraps, so the other way may be shorter
            return "right" if across <= side // 2 else "left"
        if along:
            return "down" if along <= side // 2 else "up"
        return ""

    return next_key
