"""`busio` and `sdcardio`."""

import errno
from functools import partial

from pocketlines_sim.emulator.fault import HardFault
from pocketlines_sim.emulator.machine import Pin
from pocketlines_sim.emulator.models import SAMD51
from pocketlines_sim.emulator.panels import OledPanel
from pocketlines_sim.emulator.pins import Peripheral
from pocketlines_sim.emulator.sound import Codec


class _Bus(Peripheral):
    _locked = False

    def try_lock(self) -> bool:
        self._require_alive()
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._locked = False

    def _require_lock(self) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")


class I2C(_Bus):
    """An RP2's. Its pins come in fours: SDA and SCL of one controller, then of the other."""

    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        self._require_free(scl, sda)
        parts = [self._machine.part_on(pin) for pin in (sda, scl)]
        if parts != ["codec_sda", "codec_scl"]:
            places = [int(pin._name.removeprefix("GP")) % 4 for pin in (sda, scl)]
            if places not in ([0, 1], [2, 3]):
                raise ValueError("Invalid pins")
            if parts != ["sda", "scl"]:
                raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._claim(scl, sda)

    def scan(self) -> list[int]:
        self._require_lock()
        return list(self._devices())

    def writeto(self, address: int, buffer: bytes) -> None:
        self._require_lock()
        device = self._devices().get(address)
        if not device:
            raise OSError(errno.ENODEV, "No such device")
        device.receive(buffer)

    def _devices(self) -> dict[int, OledPanel | Codec]:
        parts = (self._machine.codec, self._machine.panel)
        return {
            part.address: part
            for part in parts
            if isinstance(part, OledPanel | Codec) and part.address
        }


class SPI(_Bus):
    """Of a card's protocol it knows only the reset, which shows that one is in."""

    _CARD_RESET = bytes.fromhex("400000000095")
    _CARD_IDLE = b"\xff\x01"
    _FASTEST_WAKING_HERTZ = 400_000
    _DMA_BYTES = 16  # on a SAMD51
    _hertz = 1_000_000
    _reply = b""

    def __init__(self, clock: Pin, MOSI: Pin, MISO: Pin | None = None) -> None:  # noqa: N803
        machine = self._machine
        self._pins = (clock, MOSI, MISO) if MISO else (clock, MOSI)
        self._claim(*self._pins)
        cards = tuple(machine.pins[name] for name in machine.model.card_bus.split())
        self._reaches_card = self._pins == cards

    def configure(self, *, baudrate: int = 100_000) -> None:
        self._require_lock()
        self._hertz = baudrate

    def write(self, buffer: bytes) -> None:
        self._begin_transfer(buffer)
        machine = self._machine
        selected = self._reaches_card and machine.driven.get("card") is False
        heard = selected and self._hertz <= self._FASTEST_WAKING_HERTZ
        if heard and machine.card and machine.card.inserted and buffer.endswith(self._CARD_RESET):
            self._reply = self._CARD_IDLE

    def readinto(self, buffer: bytearray, *, write_value: int = 0) -> None:
        self._begin_transfer(buffer)
        buffer[:] = self._reply.ljust(len(buffer), b"\xff")[: len(buffer)]
        self._reply = self._reply[len(buffer) :]

    def _begin_transfer(self, buffer: bytes | bytearray) -> None:
        self._require_lock()
        on_a_samd = self._machine.model.chip.platform == SAMD51.platform
        if on_a_samd and self._reaches_card and len(buffer) >= self._DMA_BYTES:
            raise HardFault("a SAMD51 sends this by DMA, which can stall beside the speaker's")


class SDCard(Peripheral):
    _EMPTY_SLOT_MS = 2500  # CircuitPython 10.2 tries five times, for half a second each

    def __init__(self, bus: SPI, cs: Pin, baudrate: int = 8_000_000) -> None:
        machine = self._machine
        if bus._locked:
            raise OSError(errno.EAGAIN, "Resource temporarily unavailable")
        self._claim(cs)
        wired = bus._reaches_card and machine.part_on(cs) == "card"
        if not wired or not (machine.card and machine.card.inserted and machine.card.starts):
            self.deinit()
            machine.clock.now_ms += self._EMPTY_SLOT_MS
            machine.finalisers.append(partial(_finalise_a_failed_driver, bus))
            raise OSError("no SD card")
        self._card = machine.card


def _finalise_a_failed_driver(bus: SPI) -> None:
    """As from CircuitPython 10.1, where it has given up its pin, but not its bus.

    Before 10.3 a locked bus stops it too.
    """
    if not bus._deinited:
        raise HardFault("an SDCard that failed to start drives a null pin as it is collected")
