"""The card is a backup. On a computer, it also keeps the last seconds."""

import pytest

from firmware.player import dealt, image, random_game
from pocketlines_sim import saves
from pocketlines_sim.hardware.card import Card
from saving.sitting import ESP32, SAMD51, resumed, sitting

MOVES = random_game("lines")
START = image(dealt("lines", 7, MOVES[:3]))


def go_on(stored, card, moves=1, quitting=True, computer=True):
    """Make the next moves of the game. Returns the memory."""
    with sitting(SAMD51, stored, card, computer) as now:
        assert not now.trouble
        history = now.open("lines").history
        for move in MOVES[history.index :][:moves]:
            now.move(move)
            now.wait(15_000)
        if quitting:
            now.autosave.put_down()
    return now.device.memory()


def made(stored, card=None, board=SAMD51):
    return len(resumed(board, stored, "lines", card).history.made())


def test_its_files_are_named_by_the_uid_and_another_handhelds_are_left_alone():
    theirs = {"pocketlines-AB12-1.sav": image(dealt("lines", 9))}
    card = Card(theirs)
    assert resumed(SAMD51, b"", "lines", card) is None
    go_on(START, card, computer=False)
    ours = [f"pocketlines-000102030405060708090A0B0C0D0E0F-{number}.sav" for number in (1, 2)]
    assert card.files.keys() == {*ours, *theirs} and theirs.items() <= card.files.items()
    assert saves.match_in(saves.read(card.files[ours[0]]), "lines").history.index == 4


@pytest.mark.parametrize(("board", "idle"), [(SAMD51, True), (SAMD51, False), (ESP32, True)])
def test_on_a_computer_a_move_is_on_it_within_fifteen_seconds_with_no_erase_or_mount(board, idle):
    card = Card()
    with sitting(board, START, card) as now:
        del now.device.load("storage").mount
        now.open("lines")
        for count in (4, 5):
            now.move(MOVES[count - 1])
            assert now.status == "Saving..."
            now.wait(15_000, idle)
            assert now.status == "Safe to switch off"
            assert made(START, Card(card.files), board) == count
        assert now.nvm.erases == 0


def test_a_card_that_is_ahead_mends_the_handheld():
    card = Card()
    memory = go_on(START, card, 2, quitting=False)
    assert made(memory) == 3
    for stored in (memory, b"", START[:-1]):
        with sitting(SAMD51, stored, Card(card.files)) as now:
            assert not now.trouble
        assert made(now.nvm.image()) == 5


@pytest.mark.parametrize("computer", [True, False])
def test_a_card_that_was_left_out_takes_no_move_back(computer):
    card = Card()
    memory = go_on(START, card, 4, quitting=not computer, computer=computer)
    memory = go_on(memory, None, 5, computer=computer)
    assert made(b"", Card(card.files)) < made(memory) == made(memory, card)


@pytest.mark.parametrize("fault", ["full", *range(6)])
def test_a_full_or_pulled_card_harms_nothing(fault):
    card = Card()
    memory = go_on(START, card)
    if fault == "full":
        card.capacity = 10
    else:
        card.pull_after(fault)
    with sitting(SAMD51, memory, card) as now:
        now.open("lines")
        now.move(MOVES[4])
        now.wait(15_000)
        assert now.status == "Saving..."
        now.rest()
    card.inserted = True
    assert made(now.device.memory(), card) == 5


def test_a_card_put_in_during_play_is_noticed_at_the_next_whole_save():
    card = Card()
    card.inserted = False
    with sitting(SAMD51, START, card) as now:
        now.open("lines")
        card.inserted = True
        now.move(MOVES[3])
        now.rest()
    assert made(b"", card) == 4
