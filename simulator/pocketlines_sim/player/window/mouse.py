"""Playing by mouse. The firmware knows nothing of it: a click walks the cursor there by buttons."""

from collections.abc import Callable
from typing import Any

from pocketlines_sim.device import Device

_WITHOUT_FOOTER = ("Title", "Pause", "Dialog")  # other screens with no board name B and A there
_MOST_STEPS = 24
_CATCH_UP_MS = 250  # a press may wait its turn behind the animation that it hurries


def aim(device: Device, x: int, y: int) -> str:
    """Put the cursor on what is at a pixel of the panel. Returns the key to press now, if any.

    The walk takes no time on the desktop, as the device's clock is virtual.
    """
    screen: Any = getattr(device.app, "screen", None)
    if not screen or not device.picture().getbbox():
        return "a"  # it restarts after an error, or wakes a black screen
    name = type(screen).__name__
    if name == "Rewind":  # the board resumes play, and the tag beside it repeats
        return "b" if _way_to_cell(screen._play.view, x, y) else "a"
    panel = device.load("pocketlines_ui.panel")
    if name not in _WITHOUT_FOOTER and not screen.view and 0 < panel.FOOTER <= y:
        return "b" if x < panel.WIDTH // 2 else "a"
    menu, view = screen.menu, screen.view
    if not (menu or view):
        return "a"
    next_key = _way_to_item(menu, x, y) if menu else _way_to_cell(view, x, y)
    if not next_key:
        return ""
    for _ in range(_MOST_STEPS):
        if device.app.screen is not screen:  # as when a step hurried the last move of a game
            break
        key = next_key()
        if not key:
            return "a"
        device.tap(key)
        device.settle(_CATCH_UP_MS)
    return ""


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
