import math

import pytest

from pocketlines_sim.emulator.models import KEYS, MODELS
from simulator.rig import find, presses, running

BITS = {key: 1 << bit for bit, key in enumerate(KEYS)}
BOARDS = [board_id for board_id, model in MODELS.items() if model.keys and not model.typed]
CENTRE = 32768


@pytest.mark.parametrize("board_id", BOARDS)
def test_each_key_is_reported_once_and_held_until_it_is_let_go(board_id):
    with running(board_id) as device:
        buttons = find(device).buttons
        assert presses(buttons) == []
        for key in device.model.keys:
            device.down(key)
            assert (presses(buttons), buttons.held) == ([BITS[key]], BITS[key])
            device.up(key)
            assert (presses(buttons), buttons.held) == ([], 0)


@pytest.mark.parametrize("board_id", BOARDS)
def test_presses_made_while_python_is_busy_come_in_order(board_id):
    with running(board_id) as device:
        buttons = find(device).buttons
        device.keys("a b b a")
        assert presses(buttons) == [BITS[key] for key in "abba"]


@pytest.mark.parametrize("board_id", ["pygamer", "pybadge", "pewpew_m4"])
def test_a_release_lost_to_a_full_queue_leaves_no_key_stuck(board_id):
    with running(board_id) as device:
        buttons = find(device).buttons
        device.down("b")
        device.keys("a " * 40)
        assert presses(buttons) == [BITS["b"]] + [BITS["a"]] * 32
        assert buttons.held == BITS["b"]
        device.up("b")
        assert (presses(buttons), buttons.held) == ([], 0)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ([(2240, 384), (-14000, 14000)], []),
        ([(16000, 0), (14000, 0), (16000, 0), (10000, 0), (30000, 0)], ["right"]),
        ([(16000, 0), (8000, 0), (16000, 0)], ["right", "right"]),
        ([(17000, -25000)], ["up"]),
        ([(24000, -25000)], ["up", "right"]),
        ([(24000, -25000), (15000, -25000), (24000, -25000)], ["up", "right"]),
        ([(-25000, 17000), (-17000, 25000), (-3000, 30000)], ["left", "down"]),
        ([(-30000, 0), (30000, 0)], ["left", "right"]),
    ],
    ids=[
        "dead zone",
        "wavering",
        "twice",
        "sloppy",
        "diagonal",
        "wavering diagonal",
        "rolled round",
        "flicked across",
    ],
)
def test_the_stick(path, expected):
    with running("pygamer") as device:
        buttons = find(device).buttons
        seen = []
        for x, y in path:
            device.machine.stick = (CENTRE + x, CENTRE + y)
            seen += presses(buttons)
        assert seen == [BITS[key] for key in expected]


def test_the_stick_goes_diagonally_only_within_eight_degrees_of_a_diagonal():
    with running("pygamer") as device:
        buttons = find(device).buttons
        for degrees in range(360):
            angle = math.radians(degrees)
            x, y = round(30000 * math.cos(angle)), round(30000 * math.sin(angle))
            across, along = BITS["left" if x < 0 else "right"], BITS["up" if y < 0 else "down"]
            straight = across if abs(x) > abs(y) else along
            for place, held in (
                ((x, y), across | along if abs(degrees % 90 - 45) <= 8 else straight),
                ((0, 0), 0),
            ):
                device.machine.stick = (CENTRE + place[0], CENTRE + place[1])
                assert sum(presses(buttons)) == buttons.held == held, degrees
