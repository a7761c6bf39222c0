import pytest

from pocketlines_sim.hardware.power import PowerCut
from simulator.rig import running

BLANK = b"\xff"


def test_a_samd_erases_for_every_write_even_of_the_same_byte():
    with running("pygamer", nvm=b"abc") as device:
        nvm = device.load("microcontroller").nvm
        nvm[0] = ord("a")
        nvm[4096:4098] = b"hi"
        assert device.nvm.erases == 2
        assert device.nvm.image() == (b"abc".ljust(4096, BLANK) + b"hi").ljust(8192, BLANK)


def test_an_rp2040_erases_only_to_write_over_something():
    with running("pimoroni_picosystem", nvm=b"abc") as device:
        nvm = device.load("microcontroller").nvm
        nvm[250:260] = bytes(10)
        assert (device.nvm.erases, device.nvm.steps) == (0, 2)
        nvm[0:1] = b"x"
        assert (device.nvm.erases, device.nvm.steps) == (1, 2 + 1 + 16)
        assert (len(nvm), nvm[0:3], nvm[259]) == (4096, b"xbc", 0)


@pytest.mark.parametrize("pages", [0, 1, 9, 15])
def test_a_cut_loses_the_rest_of_the_block_and_all_later_writes(pages):
    with running("pygamer", nvm=bytes(8192)) as device:
        nvm = device.load("microcontroller").nvm
        device.nvm.cut_after(1 + pages)
        for _ in range(2):
            with pytest.raises(PowerCut):
                nvm[0] = 0
        assert device.nvm.image() == bytes(512 * pages).ljust(8192, BLANK)


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("nvm[0:4] = b'abc'", ValueError),
        ("nvm[0:2] = [1, 2]", NotImplementedError),
        ("nvm[0] = 256", ValueError),
        ("nvm[8192]", IndexError),
        ("memoryview(nvm)", TypeError),
        ("nvm.find", AttributeError),
    ],
)
def test_what_is_refused(statement, error):
    with running() as device, pytest.raises(error):
        exec(statement, {"nvm": device.load("microcontroller").nvm})
