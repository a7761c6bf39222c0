"""The emulated drive is as easy to ruin as a real one."""

import pytest

from pocketlines_sim.hardware.power import PowerCut
from simulator.rig import running

SECTOR = b"s" * 512
OPENING = """
import microcontroller, os, storage, supervisor, time
if supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
    storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
    file = open("/POCKETLINES.SAV", "r+b")
    storage.remount("/", readonly=True)
while True:
    time.sleep(0.02)
    exec(globals().pop("command", ""))
"""


def run(device, command):
    device.globals["command"] = command
    device.step()


def write(offset, sectors=1):
    return f"file.seek({offset}); file.write({SECTOR!r} * {sectors}); os.sync()"


@pytest.mark.parametrize(
    ("board", "erases"),
    [("pygamer", 1), ("raspberry_pi_pico", 1), ("m5stack_cardputer", 3), ("pewpew_m4", 3)],
)
def test_sectors_share_an_erase_only_where_the_driver_has_a_cache(board, erases):
    with running(board, OPENING, computer=False) as device:
        run(device, write(8192, 3))
        assert device.machine.circuitpy.erases.total() == erases
        assert device.memory().file[8191 : 8192 + 3 * 512 + 1] == b"\0" + SECTOR * 3 + b"\0"
        assert not device.machine.circuitpy.harm


@pytest.mark.parametrize(("board", "block"), [("pygamer", 4096), ("pewpew_m4", 8192)])
def test_a_cut_takes_the_whole_block_with_the_sector(board, block):
    with running(board, OPENING, computer=False) as device:
        device.cut_after(1)
        with pytest.raises(PowerCut):
            run(device, write(8192))
        assert device.memory().file.count(b"\xff") == block


def test_a_cut_near_the_files_end_takes_another_file():
    with running("pygamer", OPENING, computer=False) as device:
        device.cut_after(1)
        with pytest.raises(PowerCut):
            run(device, write(0))
        assert device.machine.circuitpy.harm == ["another file is damaged"]


@pytest.mark.parametrize(
    "ending", ["file.flush()", "file.close()", "del file", "supervisor.reload()"]
)
def test_letting_go_of_a_written_file_rewrites_the_directory(ending):
    with running("pygamer", OPENING, computer=False) as device:
        run(device, write(8192))
        run(device, ending)
        assert device.machine.circuitpy.harm == ["the directory was rewritten"]


def test_a_cut_in_the_directory_loses_the_drive():
    with running("pygamer", OPENING, computer=False) as device:
        run(device, write(8192))
        device.cut_after(0)
        with pytest.raises(PowerCut):
            run(device, "file.close()")
        assert device.memory().file == b""


def test_a_reset_closes_nothing():
    with running("pygamer", OPENING, computer=False) as device:
        run(device, write(8192))
        run(device, "microcontroller.reset()")
        assert device.machine.resets == 1 and device.running
        assert SECTOR in device.memory().file and not device.machine.circuitpy.harm


def test_a_computer_keeps_the_drive_until_it_ejects_it():
    with running() as device:
        remount = device.load("storage").remount
        device.unplug(eject=False)
        assert not device.load("supervisor").runtime.usb_connected
        with pytest.raises(RuntimeError):
            remount("/", readonly=True)
        device.unplug()
        remount("/", readonly=False)
        assert device.machine.circuitpy.harm == ["a computer would find the drive read-only"]


def test_an_esp32_has_no_nvm_between_the_two_steps_of_a_write():
    with running("m5stack_cardputer", nvm=b"abc") as device:
        device.cut_after(1)
        with pytest.raises(PowerCut):
            device.load("microcontroller").nvm[100] = 1
        assert not any(device.memory().nvm)


def test_an_esp32_needs_8_kb_of_heap_in_one_piece():
    with running("m5stack_cardputer") as device:
        nvm = device.load("microcontroller").nvm
        device.nvm.largest_free_bytes = 8191
        with pytest.raises(MemoryError):
            nvm[0]
        with pytest.raises(MemoryError):
            nvm[0] = 1
