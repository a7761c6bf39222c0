"""Turns the keyboard, the mouse and game controllers into presses of the emulated buttons."""

import contextlib
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVarTuple

import pygame
from pygame._sdl2 import controller

from pocketlines_sim.player import shortcuts
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.shortcuts import Shortcut
from pocketlines_sim.player.window import bindings, keyboard
from pocketlines_sim.player.window.bindings import Command
from pocketlines_sim.player.window.desktop import ScreenSaver
from pocketlines_sim.player.window.digits import Digits
from pocketlines_sim.player.window.display import Window
from pocketlines_sim.player.window.mouse import Mouse

_Arguments = TypeVarTuple("_Arguments")
# A controller's number or _KEYBOARD, the kind of control, and its number there.
_Control = tuple[int, str, int]

_KEYBOARD = -1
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
        self._digits = Digits(pointer)
        self._way_back = shortcuts.WayBack(pointer)
        self._screen_saver = ScreenSaver()
        self._keyboard = bindings.keyboard(self._device.model)
        self._holding: dict[_Control, str] = {}  # the board's key that each control holds down
        self._actions: deque[Callable[[], object]] = deque()
        self._repeating: Shortcut | None = None
        self._repeat_due = 0.0
        self._window_came_to_mouse = False  # in this frame; SDL reports that as a motion too
        self._controllers: list[controller.Controller] = []  # one reports only while it is open
        controller.init()

    @property
    def pending(self) -> bool:
        return bool(self._actions)

    @property
    def advice(self) -> str:
        """What the legend doesn't say, about the screen on show."""
        return "Type the number, or roll its digits" if self._digits.wanted else ""

    def handle(self, event: pygame.Event) -> Command | None:
        """Returns what is left for the window to do."""
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:  # whatever modifiers have come or gone since it went down
                self._repeating = None
                self._hold(_key(event), None)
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
                self._hold(_button(event), bindings.CONTROLLER.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold(_button(event), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._lean(event)
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):  # it may have gone again already
                    self._controllers.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._let_go([each for each in self._holding if each[0] == event.instance_id])
            case pygame.WINDOWFOCUSLOST:
                self._repeating = None
                self._let_go(list(self._holding))
        return None

    def feed(self) -> None:
        """Call before each frame."""
        self._screen_saver.tick()
        self._window_came_to_mouse = False
        if self._actions:
            self._actions.popleft()()
        elif self._repeating and time.monotonic() >= self._repeat_due:
            self._repeat(self._repeating)
        else:
            self._mouse.lead_cursor()

    def follow(self) -> None:
        """Call after each frame."""
        self._way_back.follow()

    def _repeat(self, shortcut: Shortcut) -> None:
        """It stops at any other screen, which the player hasn't seen yet."""
        if shortcuts.on_a_board(self._pointer):
            shortcuts.run(self._pointer, shortcut)
            self._repeat_due = time.monotonic() + _REPEAT_SECONDS
        else:
            self._repeating = None

    def _key_down(self, event: pygame.Event) -> Command | None:
        deed = self._keyboard.get(keyboard.stroke(event))
        digit = keyboard.digit(event)
        self._repeating = None
        if digit is not None and (self._digits.wanted or not deed):
            self._queue(self._digits.type, digit)
        elif event.key == pygame.K_BACKSPACE and self._digits.wanted:
            self._queue(self._digits.erase)
        elif isinstance(deed, Shortcut):
            self._mouse.give_way()
            self._queue(self._way_back.run, deed)
            if deed in _REPEATED:
                self._repeating = deed
                self._repeat_due = time.monotonic() + _REPEAT_DELAY_SECONDS
        elif isinstance(deed, str):
            self._hold(_key(event), deed)
        return deed if isinstance(deed, Command) else None

    def _lean(self, event: pygame.Event) -> None:
        control = (event.dict.get("instance_id", 0), "axis", event.axis)
        key = _AXES[event.axis][event.value > 0]
        threshold = _RELEASE if self._holding.get(control) == key else _ENGAGE
        self._hold(control, key if abs(event.value) > threshold else None)

    def _let_go(self, controls: list[_Control]) -> None:
        for control in controls:
            self._hold(control, None)

    def _hold(self, control: _Control, key: str | None) -> None:
        before = set(self._holding.values())
        if key:
            self._holding[control] = key
            if control[0] != _KEYBOARD:
                self._screen_saver.hold_off()
        else:
            self._holding.pop(control, None)
        after = set(self._holding.values())
        buttons = set(self._device.model.keys)
        for released in (before - after) & buttons:
            self._queue(self._device.up, released)
        for pressed in after - before:
            self._mouse.give_way()
            self._queue(self._device.down if pressed in buttons else self._pointer.press, pressed)

    def _queue(self, action: Callable[[*_Arguments], object], *arguments: *_Arguments) -> None:
        self._actions.append(partial(action, *arguments))


def _key(event: pygame.Event) -> _Control:
    return _KEYBOARD, "key", keyboard.place(event)


def _button(event: pygame.Event) -> _Control:
    return event.dict.get("instance_id", 0), "button", event.button
