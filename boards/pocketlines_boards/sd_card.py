"""Copies of the save on an SD card, which may be missing, full, or pulled out at any moment."""

from __future__ import annotations

import time

import storage
from sdcardio import SDCard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busio import SPI
    from microcontroller import Pin

_MOUNT = "/sd"
_FILES = ("/sd/pocketlines-1.sav", "/sd/pocketlines-2.sav")
_MOST_BYTES = 4096
# An empty slot can take seconds to time out. If it does, the player isn't kept waiting each time.
_SLOW_SECONDS = 0.3
_SAVES_SKIPPED = 5


class CardSlot:
    """The card is mounted only while it is used, so it can come and go between saves."""

    def __init__(self, spi: SPI, select: Pin) -> None:
        self._spi = spi
        self._select = select
        self._skips = 0

    def read(self) -> list[bytes]:
        copies: list[bytes] = []
        self._mounted(lambda: copies.extend([_load(path) for path in _FILES]))
        return [copy for copy in copies if copy]

    def write(self, frame: bytes) -> None:
        if self._skips:
            self._skips -= 1
        else:
            self._mounted(lambda: _store(frame))

    def _mounted(self, action: Callable[[], None]) -> None:
        started = time.monotonic()
        card = None
        try:
            card = SDCard(self._spi, self._select)
            storage.mount(storage.VfsFat(card), _MOUNT)  # type: ignore[arg-type]
            try:
                action()
            finally:
                storage.umount(_MOUNT)
        except (OSError, RuntimeError):  # the second is for a drive with no /sd folder
            pass
        if card:
            card.deinit()
        elif time.monotonic() - started > _SLOW_SECONDS:
            self._skips = _SAVES_SKIPPED


def _load(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(_MOST_BYTES)
    except OSError:
        return b""


def _store(frame: bytes) -> None:
    # One file is whole while the other is written. A file that was cut short goes first.
    for path in sorted(_FILES, key=lambda path: len(_load(path))):
        with open(path, "wb") as file:
            file.write(frame)
