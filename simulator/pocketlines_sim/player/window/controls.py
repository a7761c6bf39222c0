"""Turns the keyboard and game controllers into presses of the emulated buttons."""

import contextlib
from collections import deque
from collections.abc import Hashable

import pygame
from pygame._sdl2 import controller

from pocketlines_sim.device import Device
from pocketlines_sim.player.window import bindings

_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_ENGAGE = 18000  # of 32767
_RELEASE = 11000


class Controls:
    """Changes reach the device one a frame, since a stick is read only once in each."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._keyboard = bindings.keyboard(device.model)
        self._holding: dict[Hashable, str] = {}  # the board's key that each control holds down
        self._changes: deque[tuple[str, bool]] = deque()
        self._controllers: list[controller.Controller] = []  # one reports only while it is open
        controller.init()

    @property
    def pending(self) -> bool:
        return bool(self._changes)

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._hold(event.key, self._keyboard.get(pygame.key.name(event.key)))
            case pygame.KEYUP:
                self._hold(event.key, None)
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold(("button", event.button), bindings.CONTROLLER.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._lean(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):  # it may have gone again already
                    self._controllers.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                for control in list(self._holding):
                    self._hold(control, None)

    def tap(self, key: str) -> None:
        self._changes += [(key, True), (key, False)]

    def feed(self) -> None:
        """Call before each frame."""
        if self._changes:
            key, down = self._changes.popleft()
            (self._device.down if down else self._device.up)(key)

    def _lean(self, axis: int, value: int) -> None:
        control = ("axis", axis)
        key = _AXES[axis][value > 0]
        threshold = _RELEASE if self._holding.get(control) == key else _ENGAGE
        self._hold(control, key if abs(value) > threshold else None)

    def _hold(self, control: Hashable, key: str | None) -> None:
        before = set(self._holding.values())
        if key and key in self._device.model.keys:
            self._holding[control] = key
        else:
            self._holding.pop(control, None)
        after = set(self._holding.values())
        self._changes += [(released, False) for released in before - after]
        self._changes += [(pressed, True) for pressed in after - before]
