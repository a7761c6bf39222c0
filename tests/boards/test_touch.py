import pytest

from simulator.rig import find, running


@pytest.mark.parametrize("board_id", ["pyportal", "pyportal_titano"])
def test_a_tap_is_reported_once_at_its_pixel(board_id):
    with running(board_id) as device:
        touch = find(device).touch
        width, height = device.model.size
        for pixel in ((0, 0), (width - 1, 0), (7, height - 1), (width // 3, height // 2)):
            device.machine.finger = pixel
            assert [touch.poll() for _ in range(4)] == [True, False, False, False]
            assert (touch.x, touch.y) == pixel
            device.machine.finger = None
            assert not any(touch.poll() for _ in range(3))


@pytest.mark.parametrize(
    ("contact", "taps"), [("..####..", 1), (".##.#..##", 1), (".#...#", 2), ("###...#", 1)]
)
def test_a_bounce_is_no_tap_and_nor_is_a_finger_that_was_down_at_the_start(contact, taps):
    with running("pyportal") as device:
        fingers = [(50, 50) if frame == "#" else None for frame in contact]
        device.machine.finger = fingers[0]
        touch = find(device).touch
        seen = 0
        for device.machine.finger in fingers:
            seen += touch.poll()
        assert seen == taps
