"""Notes through a TLV320DAC3100, to its speaker and headphone outputs."""

from __future__ import annotations

import time

from pwmio import PWMOut

from pocketlines_boards.i2s import I2s

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C
    from microcontroller import Pin

_RATE = 22050  # the clocks below are for this many samples a second
_MASTER_HERTZ = 15000000  # the bit clock is too unsteady for the PLL, and stops between cues
_HALF = 0x8000
_ADDRESS = 0x18
_SETTLING_SECONDS = 0.01
# Each is a register and its value. The chip needs a moment after each stage.
_RESET = (b"\x00\x00", b"\x01\x01")
_CLOCK = (
    b"\x04\x03",  # the PLL follows the master clock, and drives the rest
    b"\x06\x23",  # times 35
    b"\x07\x1d",  # point 7504, in two bytes
    b"\x08\x50",
    b"\x05\xd1",  # divided by 5, and on
)
_OUTPUTS = (
    b"\x0b\x93",  # divided by 19
    b"\x0c\x81",  # by 1
    b"\x0d\x01",  # and by 256, in two bytes
    b"\x0e\x00",
    b"\x3f\xd4",  # both converters on
    b"\x41\xec",  # at -10 dB
    b"\x42\xec",
    b"\x40\x00",  # and not muted
    b"\x00\x01",  # the second page of registers
    b"\x1f\xd4",  # headphone drivers on
    b"\x20\x86",  # speaker driver on
    b"\x23\x44",  # the converters feed the mixers
    b"\x24\xa8",  # left headphone at -20 dB
    b"\x25\xa8",  # right headphone
    b"\x26\x94",  # speaker at -10 dB
    b"\x28\x34",  # left headphone driver at +6 dB, not muted
    b"\x29\x34",  # right headphone driver
    b"\x2a\x0c",  # speaker driver at +12 dB, not muted
)


class Tlv320(I2s):
    def __init__(self, i2c: I2C, master: Pin, clock: Pin, word_select: Pin, data: Pin) -> None:
        self._master = PWMOut(master, duty_cycle=_HALF, frequency=_MASTER_HERTZ)
        i2c.try_lock()
        for stage in (_RESET, _CLOCK, _OUTPUTS):
            for message in stage:
                i2c.writeto(_ADDRESS, message)
            time.sleep(_SETTLING_SECONDS)
        i2c.unlock()
        super().__init__(clock, word_select, data, _RATE)
