"""The frame around a save: magic number, version, sequence number and checksum.

The frame itself never changes, so that any release can tell a newer save from a damaged one.
A payload is copied as seldom as can be, since a board's heap has few gaps that large.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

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


def seal(payload: bytes, sequence: int) -> bytes:
    """A frame around the payload."""
    header = struct.pack(_HEADER, _MAGIC, FORMAT_VERSION, sequence, len(payload))
    return b"".join((header, payload, _checksum(_runs(header, payload, 0, len(payload)))))


class Newest:
    """The newest whole frame in some images of save memory, or why there is none.

    An image is bytes, or anything that is indexed and sliced like them, as nvm is.
    """

    def __init__(self, images: Iterable[Any]) -> None:
        self.state = NOTHING
        self.version = FORMAT_VERSION
        self.sequence = 0
        self.payload = b""
        for image in images:
            for offset in range(0, min(len(image), CAPACITY) - _HEADER_BYTES + 1, PAGE):
                self._consider(image, offset)

    def _consider(self, image: Any, offset: int) -> None:
        # One wrong byte in the magic number is our save damaged, not another program's.
        if sum(image[offset + at] != _MAGIC[at] for at in range(len(_MAGIC))) > 1:
            return
        self.state = max(self.state, DAMAGED)
        # Only the length is read before the checksum holds: a wild sequence number would
        # overflow on a build without long integers.
        start = offset + _HEADER_BYTES
        header = image[offset:start]
        end = start + (header[-2] | header[-1] << 8)
        checksum = bytes(image[end : end + _CHECKSUM_BYTES])
        if not checksum or checksum != _checksum(_runs(header, image, start, end)):
            return
        _, version, sequence, _ = struct.unpack(_HEADER, header)
        if self.state != WHOLE or sequence > self.sequence:
            self.state = WHOLE
            self.version = version
            self.sequence = sequence
            self.payload = bytes(image[start:end])


def _runs(header: bytes, image: Any, start: int, end: int) -> Iterator[bytes]:
    """What the checksum covers, in runs so short that their sums stay within 30 bits."""
    yield header
    for at in range(start, end, PAGE):
        yield image[at : min(at + PAGE, end)]


def _checksum(runs: Iterable[bytes]) -> bytes:
    """Adler-32, low byte first. Not every build has a checksum, or integers to hold one."""
    low = 1
    high = 0
    for run in runs:
        for byte in run:
            low += byte
            high += low
        low %= _ADLER_MODULUS
        high %= _ADLER_MODULUS
    return struct.pack("<HH", low, high)
