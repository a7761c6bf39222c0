"""`busio` and `sdcardio`."""

import errno

from pocketlines_sim.hardware.panels import OledPanel
from pocketlines_sim.hardware.pins import Peripheral, Pin


class I2C(Peripheral):
    """An RP2040's. Its pins come in fours: SDA and SCL of one controller, then of the other."""

    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        places = [int(pin._name.removeprefix("GP")) % 4 for pin in (sda, scl)]
        if places not in ([0, 1], [2, 3]):
            raise ValueError("Invalid pins")
        if [self._machine.part_on(pin) for pin in (sda, scl)] != ["sda", "scl"]:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._claim(scl, sda)
        self._locked = False

    def try_lock(self) -> bool:
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._locked = False

    def scan(self) -> list[int]:
        self._require_lock()
        return self._addresses()

    def writeto(self, address: int, buffer: bytes) -> None:
        self._require_lock()
        panel = self._machine.panel
        if not isinstance(panel, OledPanel) or address != panel.address:
            raise OSError(errno.ENODEV, "No such device")
        panel.receive(buffer)

    def _addresses(self) -> list[int]:
        panel = self._machine.panel
        return [panel.address] if isinstance(panel, OledPanel) else []

    def _require_lock(self) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")


class SPI:
    """`board.SPI()`, which is only ever handed to `SDCard`."""


class SDCard(Peripheral):
    def __init__(self, bus: SPI, cs: Pin, baudrate: int = 8_000_000) -> None:
        machine = self._machine
        self._claim(cs)
        if machine.part_on(cs) != "card" or not (machine.card and machine.card.inserted):
            self.deinit()
            machine.clock.now_ms += machine.empty_slot_ms
            raise OSError("no SD card")
        self._card = machine.card
