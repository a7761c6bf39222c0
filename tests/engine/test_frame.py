"""The frame around a save gives back a whole payload or none."""

import random
import struct
import zlib

import pytest

from pocketlines.save.frame import CAPACITY, FRAME_BYTES, PAGE, frames_in, newest_whole, seal

PAYLOAD = random.Random(0).randbytes(600)


def flash(*frames):
    """Erased memory with frames written to it, each from the start of a page."""
    pages = b"".join(frame + b"\xff" * (-len(frame) % PAGE) for frame in frames)
    return bytearray(pages.ljust(CAPACITY, b"\xff"))


def newest(*images):
    return newest_whole(frame for image in images for frame in frames_in(image))


@pytest.mark.parametrize("payload", [b"", PAYLOAD, b"\xff" * (CAPACITY - FRAME_BYTES)], ids=len)
def test_the_frame_is_as_documented(payload):
    frame = b"PkLn\x03" + struct.pack("<IH", 70000, len(payload)) + payload
    frame += struct.pack("<I", zlib.adler32(frame))
    assert seal([payload], 70000) == frame
    found = newest(flash(frame))
    assert (found.sequence, found.payload()) == (70000, payload)


@pytest.mark.parametrize("flipped", [0x01, 0x80, 0xFF])
def test_damage_to_any_byte_is_noticed(flipped):
    frame = seal([PAYLOAD], 1)
    for offset in range(len(frame)):
        image = flash(frame)
        image[offset] ^= flipped
        assert frames_in(image) and not newest(image), offset


def test_damage_to_any_byte_of_a_newer_frame_leaves_the_older():
    old, new = seal([b"old"], 1), seal([PAYLOAD], 2)
    for offset in range(len(new)):
        image = flash(old, new)
        image[PAGE + offset] ^= 0x10
        assert newest(image).payload() == b"old", offset


def test_a_frame_cut_short_is_never_whole():
    frame = seal([PAYLOAD], 1)
    for length in range(len(frame)):
        assert not newest(frame[:length], flash(frame[:length]))
        assert bool(frames_in(flash(frame[:length]))) == (length > 2)


def test_the_newest_frame_wins_wherever_it_is():
    first, second, third = (seal([b"%d" % number], number) for number in (1, 2, 3))
    for images in (
        [flash(first, second, third)],
        [flash(third, first)],
        [flash(first, second), third],
        [flash(third), second],
        [flash(first[:-1]), b"", third],
    ):
        assert newest(*images).payload() == b"3"


@pytest.mark.parametrize(
    "image",
    [b"", bytes(8192), b"\xff" * 8192, random.Random(1).randbytes(8192), b"PkLn"],
    ids=["no memory", "zeros", "erased", "noise", "a stub"],
)
def test_blank_memory_and_the_bytes_of_other_programs_are_nothing(image):
    assert frames_in(image) == []


def test_a_newer_format_is_told_from_damage():
    frame = b"PkLn\x04" + struct.pack("<IH", 1, 3) + b"new"
    assert newest(frame + struct.pack("<I", zlib.adler32(frame))).version == 4
