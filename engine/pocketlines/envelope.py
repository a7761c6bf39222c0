"""The frame around a save: magic number, version, sequence number and checksum.

The frame itself never changes, so that any release can tell a newer save from a damaged one.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FORMAT_VERSION = 1
CAPACITY = 4096
PAGE = 256  # a frame starts at a multiple of this

# What a search can find, from worst to best.
NOTHING = 0
DAMAGED = 1
WHOLE = 2

_MAGIC = b"PkLn"
_HEADER = "<4sBIH"  # magic, version, sequence, bytes of payload
_HEADER_BYTES = 11
_CHECKSUM_BYTES = 4
_ADLER_MODULUS = 65521
_ADLER_RUN = 1024  # bytes that can be summed without passing 30 bits


def seal(payload: bytes, sequence: int) -> bytes:
    """A frame around the payload."""
    frame = struct.pack(_HEADER, _MAGIC, FORMAT_VERSION, sequence, len(payload)) + payload
    return frame + _checksum(frame)


class Newest:
    """The newest whole frame in some images of save memory, or why there is none."""

    def __init__(self, images: Sequence[bytes | bytearray]) -> None:
        self.state = NOTHING
        self.version = FORMAT_VERSION
        self.sequence = 0
        self.payload = b""
        for image in images:
            for offset in range(0, min(len(image), CAPACITY) - _HEADER_BYTES + 1, PAGE):
                self._consider(image, offset)

    def _consider(self, image: bytes | bytearray, offset: int) -> None:
        # One wrong byte in the magic number is our save damaged, not another program's.
        if sum(image[offset + at] != _MAGIC[at] for at in range(len(_MAGIC))) > 1:
            return
        self.state = max(self.state, DAMAGED)
        # Only the length is read before the checksum holds: a wild sequence number would
        # overflow on a build without long integers.
        start = offset + _HEADER_BYTES
        end = start + (image[start - 2] | image[start - 1] << 8)
        if bytes(image[end : end + _CHECKSUM_BYTES]) != _checksum(image[offset:end]):
            return
        _, version, sequence, _ = struct.unpack_from(_HEADER, image, offset)
        if self.state != WHOLE or sequence > self.sequence:
            self.state = WHOLE
            self.version = version
            self.sequence = sequence
            self.payload = bytes(image[start:end])


def _checksum(data: bytes | bytearray) -> bytes:
    """Adler-32, low byte first. Not every build has a checksum, or integers to hold one."""
    low = 1
    high = 0
    for start in range(0, len(data), _ADLER_RUN):
        for byte in data[start : start + _ADLER_RUN]:
            low += byte
            high += low
        low %= _ADLER_MODULUS
        high %= _ADLER_MODULUS
    return struct.pack("<HH", low, high)
