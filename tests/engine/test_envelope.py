"""The frame around a save gives back a whole payload or none."""

import random
import struct
import zlib

import pytest

from pocketlines.envelope import CAPACITY, DAMAGED, NOTHING, PAGE, WHOLE, Newest, seal

FRAME_BYTES = 15
PAYLOAD = random.Random(0).randbytes(600)


def flash(*frames):
    """Erased memory with frames written to it, each from the start of a page."""
    pages = b"".join(frame + b"\xff" * (-len(frame) % PAGE) for frame in frames)
    return bytearray(pages.ljust(CAPACITY, b"\xff"))


@pytest.mark.parametrize("payload", [b"", PAYLOAD, b"\xff" * (CAPACITY - FRAME_BYTES)], ids=len)
def test_the_frame_is_as_documented(payload):
    frame = b"PkLn\x02" + struct.pack("<IH", 70000, len(payload)) + payload
    frame += struct.pack("<I", zlib.adler32(frame))
    assert seal(payload, 70000) == frame
    found = Newest([flash(frame)])
    assert (found.state, found.sequence, found.payload) == (WHOLE, 70000, payload)


@pytest.mark.parametrize("flipped", [0x01, 0x80, 0xFF])
def test_damage_to_any_byte_is_noticed(flipped):
    frame = seal(PAYLOAD, 1)
    for offset in range(len(frame)):
        image = flash(frame)
        image[offset] ^= flipped
        found = Newest([image])
        assert (found.state, found.payload) == (DAMAGED, b""), offset


def test_damage_to_any_byte_of_a_newer_frame_leaves_the_older():
    old, new = seal(b"old", 1), seal(PAYLOAD, 2)
    for offset in range(len(new)):
        image = flash(old, new)
        image[PAGE + offset] ^= 0x10
        assert Newest([image]).payload == b"old", offset


def test_a_frame_cut_short_is_never_whole():
    frame = seal(PAYLOAD, 1)
    for length in range(len(frame)):
        assert Newest([frame[:length]]).state != WHOLE  # a file
        assert Newest([flash(frame[:length])]).state == (DAMAGED if length > 2 else NOTHING)


def test_the_newest_frame_wins_wherever_it_is():
    first, second, third = (seal(b"%d" % number, number) for number in (1, 2, 3))
    for images in (
        [flash(first, second, third)],
        [flash(third, first)],
        [flash(first, second), third],
        [flash(third), second],
        [flash(first[:-1]), b"", third],
    ):
        assert Newest(images).payload == b"3"


@pytest.mark.parametrize(
    "image",
    [b"", bytes(8192), b"\xff" * 8192, random.Random(1).randbytes(8192), b"PkLn"],
    ids=["no memory", "zeros", "erased", "noise", "a stub"],
)
def test_blank_memory_and_the_bytes_of_other_programs_are_nothing(image):
    found = Newest([image])
    assert (found.state, found.payload) == (NOTHING, b"")


def test_a_newer_format_is_told_from_damage():
    frame = b"PkLn\x03" + struct.pack("<IH", 1, 3) + b"new"
    found = Newest([frame + struct.pack("<I", zlib.adler32(frame))])
    assert (found.state, found.version) == (WHOLE, 3)
