"""Saves that version 1.0.0 wrote. format-1.json says what its own code read from each."""

import json
import zlib

import pytest

from command import output
from firmware.player import GAMES, dealt, image, random_game
from pocketlines import envelope, fields
from pocketlines.save import Save
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.player import save_file
from saving.sitting import ESP32, FIXTURES, RP2040, SAMD51, WITH_PSRAM, cuts, sitting, unpacked

EXPECTED = json.loads((FIXTURES / "format-1.json").read_text())
FRAMES = ("format-1.save", "format-1-fullest.save")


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


def games_in(save):
    slots = dict(zip(GAMES, save.slots, strict=True))
    return {game: described(unpacked(save, game), slots[game].scores) for game in GAMES}


def holding(frame):
    return Card({"pocketlines-1.sav": frame, "pocketlines-2.sav": frame})


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_opens_whole_and_is_left_as_1_0_0_can_read_it(name, tmp_path):
    save = save_file.read(FIXTURES / name)
    assert list(save.settings[:7]) == EXPECTED[name]["settings"]
    assert games_in(save) == games_in(Save(save.pack())) == EXPECTED[name]["games"]
    path = tmp_path / "game.sav"
    path.write_bytes((FIXTURES / name).read_bytes())
    output("play", "--headless", "--save", path)
    assert envelope.Newest([path.read_bytes()]).version == 1


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("place", [SAMD51, RP2040, WITH_PSRAM, ESP32, "card"])
def test_a_board_opens_it_whole_before_and_after_writing_format_2(name, place):
    old = (FIXTURES / name).read_bytes()
    board, nvm, card = (SAMD51, b"", holding(old)) if place == "card" else (place, old, None)
    for _ in range(2):
        with sitting(board, nvm, card) as now:
            assert not now.trouble
            assert list(now.autosave.settings[:6]) == EXPECTED[name]["settings"][:6]
            for number, game in enumerate(GAMES):
                expected = EXPECTED[name]["games"][game]
                shown = now.autosave.overview(number)
                assert shown.position.hex() == expected["position"]
                scores = sorted(shown.clean + shown.assisted, reverse=True)
                assert described(now.open(game), scores) == expected
            now.autosave.put_down()
        nvm = now.nvm.image()
        assert envelope.Newest([nvm]).version == 2


def migrate(now):
    now.open("lines")
    now.set(fields.AIDS, 1)
    now.rest()


@pytest.mark.parametrize(
    ("board", "name", "carded", "store", "at_risk"),
    [
        (RP2040, "format-1-pico.nvm", False, "nvm", False),  # 1.0.0 would append too
        (RP2040, "format-1-fullest.save", False, "nvm", True),  # and here it would erase
        (SAMD51, "format-1.save", False, "nvm", True),
        (SAMD51, "format-1.save", True, "nvm", False),
        (SAMD51, "format-1.save", True, "card", False),
    ],
)
def test_a_cut_in_the_migration_loses_only_what_one_in_1_0_0_would(
    board, name, carded, store, at_risk
):
    old = (FIXTURES / name).read_bytes()
    kept = []
    for nvm, card in cuts(board, old, migrate, lambda: holding(old) if carded else None, store):
        with sitting(board, nvm, card) as now:
            kept.append(not now.trouble and now.autosave.overview(0).started)
        if kept[-1]:
            save = Save(envelope.Newest([now.nvm.image()]).payload)
            assert games_in(save) == EXPECTED[name]["games"]
    assert kept[0] and kept[-1] and len(kept) > 3
    assert all(kept) != at_risk


def test_two_with_no_lineage_are_rivals_unless_the_later_goes_on_from_the_earlier():
    moves = random_game("lines")

    def frame(count, sequence, seed=7):
        payload = envelope.Newest([image(dealt("lines", seed, moves[:count]))]).payload
        return envelope.seal(payload, sequence)

    for nvm, card in (frame(3, 1), frame(5, 4)), (frame(5, 4), frame(3, 1)):
        with sitting(SAMD51, nvm, holding(card)) as now:
            assert not now.trouble and now.open("lines").history.index == 5
            now.move(moves[5])
            now.rest()
            assert not now.autosave.trouble
    for nvm, card in (frame(5, 1), frame(3, 4)), (frame(3, 1), frame(0, 4, seed=8)):
        with sitting(SAMD51, nvm, holding(card)) as now:
            assert now.trouble
    first, second = ((FIXTURES / name).read_bytes() for name in FRAMES)
    with sitting(SAMD51, first, holding(second)) as now:
        assert now.trouble
