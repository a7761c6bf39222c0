"""Copies of the save on an SD card, which may be missing, full, or pulled out at any moment."""

from __future__ import annotations

import gc

from digitalio import DigitalInOut
from sdcardio import SDCard
from storage import VfsFat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from busio import SPI
    from microcontroller import Pin

_ENDINGS = ("-1.sav", "-2.sav")
_MOST_BYTES = 4096
_FROM_END = 2
_NO_SUCH_FILE = 2  # ENOENT

_WAKING_HERTZ = 250000
_IDLE_BUS = 0xFF
_RESET = b"\xff\x40\x00\x00\x00\x00\x95"  # a pause, then command 0 and its checksum
_RESET_DONE = 0x01
_RESET_TRIES = 5
# A card answers within eight, and wakes up within ten. From 16 on, a SAMD51 would use DMA.
_REPLY_BYTES = 15


class CardSlot:
    """The card is in use only inside `with`, so it can come and go between saves.

    `spi` is a function that makes a new bus, or else a bus that other parts share. The card is
    never mounted: that would need a folder on the drive, and offer the card to a computer.
    """

    def __init__(self, spi: Callable[[], SPI] | SPI, select: Pin) -> None:
        self._source = spi
        self._select = select
        self._spi: SPI | None = None
        self._card: SDCard | None = None
        self._volume: VfsFat | None = None

    def __enter__(self) -> CardSlot:
        try:
            spi = self._spi = self._source() if callable(self._source) else self._source
            if self._answers(spi):
                self._start(spi)
        except ValueError:  # something else has a pin, or a shared bus has been released
            pass
        return self

    def __exit__(self, *_: object) -> None:
        if self._card:
            self._card.deinit()
        if self._spi and callable(self._source):
            self._spi.deinit()
        self._spi = self._card = self._volume = None

    @property
    def present(self) -> bool:
        return self._volume is not None

    def read(self, stem: str) -> list[bytes]:
        """The copies that can be read. If one is there and can't be, the card isn't `present`."""
        copies = []
        for ending in _ENDINGS:
            # `read` asks the heap for all that it is told to, however short the file.
            size = min(self._size(stem + ending), _MOST_BYTES)
            try:
                if size:
                    with self._open(stem + ending, "rb") as file:
                        copies.append(file.read(size))
            except OSError:
                self._volume = None
        return copies

    def write(self, stem: str, frame: bytes | bytearray) -> bool:
        """Returns whether both copies were written."""
        try:
            # One file is whole while the other is written. One that was cut short goes first.
            for name in sorted([stem + ending for ending in _ENDINGS], key=self._size):
                with self._open(name, "wb") as file:
                    if file.write(frame) != len(frame):
                        return False
        except OSError:
            return False
        return True

    def _size(self, name: str) -> int:
        try:
            with self._open(name, "rb") as file:
                return file.seek(0, _FROM_END)
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                self._volume = None
            return 0

    def _open(self, name: str, mode: str) -> BinaryIO:
        if not self._volume:
            raise OSError(_NO_SUCH_FILE)
        return self._volume.open("/" + name, mode)  # type: ignore[func-returns-value, return-value]

    def _start(self, spi: SPI) -> None:
        try:
            self._card = SDCard(spi, self._select)
            self._volume = VfsFat(self._card)
        except OSError:
            if not self._card:
                # From CircuitPython 10.1, collecting an `SDCard` that failed to start is a hard
                # fault, unless its bus has been released. `board.SPI()` would bring that to life.
                spi.deinit()
                gc.collect()

    def _answers(self, spi: SPI) -> bool:
        """Whether a card is there. `SDCard` can take 2.5 seconds to find that there is none."""
        reply = bytearray(_REPLY_BYTES)
        select = DigitalInOut(self._select)
        locked = False
        try:
            locked = spi.try_lock()
            if not locked:
                return False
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
            if locked:
                spi.unlock()
