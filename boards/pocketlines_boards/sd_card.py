"""Copies of the save on an SD card, which may be missing, full, or pulled out at any moment."""

from __future__ import annotations

import storage
from digitalio import DigitalInOut
from sdcardio import SDCard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busio import SPI
    from microcontroller import Pin

_MOUNT = "/sd"
_FILES = ("/sd/pocketlines-1.sav", "/sd/pocketlines-2.sav")
_MOST_BYTES = 4096
_FROM_END = 2

_WAKING_HERTZ = 250000
_IDLE_BUS = 0xFF
_RESET = b"\xff\x40\x00\x00\x00\x00\x95"  # a pause, then command 0 and its checksum
_RESET_DONE = 0x01
_RESET_TRIES = 5
_REPLY_BYTES = 16  # a card answers within eight, and wakes up within ten


class CardSlot:
    """The card is mounted only while it is used, so it can come and go between saves."""

    def __init__(self, spi: SPI, select: Pin) -> None:
        self._spi = spi
        self._select = select

    def read(self) -> list[bytes]:
        copies: list[bytes] = []
        self._mounted(lambda: copies.extend([_load(path) for path in _FILES]))
        return [copy for copy in copies if copy]

    def write(self, frame: bytes) -> None:
        self._mounted(lambda: _store(frame))

    def _mounted(self, action: Callable[[], None]) -> None:
        if not self._answers():
            return
        card = None
        try:
            card = SDCard(self._spi, self._select)
            storage.mount(storage.VfsFat(card), _MOUNT)
            try:
                action()
            finally:
                storage.umount(_MOUNT)
        except (OSError, RuntimeError):  # the second is for a drive with no /sd folder
            pass
        finally:  # or the save that follows a Ctrl-C would find the pin in use
            if card:
                card.deinit()

    def _answers(self) -> bool:
        """Whether a card is there. `SDCard` can take 2.5 seconds to find that there is none."""
        spi = self._spi
        reply = bytearray(_REPLY_BYTES)
        if not spi.try_lock():
            return False
        select = DigitalInOut(self._select)
        try:
            spi.configure(baudrate=_WAKING_HERTZ)
            select.switch_to_output(True)
            spi.readinto(reply, write_value=_IDLE_BUS)  # for the clock pulses alone
            select.value = False
            for _ in range(_RESET_TRIES):
                spi.write(_RESET)
                spi.readinto(reply, write_value=_IDLE_BUS)
                if _RESET_DONE in tuple(reply):
                    return True
            return False
        finally:
            select.deinit()
            spi.unlock()


def _load(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(_MOST_BYTES)
    except OSError:
        return b""


def _size(path: str) -> int:
    try:
        with open(path, "rb") as file:
            return file.seek(0, _FROM_END)
    except OSError:
        return 0


def _store(frame: bytes) -> None:
    # One file is whole while the other is written. A file that was cut short goes first.
    for path in sorted(_FILES, key=_size):
        with open(path, "wb") as file:
            file.write(frame)
