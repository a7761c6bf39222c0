"""Speakers and batteries."""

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


@pytest.mark.parametrize("board_id", BOARDS)
def test_between_cues_no_samples_stream_and_the_amplifier_is_off(board_id):
    with running(board_id) as device:
        machine = device.machine
        speaker = find(device).speaker
        for _ in range(2):
            assert not machine.streaming and not machine.driven.get("amplifier")
            speaker.tone(165, 4)
            assert device.tones[-1].hertz == 165
            speaker.rest()


@pytest.mark.parametrize(
    ("board_id", "volts", "percent"),
    [
        ("pygamer", 4.3, 100),
        ("pygamer", 3.75, 50),
        ("pybadge", 3.75, 50),
        ("pybadge", 3.0, 0),
        ("pimoroni_picosystem", 3.75, 50),
        ("pimoroni_picosystem", 3.47, 10),
        ("pimoroni_picosystem", 3.4, 0),
    ],
)
def test_a_battery_gives_its_charge(board_id, volts, percent):
    with running(board_id) as device:
        device.battery_volts = volts
        assert find(device).battery.percent() == pytest.approx(percent, abs=1)


def test_there_is_no_charge_until_a_test_fits_a_battery():
    with running() as device:
        assert (
            find(device).battery.percent() == device.load("pocketlines_boards.handheld").NO_BATTERY
        )


def test_a_cardputer_plays_the_short_notes_whole():
    primed_samples = 768  # all that CircuitPython 10.2 puts in an ESP32's queue at `play`
    with running("m5stack_cardputer") as device:
        rate = find(device).speaker._synthesizer.sample_rate
        short_ms = device.load("pocketlines_ui.system.sound").COMPLETE[1]
    assert 1000 * primed_samples / rate >= short_ms
