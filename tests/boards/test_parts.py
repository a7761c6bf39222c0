"""Speakers, batteries and the choice of a board."""

import pytest

from pocketlines_sim.build.contents import BOARDS
from simulator.rig import find, running


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_speaker_starts_silent_holds_its_pitch_and_grows_louder(board_id):
    with running(board_id) as device:
        speaker = find(device).speaker
        assert not device.tones
        for volume in range(1, 5):
            speaker.tone(440, volume)
        speaker.rest()
        assert [tone.hertz for tone in device.tones] == [440, 440, 440, 440, 0]
        levels = [tone.level for tone in device.tones[:4]]
        assert levels == sorted(set(levels))
        assert device.tones[0].channels == (2 if board_id == "pygamer" else 1)


@pytest.mark.parametrize(
    ("board_id", "volts", "percent"),
    [
        ("pygamer", 4.3, 100),
        ("pygamer", 3.75, 50),
        ("pybadge", 3.75, 50),
        ("pybadge", 3.0, 0),
        ("pimoroni_picosystem", 3.45, 50),
        ("pimoroni_picosystem", 2.8, 0),
    ],
)
def test_a_battery_gives_its_charge(board_id, volts, percent):
    with running(board_id) as device:
        device.battery_volts = volts
        assert find(device).battery.percent() == pytest.approx(percent, abs=1)


def test_an_unknown_board_is_told_how_to_add_itself():
    with running() as device:
        device.load("board").board_id = "meowbit_v121"
        error = device.load("pocketlines_boards.handheld").SetupError
        with pytest.raises(error, match=r"meowbit_v121\.py: see docs/adding-a-board\.md"):
            find(device)
