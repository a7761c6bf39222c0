"""Copies of the save on an SD card, which may be missing, full, or pulled out at any moment."""

from __future__ import annotations

import gc

from digitalio import DigitalInOut
from sdcardio import SDCard
from storage import VfsFat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from busio import SPI
    from microcontroller import Pin

_FILES = ("/pocketlines-1.sav", "/pocketlines-2.sav")
_MOST_BYTES = 4096
_FROM_END = 2
_NO_SUCH_FILE = 2  # ENOENT

_WAKING_HERTZ = 250000
_IDLE_BUS = 0xFF
_RESET = b"\xff\x40\x00\x00\x00\x00\x95"  # a pause, then command 0 and its checksum
_RESET_DONE = 0x01
_RESET_TRIES = 5
_REPLY_BYTES = 16  # a card answers within eight, and wakes up within ten


class CardSlot:
    """The card is in use only inside `with`, or for one call, so it can come and go between saves.

    It is never mounted: that would need a folder on the drive, and offer the card to a computer.
    """

    def __init__(self, spi: SPI, select: Pin) -> None:
        self._spi = spi
        self._select = select
        self._card: SDCard | None = None
        self._volume: VfsFat | None = None
        self._depth = 0  # of `with` within `with`
        self._sizes: dict[str, int] = {}  # of the files that have been read in this one

    def __enter__(self) -> CardSlot:
        if not self._depth and self._answers():
            try:
                self._card = SDCard(self._spi, self._select)
                self._volume = VfsFat(self._card)
            except OSError:
                # From CircuitPython 10.1, collecting an `SDCard` that failed to start is a hard
                # fault, unless it finds its bus locked.
                self._spi.try_lock()
                gc.collect()
                self._spi.unlock()
        self._depth += 1
        return self

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        if not self._depth and self._card:
            self._sizes = {}
            self._card.deinit()  # or the save that follows a Ctrl-C would find the pin in use
            self._card = self._volume = None

    @property
    def present(self) -> bool:
        return self._volume is not None

    def read(self) -> list[bytes]:
        """The copies that can be read. If one is there and can't be, the card isn't `present`."""
        copies = []
        with self:
            for path in _FILES:
                try:
                    with self._open(path, "rb") as file:
                        # `read` asks the heap for all that it is told to, however short the file.
                        self._sizes[path] = size = file.seek(0, _FROM_END)
                        file.seek(0)
                        copies.append(file.read(min(size, _MOST_BYTES)))
                except OSError as error:
                    if error.errno != _NO_SUCH_FILE:
                        self._volume = None
        return [copy for copy in copies if copy]

    def write(self, frame: bytes | bytearray) -> bool:
        """Returns whether both copies were written."""
        with self:
            if not self._sizes:
                self.read()
            try:
                # One file is whole while the other is written. One that was cut short goes first.
                for path in sorted(_FILES, key=lambda path: self._sizes.get(path, 0)):
                    with self._open(path, "wb") as file:
                        if file.write(frame) != len(frame):
                            return False
            except OSError:
                return False
        return True

    def _open(self, path: str, mode: str) -> BinaryIO:
        if not self._volume:
            raise OSError(_NO_SUCH_FILE)
        return self._volume.open(path, mode)  # type: ignore[func-returns-value, return-value]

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
