"""Runs the device in real time, between the desktop's events and the window."""

import itertools
import sys
import time
from pathlib import Path

import pygame

from pocketlines_sim.errors import UserError
from pocketlines_sim.player.headless import write_screenshot
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.session import Session
from pocketlines_sim.player.signals import EndRequest
from pocketlines_sim.player.window import desktop
from pocketlines_sim.player.window.bindings import Command
from pocketlines_sim.player.window.controls import Controls
from pocketlines_sim.player.window.display import Window
from pocketlines_sim.player.window.speaker import Speaker

_NOTICE_SECONDS = 4
_MOST_IDLE_MS = 10_000  # long enough for the firmware to rest, and far too short for it to dim
_CLOSE_EVENTS = (pygame.QUIT, pygame.WINDOWCLOSE)
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Loop:
    def __init__(self, session: Session, window: Window) -> None:
        self._session = session
        self._device = session.device
        self._window = window
        self._controls = Controls(Pointer(self._device, self._store), window)
        self._speaker = Speaker()
        self._closing = False
        self._shows_status = False
        self._last_pixels = 0
        self._all_pixels = 0
        self._notice = ""
        self._notice_ends = 0.0
        self._drawn: object = None

    def run(self, end: EndRequest) -> None:
        """Play until the window is closed, or the program is asked to end."""
        due = time.monotonic()
        with desktop.if_lost(self._session.close):
            while not (self._closing or end.asked) or self._controls.pending:
                due += self.frame() / 1000
                spare = due - time.monotonic()
                if spare > 0:
                    time.sleep(spare)
                else:  # a slow frame takes time from the firmware, as it does on a board
                    self._device.clock.now_ms += min(-spare * 1000, _MOST_IDLE_MS)
                    due -= spare
        self._session.require_alive()

    def frame(self) -> float:
        """Run one frame. Returns the milliseconds that the firmware then sleeps."""
        device = self._device
        for event in pygame.event.get():
            self._handle(event)
        if device.app:  # a handheld dims when it is idle, to spare a battery that a window lacks
            device.app.keys.idle_ms = min(device.app.keys.idle_ms, _MOST_IDLE_MS)
        self._controls.feed()
        started_ms = device.clock.now_ms
        device.step()
        slept_ms = device.clock.now_ms - started_ms
        self._controls.follow()
        if not device.running:
            self._session.require_alive()
        self._speaker.follow(device.tones)
        device.tones.clear()
        self._show()
        self._session.show_console()
        self._store()
        return slept_ms

    def _store(self) -> None:
        try:
            if record := self._session.store():
                self._tell(f"This game is kept as {record}")
        except UserError as error:  # play goes on, and closing the window tries again
            self._warn(error)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _REDRAW_EVENTS:
            self._drawn = None
        match Command.QUIT if event.type in _CLOSE_EVENTS else self._controls.handle(event):
            case Command.QUIT:
                self._closing = True
            case Command.SCREENSHOT:
                self._take_screenshot()
            case Command.STATUS:
                self._shows_status = not self._shows_status
            case Command.FULL_SCREEN:
                self._window.toggle_full_screen()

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
            erases = self._device.nvm.erases + self._device.machine.circuitpy.erases.total()
            return (
                f"Pixels sent: {self._last_pixels:,} in the last change, {self._all_pixels:,} "
                f"in all     Flash erases: {erases}"
            )
        return self._controls.advice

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
