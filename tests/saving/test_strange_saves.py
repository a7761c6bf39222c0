"""Saves from a later release, damaged ones, and nonsense that passes the checksum."""

import random
from unittest import mock

import pytest

from command import _run
from firmware.player import GAMES, dealt, image, random_game, switched_on
from pocketlines import fields
from pocketlines.save import frame as frames
from pocketlines.save import log as words
from pocketlines.save.payload import Save
from pocketlines_sim.hardware.card import Card
from saving.sitting import FIXTURES, RP2040, SAMD51, resumed, sitting
from vm import saves
from vm.tape import CARD_FILES

MOVES = random_game("lines")
DAMAGED = 2


def seal(payload, sequence):
    return bytes(frames.seal([payload], sequence))


def payload_of(nvm):
    return bytes(frames.newest_whole(frames.frames_in(nvm)).payload())


def from_a_later_release(slot_bytes=20, moves=MOVES[:3]):
    """A third game, last played; a setting more; and a speed that we don't know."""
    save = Save(payload_of(image(dealt("lines", 7, moves), last_game=2, speed=9)))
    save.settings.append(77)
    third = bytes([0x80, slot_bytes & 0xFF, slot_bytes >> 8]) + b"3" * slot_bytes
    return seal(b"".join(save.parts()) + third, 5), third


@pytest.mark.parametrize("board", [SAMD51, RP2040])
def test_what_a_later_release_added_survives(board):
    nvm, third = from_a_later_release()
    with switched_on(board, nvm) as player:
        player.press("a")
        player.move(MOVES[3])
        player.stop()
    payload = payload_of(player.nvm.image())
    settings = Save(payload).settings
    assert payload.endswith(third) and (settings[-1], settings[fields.SPEED]) == (77, 9)
    assert resumed(board, player.nvm.image(), "lines").history.made() == MOVES[:4]


@pytest.mark.parametrize("board", [SAMD51, RP2040])
def test_a_save_that_would_not_fit_is_not_written_over_the_one_that_does(board):
    spare = frames.CAPACITY - len(from_a_later_release(0)[0])
    nvm, third = from_a_later_release(spare - 40)
    card = Card() if board == SAMD51 else None
    with sitting(board, nvm, card) as now:
        now.open("lines")
        for count, move in enumerate(MOVES[3:], 4):
            now.move(move)
            now.autosave.write()
            if now.status == "No room to save":
                break
            saved = count
        now.undo()
        now.redo()
        now.autosave.put_down()
    assert saved < count and payload_of(now.nvm.image()).endswith(third)
    assert resumed(board, now.nvm.image(), "lines", card).history.made() == MOVES[:saved]


def test_damage_to_any_byte_is_reported():
    whole = image(dealt("coolline", 7, random_game("coolline")[:2]))
    for at in range(0, len(whole), 7):
        damaged = bytearray(whole)
        damaged[at] ^= 1 << at % 8
        with sitting("pybadge", bytes(damaged)) as now:
            assert now.trouble == DAMAGED
    with switched_on("pybadge", bytes(damaged)) as player:
        assert "damaged" in player.text()
        player.press("a")
    with sitting("pybadge", player.nvm.image()) as now:
        assert not now.trouble


@pytest.fixture
def newer(monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(frames, "FORMAT_VERSION", frames.FORMAT_VERSION + 1)
        return seal(b"what a later release stores", 5)


@pytest.mark.parametrize("place", [SAMD51, RP2040, "card"])
def test_a_newer_format_is_kept_unless_the_player_erases_it(place, newer):
    card = Card({CARD_FILES[0]: newer}) if place == "card" else None
    board, nvm = (SAMD51, b"") if card else (place, newer)
    with switched_on(board, nvm, card=card) as player:
        assert "newer" in player.text()
        player.press("b")
        player.choose("Lines 98", "New game")
        player.press("b wait:5000")
        assert "Saving is off" in player.text()
        player.stop()
        assert player.nvm.writes == 0 and not (card and card.steps)
    with switched_on(board, nvm, card=card) as player:
        player.choose("Erase it", "Lines 98", "New game")
        player.stop()
    assert resumed(board, player.nvm.image(), "lines", card).history.made() == []
    assert not card or newer not in card.files.values()


def nonsense(seed):
    """A whole frame of noise or of a real save with bytes changed, and perhaps noise for a log."""
    chance = random.Random(seed)
    long_game = dealt("lines", saves.long_game().start.seed, saves.long_game().moves[:70])
    matches = [long_game, dealt("coolline", 7, random_game("coolline")[:8])]
    chance.shuffle(matches)
    real = [image(*matches, scores=[(9, 8, 0)]), (FIXTURES / "format-1-pico.nvm").read_bytes()]
    version = chance.choice([1, 2, frames.FORMAT_VERSION])
    payload = bytearray(payload_of(real[version == 1]))
    for _ in range(chance.choice([0, 1, 3, 10, 30])):
        payload[chance.randrange(len(payload))] = chance.choice([0, 1, 255, chance.randrange(256)])
    if seed % 8 == 0:
        payload = chance.choice([chance.randbytes(chance.randrange(300)), payload[: seed % 200]])
    log = bytearray(words.OPENING)
    for _ in range(chance.choice([0, 2, 100])):
        kind = chance.choice([0, chance.randrange(81), chance.randrange(81, 96)])
        word = kind * words.OPERANDS + chance.choice([2, 3, chance.randrange(81)])
        log += bytes([word & 0xFF, fields.SEALS[word >> 8]])
    with mock.patch.object(frames, "FORMAT_VERSION", version):
        return seal(bytes(payload), chance.getrandbits(32)) + log * (len(log) > 2)


@pytest.mark.parametrize("seed", range(14))
def test_any_bytes_that_pass_the_checksum_give_a_playable_title(seed):
    with switched_on([SAMD51, RP2040][seed % 2], nonsense(seed)) as player:
        if player.screen == "Dialog":
            player.press("a")
        for title in ("Lines 98", "Cool Line"):
            assert player.screen == "Title"
            player.choose(title, "Scores")
            player.press("b")
            menu = player.app.screen.menu
            player.highlight(menu.items[0][0])
            player.press("a")
            while player.screen not in ("Play", "Result"):  # a first game offers its lesson
                player.press("b")
            player.keys("right a down a")
            player.settle()
            while player.screen not in ("Pause", "Ending"):
                player.press("b")
            player.choose("Quit")


def test_the_autosave_and_the_commands_take_any_such_bytes(tmp_path):
    path = tmp_path / "game.sav"
    for seed in range(100, 130):
        path.write_bytes(nonsense(seed))
        for words_typed in (["scores"], *(["export", game] for game in GAMES)):
            status, _, errors = _run([*words_typed, "--save", path])
            assert errors.count("\n") == bool(status)
        with sitting(RP2040, path.read_bytes()) as now:
            for game in GAMES:
                history = now.open(game).history
                while history.index < history.length:
                    history.redo()
                history.seek(0)
                now.deal(1)
                now.move(random_game(game, 1)[0])
        assert resumed(RP2040, now.nvm.image(), game).history.index == 1, seed
