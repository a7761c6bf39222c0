"""The frame around a save: magic number, version, sequence number and checksum.

The frame itself never changes, so that any release can tell a newer save from a damaged one.
A payload is copied as seldom as can be, since a board's heap has few gaps that large.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ._buffers import Bytes, Image

FORMAT_VERSION = 2
CAPACITY = 4096
PAGE = 256  # a frame starts at a multiple of this

# What a search can find, from worst to best.
NOTHING = 0
DAMAGED = 1
WHOLE = 2

_MAGIC = b"PkLn"
_VERSION = 4
_SEQUENCE = 5
_SEQUENCE_TOP = 0x1F  # of its last byte: a wild one would overflow without long integers
_SIZE = 9  # of the payload
_HEADER_BYTES = 11
_CHECKSUM_BYTES = 4
FRAME_BYTES = _HEADER_BYTES + _CHECKSUM_BYTES  # besides the payload
_ADLER_MODULUS = 65521


def seal(payload: bytes, sequence: int) -> bytes:
    """A frame around the payload."""
    return bytes(seal_parts([payload], sequence))


def seal_parts(parts: Sequence[Bytes], sequence: int) -> bytearray:
    """The same for a payload in pieces, which are copied once."""
    size = sum(map(len, parts))
    frame = bytearray(size + FRAME_BYTES)
    frame[:_VERSION] = _MAGIC
    frame[_VERSION] = FORMAT_VERSION
    frame[_SEQUENCE:_SIZE] = sequence.to_bytes(_SIZE - _SEQUENCE, "little")
    frame[_SIZE:_HEADER_BYTES] = size.to_bytes(_HEADER_BYTES - _SIZE, "little")
    end = _HEADER_BYTES
    for part in parts:
        frame[end : end + len(part)] = part
        end += len(part)
    frame[end:] = _checksum(frame, 0, end)
    return frame


class Frame:
    """What the header at an offset says. The frame's last byte is the one before `end`."""

    def __init__(self, image: Image, offset: int) -> None:
        header = bytearray(image[offset : offset + _HEADER_BYTES])
        header[_SIZE - 1] &= _SEQUENCE_TOP
        self.image = image
        self.offset = offset
        self.version = header[_VERSION]
        self.sequence = int.from_bytes(header[_SEQUENCE:_SIZE], "little")
        self.end = offset + int.from_bytes(header[_SIZE:], "little") + FRAME_BYTES

    def payload(self) -> bytes | bytearray:
        return self.image[self.offset + _HEADER_BYTES : self.end - _CHECKSUM_BYTES]

    def checksum(self) -> bytes:
        return bytes(self.image[self.end - _CHECKSUM_BYTES : self.end])

    def is_whole(self) -> bool:
        if self.end > len(self.image):
            return False
        return self.checksum() == _checksum(self.image, self.offset, self.end - _CHECKSUM_BYTES)


def frames_in(images: Iterable[Image]) -> list[Frame]:
    """All that start like a frame, whole or not, with the newest first."""
    frames: list[Frame] = []
    for image in images:
        for offset in range(0, min(len(image), CAPACITY) - _HEADER_BYTES + 1, PAGE):
            # One wrong byte in the magic number is our save damaged, not another program's.
            if image[offset] == _MAGIC[0] or image[offset + 1] == _MAGIC[1]:
                wrong = [at for at in range(len(_MAGIC)) if image[offset + at] != _MAGIC[at]]
                if len(wrong) <= 1:
                    frames.append(Frame(image, offset))
    return sorted(frames, key=lambda frame: -frame.sequence)


def first_whole(frames: list[Frame]) -> Frame | None:
    for frame in frames:
        if frame.is_whole():
            return frame
    return None


class Newest:
    """The newest whole frame in some images of save memory, or why there is none.

    An image is bytes, or anything that is indexed and sliced like them, as nvm is. What a board
    has logged after the frame is worked into the `payload`, and counted in the `sequence`.
    """

    def __init__(self, images: Iterable[Image]) -> None:
        self.state = NOTHING
        self.version = FORMAT_VERSION
        self.sequence = 0
        self.payload = b""
        for image in images:
            frames = frames_in([image])
            frame = first_whole(frames)
            if frame:
                self._consider(frame)
            elif frames:
                self.state = max(self.state, DAMAGED)

    def _consider(self, frame: Frame) -> None:
        from ._settling import with_log

        payload = bytes(frame.payload())
        logged_bytes = 0
        if frame.version == FORMAT_VERSION:
            payload, logged_bytes = with_log(payload, frame.image, frame.end)
        if self.state != WHOLE or frame.sequence + logged_bytes > self.sequence:
            self.state = WHOLE
            self.version = frame.version
            self.sequence = frame.sequence + logged_bytes
            self.payload = payload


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
