"""Keys that come as characters: from a terminal, a USB keyboard or a Cardputer's own."""

import pytest

from boards.test_buttons import BITS
from simulator.rig import find, running


def typed(buttons):
    """Over a few frames, since Esc is told from an arrow by a frame with nothing after it."""
    return [key for _ in range(3) for key in iter(buttons.poll, 0)]


@pytest.mark.parametrize("board_id", ["adafruit_fruit_jam", "m5stack_cardputer"])
def test_each_key_is_reported_once_and_never_held(board_id):
    with running(board_id) as device:
        buttons = find(device).buttons
        for key in device.model.keys:
            device.down(key)
            assert (typed(buttons), buttons.held) == ([BITS[key]], 0)
            device.up(key)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("\x1b[A\x1b[B\x1b[C\x1b[D", "up down right left"),
        ("\x1bOA\x1b[1;5C", "up right"),
        ("wasdWASD", "up left down right " * 2),
        ("\r zx", "a a a b"),
        ("pu\b\x7fhr", "start select select select hint redo"),
        ("\x1b", "b"),
        ("\x1b\x1b\x1b[Ah", "b b up hint"),
        ("\x1b[3~\x1b[H\x1bOP\x1b[15~", ""),  # Delete, Home, F1 and F5
        ("q1\t\u00e9\u0436", ""),
    ],
)
def test_what_a_terminal_sends(text, keys):
    with running("adafruit_fruit_jam") as device:
        buttons = find(device).buttons
        device.type(text)
        assert typed(buttons) == [BITS[key] for key in keys.split()]


def test_an_arrow_that_is_split_between_frames_is_no_esc():
    with running("adafruit_fruit_jam") as device:
        buttons = find(device).buttons
        for piece, key in (("\x1b", 0), ("[", 0), ("A", BITS["up"])):
            device.type(piece)
            assert buttons.poll() == key


def test_a_cardputers_keyboard_is_taken_back_from_the_last_program():
    with running("m5stack_cardputer") as device:
        device.load("cardputer_keyboard").detach_serial()
        buttons = find(device).buttons
        device.tap("a")
        assert typed(buttons) == [BITS["a"]]


def test_a_cardputer_whose_circuitpython_scans_no_keys_says_so():
    with running("m5stack_cardputer") as device:
        del device.load("cardputer_keyboard").attach_serial
        device.load("sys").implementation.version = (9, 1, 0)
        assert find(device).buttons
        device.load("sys").implementation.version = (9, 0, 5)
        error = device.load("pocketlines_boards.handheld").SetupError
        with pytest.raises(error, match=r"needs CircuitPython 9\.1"):
            find(device)
