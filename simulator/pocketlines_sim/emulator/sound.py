"""What a speaker does, and the chip that stands before one."""

from typing import NamedTuple


class Tone(NamedTuple):
    """What the speaker does from `at_ms` on. Silence has 0 for `hertz` and `level`."""

    at_ms: float
    hertz: int
    level: float  # of the loudest that it can make
    channels: int = 1


class Codec:
    """A TLV320DAC3100, which is silent until its registers are set."""

    address = 0x18
    _ON = 0x80
    _PLL_HERTZ = range(80_000_000, 110_000_001)
    _FROM_THE_MASTER_CLOCK = 0x03  # from the bit clock, the PLL never locks

    def __init__(self) -> None:
        self.master_hertz = 0
        self._page = 0
        self._registers: dict[tuple[int, int], int] = {}

    def receive(self, message: bytes) -> None:
        register, value = message
        if register == 0:
            self._page = value
        elif (self._page, register) == (0, 1):
            self._registers.clear()
        else:
            self._registers[self._page, register] = value

    def plays(self, rate: int) -> bool:
        """Whether the speaker is reached, and the clocks divide down to the samples' own rate."""
        get = self._registers.get
        source, scaler, multiplier, first, second, high, low, converters = (
            get((0, register), 0) for register in (4, 5, 6, 11, 12, 13, 14, 63)
        )
        driver, routing, volume, gain = (get((1, register), 0) for register in (32, 35, 38, 42))
        times_10_000 = multiplier * 10_000 + (get((0, 7), 0) << 8 | get((0, 8), 0))
        scaled_hertz = self.master_hertz * (scaler & 0x0F) // (scaler >> 4 & 0x07 or 8)
        pll_hertz = scaled_hertz * times_10_000 // 10_000
        divisor = (first & 0x7F) * (second & 0x7F) * (high << 8 | low)
        powered = scaler & first & second & converters & driver & volume & self._ON
        unmuted = get((0, 64)) == 0 and routing & 0x40 and gain & 0x04
        locked = source == self._FROM_THE_MASTER_CLOCK and pll_hertz in self._PLL_HERTZ
        return bool(powered and unmuted and locked and pll_hertz == rate * divisor)
