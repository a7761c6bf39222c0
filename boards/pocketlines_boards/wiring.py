"""Pins that a handheld's owner names in settings.toml."""

from __future__ import annotations

import os

import board
from microcontroller import Pin

from pocketlines_boards.handheld import SetupError

_PREFIX = "POCKETLINES_"


def setting(part: str, default: str) -> str:
    """A setting, as upper-case text. Before CircuitPython 10.2, a bare number comes as an int."""
    try:
        return str(os.getenv(_PREFIX + part, default)).strip().upper()
    except ValueError as error:
        raise SetupError(f'Put the value of {_PREFIX}{part} in "quotes".') from error
    except NotImplementedError:  # a reduced build reads no settings
        return default


class Wiring:
    """Gives out each pin once. The messages are short enough for a small panel's console."""

    def __init__(self) -> None:
        self._parts: dict[Pin, str] = {}

    def pin(self, part: str, default: str) -> Pin:
        name = setting(part, default)
        if name.isdigit():
            name = "GP" + name
        pin = getattr(board, name, None)
        if not isinstance(pin, Pin):
            raise SetupError(f"No pin {name}. Fix {_PREFIX}{part} in settings.toml.")
        if pin in self._parts:
            raise SetupError(f"{name} is both {self._parts[pin]} and {part}. Fix settings.toml.")
        self._parts[pin] = part
        return pin
