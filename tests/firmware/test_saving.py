"""When the save is written, and what a power cut or a bad card can do to it."""

import itertools
import random
from contextlib import suppress

import pytest

from firmware.player import (
    BOARDS,
    GAMES,
    MINUTE,
    dealt,
    image,
    playing,
    random_game,
    switched_on,
)
from models.players import random_move
from pocketlines import envelope
from pocketlines.catalogue import TITLES
from pocketlines.packing import pack
from pocketlines_sim.emulator.flash import ByteArray
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut

MOVES = random_game("lines")
SAFE = "Safe to switch off"


def resumed(board, nvm, card=None):
    """The moves of the game that one press continues, or else what the panel says."""
    with switched_on(board, nvm, card=card) as player:
        if "Continue" not in player.text():
            return player.text()
        player.press("a")
        return player.app.autosave.match.history.made()


@pytest.mark.parametrize("board", BOARDS)
def test_resting_on_pause_saves_once_and_says_so(board):
    with playing(dealt("lines"), board) as player:
        player.move(MOVES[0])
        player.press("b")
        assert SAFE not in player.text() and player.nvm.writes == 0
        player.press("wait:2500")
        assert SAFE in player.text() and player.nvm.writes == 1
        player.press("b left b wait:5000")
        assert SAFE in player.text() and player.nvm.writes == 1
    assert resumed(board, player.nvm.image()) == MOVES[:1]


def test_passing_through_pause_for_a_hint_or_an_undo_does_not_save():
    with playing(dealt("lines", 7, MOVES[:3])) as player:
        player.press("b a wait:5000 b b")
        player.choose("Hint")
        player.wait(5000)
        assert player.nvm.writes == 0


@pytest.mark.parametrize("board", BOARDS)
def test_leaving_saves_and_both_games_are_kept_with_their_histories(board):
    moves = {game: random_game(game)[:4] for game in GAMES}
    with switched_on(board, image(*(dealt(game, 7, moves[game][:3]) for game in GAMES))) as player:
        for game, title in zip(GAMES, TITLES, strict=True):
            player.choose(title, "Continue")
            player.move(moves[game][3])
            player.press("b up a")
    with switched_on(board, player.nvm.image()) as player:
        for game, title in zip(GAMES, TITLES, strict=True):
            player.choose(title, "Continue")
            assert player.app.autosave.match.history.made() == moves[game]
            player.press("b up a")


def test_game_over_saves_at_once():
    moves = random_game("coolline")
    with playing(dealt("coolline", 7, moves[:-1])) as player:
        player.move(moves[-1])
        assert SAFE in player.text()
        assert player.stored().slots[1].scores == [(player.game.score, 7, 0)]


def test_unchanged_data_is_never_written():
    with switched_on() as fresh:
        fresh.choose("Settings")
        fresh.press("right left wait:5000")
        fresh.stop()
    with playing(dealt("lines", 7, MOVES[:3])) as player:
        player.press("b wait:5000 up a wait:5000 a")
        player.wait(6 * MINUTE)
        player.stop()
    assert fresh.nvm.writes == player.nvm.writes == 0


def test_play_saves_at_the_first_idle_moment_after_three_minutes():
    with playing(dealt("lines")) as player:
        player.move(MOVES[0])
        player.tap("right", 3.3 * MINUTE)
        assert player.nvm.erases == 0
        player.wait(1500)
        assert player.nvm.erases == 1


def test_play_saves_after_four_minutes_regardless():
    with playing(dealt("lines")) as player:
        player.move(MOVES[0])
        player.down("right")
        player.wait(3.95 * MINUTE)
        assert player.nvm.erases == 0
        player.wait(0.1 * MINUTE)
        assert player.nvm.erases == 1


def test_an_hour_of_play_costs_at_most_twenty_erases():
    chance = random.Random(1)
    with playing(dealt("lines"), speed=0, volume=0) as player:
        while player.clock.now_ms < 60 * MINUTE:
            player.move(random_move(player.game, chance))
            player.clock.now_ms += 9000
            player.press("wait:20 select")
        assert 15 <= player.nvm.erases <= 20


@pytest.mark.parametrize("board", ["pimoroni_picosystem", "raspberry_pi_pico"])
def test_an_rp2040_appends_until_its_sector_is_full(board):
    with playing(dealt("lines"), board, speed=0) as player:
        for count, move in enumerate(MOVES[:20], 1):
            player.move(move)
            player.press("b wait:2100 b")
            assert player.stored().slots[0].match == pack(player.app.autosave.match)
            assert (player.nvm.writes, player.nvm.erases) == (count, count // 16)


@pytest.mark.parametrize("board", BOARDS)
def test_a_small_save_asks_for_no_large_block(board, monkeypatch):
    """A board's heap may have plenty free, and no 4 KB of it in one piece."""
    sizes = []
    read, write = ByteArray.__getitem__, ByteArray.__setitem__

    def reading(nvm, index):
        value = read(nvm, index)
        sizes.append(1 if isinstance(value, int) else len(value))
        return value

    def writing(nvm, index, value):
        sizes.append(0 if value is player.app.handheld.sector else len(value))
        write(nvm, index, value)

    monkeypatch.setattr(ByteArray, "__getitem__", reading)
    monkeypatch.setattr(ByteArray, "__setitem__", writing)
    with switched_on(board, image(dealt("lines")).ljust(4096, b"\0")) as player:
        player.press("a")
        player.move(MOVES[0])
        player.press("b wait:2500")
        assert player.nvm.erases == 1 and max(sizes) <= envelope.PAGE


def test_a_last_save_that_fails_does_not_turn_a_stop_into_a_crash():
    def fail():
        raise ImportError("half copied")

    with switched_on() as player:
        player.app.save = fail
        player.stop()
    assert "could not be saved" in player.console


def save_with_a_fault(board, nvm, card, arm):
    """Make the fourth move and rest on pause. Returns nvm, and whether the save got through."""
    with switched_on(board, nvm, card=card) as player:
        player.press("a")
        player.move(MOVES[3])
        arm(player)
        with suppress(PowerCut):
            player.keys("b wait:2500")
        survived = player.running
    return player.nvm.image(), survived


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("full", [False, True])
def test_a_power_cut_at_every_step_leaves_old_or_new_or_a_clean_start(board, full):
    nvm = image(dealt("lines", 7, MOVES[:3]), speed=0).ljust(4096, b"\0" if full else b"\xff")
    outcomes = []
    for steps in itertools.count():
        after, survived = save_with_a_fault(
            board, nvm, None, lambda player, steps=steps: player.nvm.cut_after(steps)
        )
        outcomes.append(resumed(board, after))
        if survived:
            break
    assert outcomes[0] == MOVES[:3] and outcomes[-1] == MOVES[:4]
    lost = [outcome for outcome in outcomes if outcome not in (MOVES[:3], MOVES[:4])]
    assert all("damaged" in text or "No saved games" in text for text in lost)
    if "pico" in board and not full:
        assert not lost


@pytest.mark.parametrize("store", ["nvm", "card"])
@pytest.mark.parametrize("copies", [0, 2])
def test_with_a_card_no_power_cut_loses_the_game(store, copies):
    nvm = image(dealt("lines", 7, MOVES[:3]), speed=0)
    for steps in itertools.count():
        card = Card({f"pocketlines-{copy + 1}.sav": nvm for copy in range(copies)})

        def arm(player, card=card, steps=steps):
            (card if store == "card" else player.nvm).cut_after(steps)

        after, survived = save_with_a_fault("pygamer", nvm, card, arm)
        assert resumed("pygamer", after, card) in (MOVES[:3], MOVES[:4])
        if survived:
            break
    assert steps > 3


def test_the_newest_whole_copy_wins_and_mends_nvm():
    old = image(dealt("lines", 7, MOVES[:3]), speed=0)
    card = Card()
    new, _ = save_with_a_fault("pygamer", old, card, lambda player: None)
    assert resumed("pygamer", new, Card(dict.fromkeys(card.files, old))) == MOVES[:4]
    with switched_on(nvm=old[:-1], card=card) as player:
        assert "damaged" not in player.text()
        player.wait(2500)
    assert resumed("pygamer", player.nvm.image()) == MOVES[:4]


@pytest.mark.parametrize("fault", ["full", *range(6)])
def test_a_full_or_pulled_card_harms_nothing(fault):
    card = Card(capacity=10) if fault == "full" else Card()
    nvm = image(dealt("lines", 7, MOVES[:3]), speed=0)
    after, survived = save_with_a_fault(
        "pygamer", nvm, card, lambda player: fault == "full" or card.pull_after(fault)
    )
    card.inserted = True
    assert survived and resumed("pygamer", after, card) == MOVES[:4]


def test_damage_to_any_byte_gives_a_message_and_a_clean_start():
    whole = image(dealt("coolline", 7, random_game("coolline")[:2]))
    for at in range(len(whole)):
        damaged = bytearray(whole)
        damaged[at] ^= 1 << at % 8
        assert "damaged" in resumed("pybadge", bytes(damaged))


def test_a_newer_save_is_kept_unless_the_player_erases_it(monkeypatch):
    monkeypatch.setattr(envelope, "FORMAT_VERSION", envelope.FORMAT_VERSION + 1)
    newer = envelope.seal(b"what a later release stores", 5)
    monkeypatch.undo()
    with switched_on(nvm=newer) as player:
        assert "newer" in player.text()
        player.press("b a a b wait:5000")
        assert "Saving is off" in player.text()
        player.stop()
        assert player.nvm.writes == 0
    with switched_on("raspberry_pi_pico", newer) as player:
        player.choose("Erase it", "Lines 98", "New game")
        player.stop()
    assert resumed("raspberry_pi_pico", player.nvm.image()) == []
