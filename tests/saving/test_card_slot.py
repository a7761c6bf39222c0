import pytest

from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut
from simulator.rig import find, running

OLD, NEW = b"o" * 700, b"n" * 900
STEPS_A_SAVE = 8  # for each of two files: emptying, two blocks, closing


def holding(frame):
    return Card({"pocketlines-1.sav": frame, "pocketlines-2.sav": frame, "notes.txt": b"mine"})


def read_after_restart(card):
    card.inserted = True
    with running(card=card) as device:
        return find(device).card().read()


def test_a_save_goes_to_two_files_and_no_other():
    card = holding(OLD)
    with running(card=card) as device:
        find(device).card().write(NEW)
    assert card.files == holding(NEW).files
    assert card.steps == STEPS_A_SAVE


def test_an_empty_slot_costs_no_time_and_a_card_put_in_later_is_used():
    with running() as device:
        slot = find(device).card()
        started_ms = device.clock.now_ms
        assert slot.read() == []
        slot.write(OLD)
        assert device.clock.now_ms == started_ms
        device.machine.card = Card()
        slot.write(NEW)
        assert slot.read() == [NEW, NEW]


def test_a_card_that_answers_but_fails_to_start_is_passed_over():
    card = holding(OLD)
    card.starts = False
    with running(card=card) as device:
        slot = find(device).card()
        assert slot.read() == []
        assert not slot.write(NEW)
        device.load("gc").collect()  # which is when a failed driver would bring the board down
        card.starts = True
        assert slot.read() == [OLD, OLD]


@pytest.mark.parametrize("steps", range(STEPS_A_SAVE))
def test_power_cuts_in_two_saves_running_leave_a_whole_copy(steps):
    card = holding(OLD)
    for cut in (steps, 1):
        with running(card=card) as device:
            card.cut_after(cut)
            with pytest.raises(PowerCut):
                find(device).card().write(NEW)
        copies = read_after_restart(card)
        assert copies and set(copies) <= {OLD, NEW}


@pytest.mark.parametrize("steps", range(STEPS_A_SAVE))
def test_a_card_pulled_out_keeps_a_whole_copy_and_works_when_put_back(steps):
    card = holding(OLD)
    with running(card=card) as device:
        slot = find(device).card()
        card.pull_after(steps)
        slot.write(NEW)
        assert {OLD, NEW} & set(read_after_restart(card))
        slot.write(NEW)
        assert slot.read() == [NEW, NEW]


def test_a_full_card_keeps_its_old_copy():
    card = holding(OLD)
    card.capacity = sum(map(len, card.files.values()))
    with running(card=card) as device:
        slot = find(device).card()
        slot.write(NEW)
        slot.write(NEW * 2)
        assert OLD in slot.read()
