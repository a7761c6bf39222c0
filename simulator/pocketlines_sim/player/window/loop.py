"""Runs the device in real time, between the desktop's events and the window."""

import itertools
import sys
import time
from collections import deque
from pathlib import Path

import pygame

from pocketlines_sim.errors import UserError
from pocketlines_sim.player.headless import write_screenshot
from pocketlines_sim.player.session import Session
from pocketlines_sim.player.window import bindings, legend, mouse
from pocketlines_sim.player.window.controls import Controls
from pocketlines_sim.player.window.display import Window
from pocketlines_sim.player.window.speaker import Speaker

_NOTICE_SECONDS = 4
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Loop:
    def __init__(self, session: Session, window: Window) -> None:
        self._session = session
        self._device = session.device
        self._window = window
        self._controls = Controls(self._device)
        self._speaker = Speaker()
        self._clicks: deque[tuple[int, int]] = deque()
        self._closing = False
        self._shows_status = False
        self._last_pixels = 0
        self._all_pixels = 0
        self._notice = ""
        self._notice_ends = 0.0
        self._drawn: object = None

    def run(self) -> None:
        """Play until the window is closed."""
        due = time.monotonic()
        while not self._closing or self._controls.pending:
            due += self.frame() / 1000
            spare = due - time.monotonic()
            if spare > 0:
                time.sleep(spare)
            else:  # a slow frame takes time from the firmware, as it does on a board
                self._device.clock.now_ms -= spare * 1000
                due -= spare
        self._session.require_alive()

    def frame(self) -> float:
        """Run one frame. Returns the milliseconds that the firmware then sleeps."""
        device = self._device
        for event in pygame.event.get():
            self._handle(event)
        if self._clicks and not self._controls.pending:
            self._click(*self._clicks.popleft())
        self._controls.feed()
        started_ms = device.clock.now_ms
        device.step()
        if not device.running:
            self._session.require_alive()
        self._speaker.follow(device.tones)
        device.tones.clear()
        self._show()
        self._session.show_console()
        try:
            self._session.store()
        except UserError as error:  # play goes on, and closing the window tries again
            self._warn(error)
        return device.clock.now_ms - started_ms

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._closing = True
            case kind if kind in _REDRAW_EVENTS:
                self._drawn = None
            case pygame.KEYDOWN if event.key == bindings.SCREENSHOT:
                self._take_screenshot()
            case pygame.KEYDOWN if event.key == bindings.STATUS:
                self._shows_status = not self._shows_status
            case pygame.KEYDOWN if event.key == bindings.FULL_SCREEN:
                self._window.toggle_full_screen()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if pixel := self._window.pixel_at(event.pos):
                    self._clicks.append(pixel)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._controls.tap("b")
            case pygame.MOUSEWHEEL if event.y and not self._controls.pending:
                self._controls.tap("up" if event.y > 0 else "down")
            case _:
                self._controls.handle(event)

    def _click(self, x: int, y: int) -> None:
        if key := mouse.aim(self._device, x, y):
            self._controls.tap(key)

    def _show(self) -> None:
        device = self._device
        if pixels := sum(device.frames):
            self._last_pixels = pixels
            self._all_pixels += pixels
        device.frames.clear()
        held = frozenset(device.machine.held)
        line = self._line()
        state = (self._all_pixels, device.brightness, held, line)
        if state != self._drawn:
            self._drawn = state
            self._window.set_panel(device.picture(), device.brightness)
            self._window.draw(held, line)

    def _line(self) -> str:
        if time.monotonic() < self._notice_ends:
            return self._notice
        if self._shows_status:
            return (
                f"Pixels sent: {self._last_pixels:,} in the last change, {self._all_pixels:,} "
                f"in all     Flash erases: {self._device.nvm.erases}"
            )
        return legend.HELP

    def _take_screenshot(self) -> None:
        paths = (Path(f"pocketlines-{number}.png") for number in itertools.count(1))
        path = next(path for path in paths if not path.exists())
        try:
            write_screenshot(self._device.picture(), path)
        except UserError as error:
            self._warn(error)
        else:
            self._tell(f"Saved {path.absolute()}")

    def _warn(self, error: UserError) -> None:
        print(f"pocketlines: {error}", file=sys.stderr)
        self._tell(str(error))

    def _tell(self, notice: str) -> None:
        self._notice = notice
        self._notice_ends = time.monotonic() + _NOTICE_SECONDS
