"""Saves that 1.0.0 and 1.1.0 wrote. The JSON files say what each one's own code read from them."""

import json
import zlib

import pytest

from command import output
from firmware.player import GAMES
from pocketlines import fields
from pocketlines.save.frame import FORMAT_VERSION, frames_in, newest_whole
from pocketlines_sim import saves
from pocketlines_sim.hardware.card import Card
from saving.sitting import ESP32, FIXTURES, RP2040, SAMD51, WITH_PSRAM, cuts, kept, sitting

EXPECTED = {
    name: expected
    for version in (1, 2)
    for name, expected in json.loads((FIXTURES / f"format-{version}.json").read_text()).items()
}


def stored(name):
    return (FIXTURES / name).read_bytes()


def holding(name):
    return Card({"pocketlines-1.sav": stored(name), "pocketlines-2.sav": stored(name)})


def described(match, scores):
    history = match.history
    moves = [history.move(index) for index in range(history.length)]
    return {
        "scores": [list(entry) for entry in scores],
        "flags": match.flags,
        "cursor": match.cursor,
        "entered": match.entered,
        "index": history.index,
        "length": history.length,
        "position": match.game.position.hex(),
        "oldest": history.oldest().position.hex(),
        "moves_crc": zlib.crc32(repr(moves).encode()),
    }


def is_whole(save, name):
    settings = bytearray(EXPECTED[name]["settings"]).ljust(fields.SETTINGS_BYTES, b"\0")
    settings[fields.AIDS] *= 0b11  # one switch served both games
    games = {
        game: described(saves.match_in(save, game), slot.scores)
        for game, slot in zip(GAMES, save.slots, strict=True)
    }
    return (save.settings, games) == (settings, EXPECTED[name]["games"])


@pytest.mark.parametrize("name", EXPECTED)
def test_the_desktop_opens_it_whole(name, tmp_path):
    assert is_whole(saves.read(stored(name)), name)
    path = tmp_path / "game.sav"
    path.write_bytes(stored(name))
    output("play", "--headless", "--save", path)
    assert is_whole(saves.read(path.read_bytes()), name)


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("place", [SAMD51, RP2040, WITH_PSRAM, ESP32, "card", "file"])
def test_a_board_opens_it_whole_and_writes_it_whole_in_todays_format(name, place):
    board, memory, card = place, stored(name), None
    if place == "card":
        board, memory, card = SAMD51, b"", holding(name)
    elif place == "file":  # where the copy at power-on has put it
        with sitting(RP2040, memory) as now:
            board, memory = RP2040, now.device.memory()._replace(nvm=b"")
    with sitting(board, memory, card) as now:
        assert not now.trouble
        for number, game in enumerate(GAMES):
            shown = now.autosave.overview(number)
            assert shown.position.hex() == EXPECTED[name]["games"][game]["position"]
        now.open(GAMES[now.autosave.settings[fields.LAST_GAME]])
        now.autosave.write()
    assert newest_whole(frames_in(now.nvm.image())).version == FORMAT_VERSION
    assert is_whole(saves.read(now.nvm.image()), name)
    assert not card or holding(name).files.items() <= card.files.items()


@pytest.mark.parametrize("computer", [True, False])
@pytest.mark.parametrize(
    ("board", "name"),
    [(RP2040, "format-2-fullest.nvm"), (SAMD51, "format-1.save"), (ESP32, "format-2-pygamer.nvm")],
)
def test_a_cut_during_the_upgrade_loses_nothing(board, name, computer):
    with sitting(board, stored(name), computer=computer) as now, cuts(now) as left:
        now.open(GAMES[now.autosave.settings[fields.LAST_GAME]])
        now.autosave.write()
        whole = now.contents()
    assert len(left) > 2 and all(is_whole(saves.read(*memory), name) for memory, _ in left)
    assert all(kept(board, memory) == whole for memory, _ in left[1::4])


@pytest.mark.parametrize(
    ("in_nvm", "on_card", "taken"),
    [
        ("format-2-pygamer.nvm", "format-2-card.save", True),
        ("format-1-pico.nvm", "format-1-card.save", True),
        ("format-1-card.save", "format-1-pico.nvm", False),  # which is behind
        ("format-2-card.save", "format-2-pygamer.nvm", False),
        ("format-1-pico.nvm", "format-1.save", False),  # another handheld's
        ("format-2-pico.nvm", "format-2-card.save", False),
    ],
)
def test_an_old_card_file_is_taken_up_if_it_goes_on_from_nvm_and_is_never_destroyed(
    in_nvm, on_card, taken
):
    card = holding(on_card)
    with sitting(SAMD51, stored(in_nvm), card) as now:
        assert now.contents() == kept(SAMD51, stored(on_card if taken else in_nvm))
        now.open("coolline")
        now.deal(1)
        now.autosave.put_down()
        contents = now.contents()
    assert len(card.files) == 4 and holding(on_card).files.items() <= card.files.items()
    assert kept(SAMD51, now.device.memory(), card) == contents
