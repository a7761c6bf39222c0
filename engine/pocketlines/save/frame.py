"""The frame around a save: magic number, version, sequence number and checksum.

The frame itself never changes, so that any release can tell a newer save from a damaged one.
A payload is copied as seldom as can be, since a board's heap has few gaps that large.
"""

from __future__ import annotations

from ..fields import BRIEF_FILE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .buffers import Bytes, Image

FORMAT_VERSION = 3
CAPACITY = 4096  # for a frame and the log that follows it
PAGE = 256  # in nvm, a frame starts at a multiple of this
ERASE_BYTES = 4096  # what a write to the drive can take with it

_MAGIC = b"PkLn"
_VERSION = 4
_SEQUENCE = 5
_SEQUENCE_TOP = 0x1F  # of its last byte: a wild one would overflow without long integers
_SIZE = 9  # of the payload
HEADER_BYTES = 11
CHECKSUM_BYTES = 4
FRAME_BYTES = HEADER_BYTES + CHECKSUM_BYTES  # besides the payload
_ADLER_MODULUS = 65521


def seal(parts: Sequence[Bytes], sequence: int) -> bytearray:
    """A frame around a payload, whose pieces are copied once."""
    size = sum(map(len, parts))
    frame = bytearray(size + FRAME_BYTES)
    frame[:_VERSION] = _MAGIC
    frame[_VERSION] = FORMAT_VERSION
    frame[_SEQUENCE:_SIZE] = sequence.to_bytes(_SIZE - _SEQUENCE, "little")
    frame[_SIZE:HEADER_BYTES] = size.to_bytes(HEADER_BYTES - _SIZE, "little")
    end = HEADER_BYTES
    for part in parts:
        frame[end : end + len(part)] = part
        end += len(part)
    frame[end:] = _checksum(frame, 0, end)
    return frame


class Frame:
    """What the header at an offset says. The frame's last byte is the one before `end`."""

    def __init__(self, image: Image, offset: int) -> None:
        header = bytearray(image[offset : offset + HEADER_BYTES])
        header[_SIZE - 1] &= _SEQUENCE_TOP
        self.image = image
        self.offset = offset
        self.version = header[_VERSION]
        self.sequence = int.from_bytes(header[_SEQUENCE:_SIZE], "little")
        self.end = offset + int.from_bytes(header[_SIZE:], "little") + FRAME_BYTES

    def payload(self) -> bytes | bytearray:
        return self.image[self.offset + HEADER_BYTES : self.end - CHECKSUM_BYTES]

    def checksum(self) -> bytes:
        return bytes(self.image[self.end - CHECKSUM_BYTES : self.end])

    def is_whole(self) -> bool:
        if self.end > len(self.image):
            return False
        return self.checksum() == _checksum(self.image, self.offset, self.end - CHECKSUM_BYTES)


def frames_in(image: Image) -> list[Frame]:
    """All that start like a frame in nvm or a small file, whole or not."""
    return _frames_at(image, range(0, min(len(image), CAPACITY) - HEADER_BYTES + 1, PAGE))


def copies_in(file: Image) -> list[Frame]:
    """Likewise in the drive's file."""
    return _frames_at(file, copy_offsets(len(file)))


def copy_offsets(file_bytes: int) -> tuple[int, int]:
    """Where that file has its two copies: an erase away from each other, and from its ends."""
    apart = 2 * ERASE_BYTES if file_bytes == BRIEF_FILE_BYTES else ERASE_BYTES
    return apart, 3 * apart


def newest_whole(frames: Iterable[Frame]) -> Frame | None:
    """Of two with one sequence number, the one in nvm. Only as many are checked as need be."""
    for frame in sorted(frames, key=lambda frame: (-frame.sequence, frame.offset)):
        if frame.is_whole():
            return frame
    return None


def _frames_at(image: Image, offsets: Iterable[int]) -> list[Frame]:
    frames = []
    for offset in offsets:
        start = image[offset : offset + len(_MAGIC)]
        # One wrong byte in the magic number is our save damaged, not another program's.
        if start[0] == _MAGIC[0] or start[1] == _MAGIC[1]:
            wrong = [at for at in range(len(_MAGIC)) if start[at] != _MAGIC[at]]
            if len(wrong) <= 1:
                frames.append(Frame(image, offset))
    return frames


def _checksum(image: Image, start: int, end: int) -> bytes:
    """Adler-32, low byte first. Not every build has a checksum, or integers to hold one."""
    low = 1
    high = 0
    for at in range(start, end, PAGE):  # in runs so short that their sums stay within 30 bits
        for byte in image[at : min(at + PAGE, end)]:
            low += byte
            high += low
        low %= _ADLER_MODULUS
        high %= _ADLER_MODULUS
    return low.to_bytes(2, "little") + high.to_bytes(2, "little")
