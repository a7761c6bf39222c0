"""Typing a number, where the handheld has its player roll each digit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketlines_sim.player.pointer import Pointer

if TYPE_CHECKING:
    from pocketlines_ui.screens.number import Number


class Digits:
    """The first digit replaces the number on show, and so does one that would make it too large."""

    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._typed = 0
        self._left: tuple[Number, int] | None = None  # the screen, and its number, as last typed

    @property
    def wanted(self) -> bool:
        return self._pointer.screen_name == "number"

    def type(self, digit: int) -> None:
        if self.wanted:
            screen = self._screen
            self._show(digit + (10 * self._typed if self._left == (screen, screen.value) else 0))
            if screen.value < self._typed:
                self._show(digit)

    def erase(self) -> None:
        if self.wanted:
            self._show(self._screen.value // 10)

    @property
    def _screen(self) -> Number:
        screen: Number = self._pointer.device.app.screen
        return screen

    def _show(self, typed: int) -> None:
        screen = self._screen
        screen.show(typed)
        self._pointer.device.app.busy = True  # so that its next frame refreshes the panel
        self._typed = typed
        self._left = (screen, screen.value)
