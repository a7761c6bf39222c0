"""Turns the keyboard, the mouse and game controllers into presses of the emulated buttons."""

import contextlib
import time
from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

import pygame
from pygame._sdl2 import controller

from pocketlines_sim.player import shortcuts
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.shortcuts import Shortcut
from pocketlines_sim.player.window import bindings, keyboard
from pocketlines_sim.player.window.bindings import Command
from pocketlines_sim.player.window.desktop import ScreenSaver
from pocketlines_sim.player.window.display import Window
from pocketlines_sim.player.window.mouse import Mouse

_Argument = TypeVar("_Argument")

_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_ENGAGE = 18000  # of 32767
_RELEASE = 11000
_REPEATED = (shortcuts.UNDO, shortcuts.REDO)
_REPEAT_DELAY_SECONDS = 0.5
_REPEAT_SECONDS = 0.15


class Controls:
    """Actions reach the device in order, one a frame, since a stick is read only once in each."""

    def __init__(self, pointer: Pointer, window: Window) -> None:
        self._pointer = pointer
        self._device = pointer.device
        self._window = window
        self._mouse = Mouse(pointer)
        self._screen_saver = ScreenSaver()
        self._keyboard = bindings.keyboard(self._device.model)
        self._holding: dict[Hashable, str] = {}  # the board's key that each control holds down
        self._actions: deque[Callable[[], object]] = deque()
        self._repeating: Shortcut | None = None
        self._repeat_due = 0.0
        self._window_came_to_mouse = False  # in this frame; SDL reports that as a motion too
        self._controllers: list[controller.Controller] = []  # one reports only while it is open
        controller.init()

    @property
    def pending(self) -> bool:
        return bool(self._actions)

    def handle(self, event: pygame.Event) -> Command | None:
        """Returns what is left for the window to do."""
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:  # whatever modifiers have come or gone since it went down
                self._repeating = None
                self._hold(keyboard.place(event), None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._queue(self._mouse.press, self._window.pixel_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._queue(self._mouse.release, self._window.pixel_at(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._queue(self._pointer.press, "b")
            case pygame.WINDOWENTER | pygame.WINDOWSIZECHANGED:
                self._window_came_to_mouse = True
            case pygame.MOUSEMOTION if not self._window_came_to_mouse:
                self._mouse.move(self._window.pixel_at(event.pos))
            case pygame.MOUSEWHEEL if event.y and not self.pending:
                self._queue(self._pointer.press, "up" if event.y > 0 else "down")
            case pygame.CONTROLLERBUTTONDOWN:
                self._screen_saver.hold_off()
                self._hold(("button", event.button), bindings.CONTROLLER.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._lean(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):  # it may have gone again already
                    self._controllers.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._repeating = None
                for control in list(self._holding):
                    self._hold(control, None)
        return None

    def feed(self) -> None:
        """Call before each frame."""
        self._screen_saver.tick()
        self._window_came_to_mouse = False
        if self._actions:
            self._actions.popleft()()
        elif self._repeating and time.monotonic() >= self._repeat_due:
            shortcuts.run(self._pointer, self._repeating)
            self._repeat_due = time.monotonic() + _REPEAT_SECONDS
        else:
            self._mouse.lead_cursor()

    def _key_down(self, event: pygame.Event) -> Command | None:
        deed = self._keyboard.get(keyboard.stroke(event))
        self._repeating = None
        if isinstance(deed, Shortcut):
            self._mouse.give_way()
            self._queue(partial(shortcuts.run, self._pointer), deed)
            if deed in _REPEATED:
                self._repeating = deed
                self._repeat_due = time.monotonic() + _REPEAT_DELAY_SECONDS
        elif isinstance(deed, str):
            self._hold(keyboard.place(event), deed)
        return deed if isinstance(deed, Command) else None

    def _lean(self, axis: int, value: int) -> None:
        control = ("axis", axis)
        key = _AXES[axis][value > 0]
        threshold = _RELEASE if self._holding.get(control) == key else _ENGAGE
        self._hold(control, key if abs(value) > threshold else None)

    def _hold(self, control: Hashable, key: str | None) -> None:
        before = set(self._holding.values())
        if key:
            self._holding[control] = key
        else:
            self._holding.pop(control, None)
        after = set(self._holding.values())
        buttons = set(self._device.model.keys)
        for released in (before - after) & buttons:
            self._queue(self._device.up, released)
        for pressed in after - before:
            self._mouse.give_way()
            self._queue(self._device.down if pressed in buttons else self._pointer.press, pressed)

    def _queue(self, action: Callable[[_Argument], object], argument: _Argument) -> None:
        self._actions.append(partial(action, argument))
