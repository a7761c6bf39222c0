"""Wakes a TLV320DAC3100, so that it sends I2S to its speaker and headphone outputs."""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C

RATE = 22050  # the clocks below are for this many 16-bit stereo samples a second

_ADDRESS = 0x18
_SETTLING_SECONDS = 0.01
# Each is a register and its value. The chip needs a moment after each stage.
_RESET = (b"\x00\x00", b"\x01\x01")
_CLOCK = (
    b"\x04\x07",  # the PLL follows the bit clock, and drives the rest
    b"\x06\x26",  # times 38
    b"\x05\x94",  # times 4, and on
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


def wake(i2c: I2C) -> None:
    i2c.try_lock()
    for stage in (_RESET, _CLOCK, _OUTPUTS):
        for message in stage:
            i2c.writeto(_ADDRESS, message)
        time.sleep(_SETTLING_SECONDS)
    i2c.unlock()
