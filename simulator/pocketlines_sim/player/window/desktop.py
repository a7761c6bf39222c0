"""Being a good guest. SDL's defaults suit an action game, and a puzzle may stay open all day."""

import contextlib
import ctypes
import os
import sys
import time
from collections.abc import Callable, Iterator

import pygame

from pocketlines_sim.errors import UserError

_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or KDE drops its effects for every window
    "SDL_TIMER_RESOLUTION": "0",  # or Windows speeds up its timer, which costs battery
    "SDL_VIDEO_WAYLAND_WMCLASS": "pocketlines",
    "SDL_APP_NAME": "Pocket Lines",
}
_UNSEEN_DRIVERS = ("dummy", "offscreen")  # what SDL falls back on
_STANDARD_ERROR = 2
_CONTROLLER_IDLE_SECONDS = 30


@contextlib.contextmanager
def joined() -> Iterator[None]:
    """SDL's video, for as long as the body runs."""
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        try:
            with hushed():
                pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
                raise pygame.error("there is no desktop")
        except pygame.error as error:
            raise refusal(error) from error
        yield
    finally:
        pygame.quit()


def refusal(error: pygame.error) -> UserError:
    return UserError(f"can't open a window: {error}; run it on a desktop, or add --headless")


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """ALSA and Wayland complain straight to the descriptor when SDL tries them in vain."""
    if sys.stderr is None:  # it is closed
        yield
        return
    kept = os.dup(_STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)


@contextlib.contextmanager
def if_lost(last_act: Callable[[], None]) -> Iterator[None]:
    """Xlib ends the program when its server goes, as at log-out. It lets one thing come first."""
    if sys.platform != "linux" or pygame.display.get_driver() != "x11":
        yield
        return

    def handle(_display: int) -> int:
        last_act()
        return 0

    install = ctypes.CDLL("libX11.so.6").XSetIOErrorHandler
    handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(handle)
    install(handler)
    try:
        yield
    finally:
        install(None)


class ScreenSaver:
    """A desktop doesn't count a game controller as activity, so the saver is held off for one."""

    def __init__(self) -> None:
        self._held_until: float | None = None

    def hold_off(self) -> None:
        pygame.display.set_allow_screensaver(False)
        self._held_until = time.monotonic() + _CONTROLLER_IDLE_SECONDS

    def tick(self) -> None:
        if self._held_until is not None and time.monotonic() >= self._held_until:
            pygame.display.set_allow_screensaver(True)
            self._held_until = None
