import pytest

from pocketlines_sim.emulator.fault import HardFault
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut
from simulator.rig import find, running

OLD, NEW = b"o" * 700, b"n" * 900
STEPS_A_SAVE = 8  # for each of two files: emptying, two blocks, closing


def holding(frame):
    return Card({"save-1.sav": frame, "save-2.sav": frame, "notes.txt": b"mine"})


def read(make_slot):
    with make_slot() as slot:
        return slot.read("save")


def write(make_slot, frame):
    with make_slot() as slot:
        return slot.write("save", frame)


def read_after_restart(card):
    card.inserted = True
    with running(card=card) as device:
        return read(find(device).card)


def test_a_save_goes_to_two_files_and_no_other():
    card = holding(OLD)
    with running(card=card) as device:
        assert write(find(device).card, NEW)
    assert card.files == holding(NEW).files
    assert card.steps == STEPS_A_SAVE


def test_an_empty_slot_costs_no_time_and_a_card_put_in_later_is_used():
    with running() as device:
        slot = find(device).card
        started_ms = device.clock.now_ms
        assert read(slot) == [] and not write(slot, OLD)
        assert device.clock.now_ms == started_ms
        device.machine.card = Card()
        write(slot, NEW)
        assert read(slot) == [NEW, NEW]


@pytest.mark.parametrize(
    "board", ["pygamer", "pyportal", "seeeduino_wio_terminal", "m5stack_cardputer", "shared"]
)
def test_a_card_that_answers_but_fails_to_start_is_passed_over(board):
    card = holding(OLD)
    card.starts = False
    with running("pygamer" if board == "shared" else board, card=card) as device:
        pins, driver = device.load("board"), device.load("pocketlines_boards.sd_card")
        slot = find(device).card
        if board == "shared":  # as an owner's board file may have it

            def slot():
                return driver.CardSlot(pins.SPI(), pins.SD_CS)

        assert read(slot) == [] and not write(slot, NEW)
        device.load("gc").collect()  # which is when a failed driver would bring the board down
        card.starts = True
        assert read(slot) == read(slot) == [OLD, OLD]


def test_the_emulated_bus_has_the_faults_that_the_driver_avoids():
    with running() as device:
        pins = device.load("board")
        bus = pins.SPI()
        with pytest.raises(OSError):
            device.load("sdcardio").SDCard(bus, pins.SD_CS)
        bus.try_lock()  # which was enough before CircuitPython 10.3
        with pytest.raises(HardFault, match="collected"):
            device.load("gc").collect()
        bus.readinto(bytearray(15))
        with pytest.raises(HardFault, match="DMA"):
            bus.readinto(bytearray(16))


@pytest.mark.parametrize("steps", range(STEPS_A_SAVE))
def test_power_cuts_in_two_saves_running_leave_a_whole_copy(steps):
    card = holding(OLD)
    for cut in (steps, 1):
        with running(card=card) as device:
            device.cut_after(cut)
            with pytest.raises(PowerCut):
                write(find(device).card, NEW)
        copies = read_after_restart(card)
        assert copies and set(copies) <= {OLD, NEW}


@pytest.mark.parametrize("steps", range(STEPS_A_SAVE))
def test_a_card_pulled_out_keeps_a_whole_copy_and_works_when_put_back(steps):
    card = holding(OLD)
    with running(card=card) as device:
        slot = find(device).card
        card.pull_after(steps)
        write(slot, NEW)
        assert {OLD, NEW} & set(read_after_restart(card))
        write(slot, NEW)
        assert read(slot) == [NEW, NEW]


def test_a_full_card_keeps_its_old_copy():
    card = holding(OLD)
    card.capacity = sum(map(len, card.files.values()))
    with running(card=card) as device:
        slot = find(device).card
        write(slot, NEW)
        write(slot, NEW * 2)
        assert OLD in read(slot)
