"""A card keeps the last seconds, and another handheld's never replaces a save unasked."""

import pytest

from firmware.player import dealt, image, random_game, switched_on
from pocketlines import envelope, fields
from pocketlines.save import Save
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut
from saving.sitting import ESP32, SAMD51, cuts, resumed, sitting

MOVES = random_game("lines")
START = image(dealt("lines", 7, MOVES[:3]))
RIVAL = 3


def holding(frame):
    return Card({"pocketlines-1.sav": frame, "pocketlines-2.sav": frame})


def go_on(nvm, card, moves=1, quitting=True, board=SAMD51):
    """Make the next moves of the game. Returns nvm."""
    with sitting(board, nvm, card) as now:
        assert not now.trouble
        history = now.open("lines").history
        for move in MOVES[history.index :][:moves]:
            now.move(move)
            now.wait(15_000)
        if quitting:
            now.autosave.put_down()
    return now.nvm.image()


def made(nvm, card=None, board=SAMD51):
    return len(resumed(board, nvm, "lines", card).history.made())


def trouble(nvm, card):
    files = dict(card.files)
    with sitting(SAMD51, nvm, card) as now:
        if now.trouble:
            assert card.files == files and not now.nvm.writes
        return now.trouble


@pytest.mark.parametrize("board", [SAMD51, ESP32])
@pytest.mark.parametrize("idle", [True, False])
def test_a_move_is_on_the_card_within_fifteen_seconds_with_no_erase_and_no_mount(board, idle):
    card = Card()
    with sitting(board, START, card) as now:
        storage = now.device.load("storage")
        del storage.mount
        now.open("lines")
        for count in (4, 5, 6):
            now.move(MOVES[count - 1])
            assert now.status == "Saving..."
            now.wait(14_500, idle)
            assert now.status == "Safe to switch off"
            assert made(START, Card(card.files), board) == count
        assert now.nvm.erases == 0


def test_a_card_that_is_ahead_mends_nvm():
    card = Card()
    nvm = go_on(START, card, 2, quitting=False)
    assert made(nvm) == 3
    for memory in (nvm, b"", START[:-1]):
        with sitting(SAMD51, memory, card) as now:
            assert not now.trouble
        assert made(now.nvm.image()) == 5


@pytest.mark.parametrize("store", ["nvm", "card"])
@pytest.mark.parametrize("make_card", [Card, lambda: holding(START)])
def test_no_cut_loses_the_game_or_asks_a_question(store, make_card):
    def act(now):
        now.open("lines")
        now.move(MOVES[3])
        now.wait(15_000)
        now.move(MOVES[4])
        now.rest()

    counts = []
    for nvm, card in cuts(SAMD51, START, act, make_card, store):
        with sitting(SAMD51, nvm, card) as now:
            assert not now.trouble
            counts.append(now.open("lines").history.index)
    assert counts == sorted(counts) and counts[0] >= 3 and counts[-1] == 5 and len(counts) > 10


@pytest.mark.parametrize("fault", ["full", *range(6)])
def test_a_full_or_pulled_card_harms_nothing_and_is_still_ours(fault):
    card = holding(START)
    if fault == "full":
        card.capacity = 10
    else:
        card.pull_after(fault)
    with sitting(SAMD51, START, card) as now:
        now.open("lines")
        now.move(MOVES[3])
        now.wait(15_000)
        assert now.status == "Saving..."
        now.rest()
    nvm = go_on(now.nvm.image(), None, 2)
    card.inserted = True
    assert not trouble(nvm, card) and made(nvm, card) == 6


def test_cards_that_were_left_out_are_known_again():
    first, second = Card(), Card()
    nvm = START
    for card in (first, None, None, second, None, None, None, None, None, first, second):
        nvm = go_on(nvm, card)
    assert made(b"", second) == made(nvm) == 14


def test_a_card_that_comes_and_goes_in_one_sitting_is_known_again():
    card = Card()
    with sitting(SAMD51, START, card) as now:
        now.open("lines")
        for move, inserted in zip(MOVES[3:], (True, False, False, True), strict=False):
            card.inserted = inserted
            now.move(move)
            now.wait(15_000)
            now.rest()
        assert not now.autosave.trouble
    assert made(b"", card) == 7


def test_saves_that_have_diverged_are_rivals():
    card = Card()
    nvm = go_on(go_on(START, card), card, 2, quitting=False)
    assert trouble(go_on(nvm, None), card) == RIVAL


def test_a_card_that_another_handheld_chose_to_write_over_is_a_rival_at_home():
    card = Card()
    home = go_on(START, card)
    with switched_on(nvm=THEIRS, card=card) as player:
        player.choose("Keep this one's")
    assert trouble(home, card) == RIVAL


def test_a_strange_card_put_in_during_play_is_not_written_to():
    card = holding(THEIRS)
    card.inserted = False
    with switched_on(nvm=START, card=card) as player:
        player.press("a")
        card.inserted = True
        player.move(MOVES[3])
        player.press("b")
        player.choose("Quit")
        assert player.screen == "Rivals" and card.files == holding(THEIRS).files
    assert made(player.nvm.image()) == 4


def _with(frame, sequence, scores, solved):
    save = Save(envelope.Newest([frame]).payload)
    save.slots[0].scores = scores
    save.settings[fields.SOLVED] = solved
    return envelope.seal(save.pack(), sequence)


OURS = _with(START, 5, [(300, 1, 0), (100, 2, 0)], 0b01)
THEIRS = _with(
    image(dealt("lines", 9), dealt("coolline", 7, random_game("coolline")[:3]), volume=4),
    900,
    [(500, 3, fields.HINTED), (200, 4, 0), (100, 2, 0)],
    0b10,
)
BOTH = [(500, 3, fields.HINTED), (300, 1, 0), (200, 4, 0), (100, 2, 0)]


@pytest.mark.parametrize("board", [SAMD51, "seeeduino_wio_terminal", ESP32])
def test_both_are_shown_and_neither_is_touched_until_the_player_chooses(board):
    card = holding(THEIRS)
    with switched_on(board, OURS, card=card) as player:
        assert player.screen == "Rivals"
        assert "Lines 98 0 0 best 300 200 Cool Line - 225" in " ".join(player.text().split())
        player.press("wait:5000 a")
        assert player.screen == "Title" and not player.nvm.writes
        player.press("a")
        player.move(MOVES[3])
        player.stop()
    assert card.files == holding(THEIRS).files
    assert trouble(player.nvm.image(), card) == RIVAL and made(player.nvm.image(), card) == 4


@pytest.mark.parametrize(("choice", "frame"), [("Keep this", OURS), ("Take the", THEIRS)], ids=str)
def test_the_choice_keeps_both_tables_and_survives_any_cut(choice, frame):
    chosen = Save(envelope.Newest([frame]).payload)
    for store, steps in [("card", step) for step in range(6)] + [("nvm", 0), ("nvm", 1), ("", 0)]:
        card = holding(THEIRS)
        with switched_on(nvm=OURS, card=card) as player:
            if store:
                (card if store == "card" else player.nvm).cut_after(steps)
                with pytest.raises(PowerCut):
                    player.choose(choice)
                card.cut_after(1000)
            else:
                player.choose(choice)
                assert player.screen == "Title"
                assert player.app.settings[fields.VOLUME] == chosen.settings[fields.VOLUME]
        with sitting(SAMD51, player.nvm.image(), card) as now:
            pass
        if now.trouble:  # the cut came before anything was decided
            assert (now.trouble, store) == (RIVAL, "card") and THEIRS in card.files.values()
            assert now.nvm.image().startswith(OURS)
            continue
        save = Save(envelope.Newest([now.nvm.image()]).payload)
        assert [slot.match for slot in save.slots] == [slot.match for slot in chosen.slots]
        assert save.slots[0].scores == BOTH and save.settings[fields.SOLVED] == 0b11


def test_a_card_that_is_changed_before_the_choice_is_not_written_to():
    card = holding(THEIRS)
    with switched_on(nvm=OURS, card=card) as player:
        card.files = holding(START).files
        player.choose("Take the")
        assert card.files == holding(START).files and not player.nvm.writes
