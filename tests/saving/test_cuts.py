"""A power cut at every step of every write, on each kind of board."""

import functools

import pytest

from firmware.player import dealt, image, random_game
from pocketlines import fields
from pocketlines_sim import saves as desktop
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut
from saving.sitting import ESP32, PEWPEW, RP2040, SAMD51, WITH_PSRAM, cuts, facts, kept, sitting
from vm import saves

LONG = saves.long_game().moves
ROUNDS = random_game("coolline")
EACH_KIND = [RP2040, SAMD51, ESP32, PEWPEW]


@functools.cache
def start():
    lines = dealt("lines", saves.long_game().start.seed, LONG[:62])
    return image(dealt("coolline", 7, ROUNDS[:-1]), lines, scores=[(50, 1, 0)])


def up_to_a_checkpoint(now):
    now.open("lines")
    for move in LONG[62:71]:
        now.move(move)


def fill_nvm(now):
    """So that an RP2040's next frame takes an erase."""
    if now.device.model.chip.spares_blank:
        now.nvm._bytes[-1] = 0


def stages(now):
    """Every kind of change, and a whole save among them."""
    yield now.move(LONG[71])
    yield now.undo()
    yield now.set(fields.WATCHED, 0x41, 0x42, 0x0F)
    yield fill_nvm(now), now.autosave.write()
    yield now.redo()
    yield now.set(fields.SOLVED + 8, 0x20)
    yield now.open("coolline")
    yield now.move(ROUNDS[-1]), now.finish()
    yield now.deal(7, fields.FAMILIAR)


def same_as_on_the_desktop(contents, memory):
    save = desktop.read(*memory)
    matches = [desktop.match_in(save, game) for game in ("lines", "coolline")]
    scores = [slot.table(False) + slot.table(True) for slot in save.slots]
    return contents == (save.settings, scores, [match and facts(match) for match in matches])


@pytest.mark.parametrize("board", [RP2040, SAMD51, ESP32])
def test_on_its_battery_a_cut_loses_at_most_the_change_in_hand(board):
    with sitting(board, start(), computer=False) as now:
        up_to_a_checkpoint(now)
        states = [now.contents()]
        ends = []
        with cuts(now) as left:
            for _ in stages(now):
                states.append(now.contents())
                ends.append(len(left))
        assert not now.marks and not now.status
    assert states[-1].scores[1] == [(675, 7, 0), (50, 1, 0)] and len(left) > 20
    for count, (memory, _) in enumerate(left[:-1]):
        done = sum(end <= count for end in ends)
        found = kept(board, memory)
        assert found in states[done : done + 2], count
        assert same_as_on_the_desktop(found, memory)
    assert kept(board, left[-1][0]) == states[-1]


@pytest.mark.parametrize("board", [RP2040, WITH_PSRAM, SAMD51])
def test_play_goes_on_from_what_a_real_cut_has_torn(board):
    with sitting(board, start(), computer=False) as now:
        now.open("lines")
    memory = now.device.memory()
    for steps in (1, 2, 6, 18, 19, 25):  # in a word, a sector, a copy and nvm
        with sitting(board, memory, computer=False) as now:
            history = now.open("lines").history
            now.move(LONG[history.index])
            made = history.index
            now.device.cut_after(steps)
            with pytest.raises(PowerCut):
                now.move(LONG[made])
                for _ in range(20):
                    now.autosave.write()
        memory = now.device.memory()
        assert kept(board, memory).matches[0][3] in (made, made + 1)


@pytest.mark.parametrize("board", EACH_KIND)
def test_on_a_computer_a_cut_falls_back_to_the_copy_from_power_on(board):
    with sitting(board, start()) as now:
        first = now.contents()
        assert now.device.machine.resets == 1
        fill_nvm(now)
        now.open("lines")
        with cuts(now) as left:
            now.move(LONG[62])
            now.autosave.write()
        last = now.contents()
        assert now.nvm.erases and now.marks[-2:] == [True, False]
    copy = first._replace(matches=[None, None]) if board == PEWPEW else first
    found = [kept(board, memory, computer=True) for memory, _ in left]
    assert found[-1] == last != first and all(each in (first, copy, last) for each in found)


def test_no_cut_loses_a_pewpews_scores_puzzles_or_settings():
    with sitting(PEWPEW, start(), computer=False) as now:
        now.open("coolline")
        now.autosave.save()
        states = [now.contents()]
        with cuts(now) as left:
            now.set(fields.SOLVED, 1)
            now.rest()
            states.append(now.contents())
            now.move(ROUNDS[-1])
            now.finish()
            states.append(now.contents())
        erases = now.drive.erases.total()
        now.deal(8)
        now.autosave.save()
        assert now.drive.erases.total() == erases  # nothing that the file holds has changed
    order = [[state[:2] for state in states].index(kept(PEWPEW, each)[:2]) for each, _ in left]
    assert order == sorted(order) and set(order) == {0, 1, 2}
    assert kept(PEWPEW, left[-1][0]) == states[-1]


@pytest.mark.parametrize("board", [RP2040, SAMD51, ESP32])
def test_no_cut_across_plugging_in_loses_anything(board):
    with sitting(board, start(), computer=False) as now:
        up_to_a_checkpoint(now)
        now.autosave.write()
        now.move(LONG[71])
        before = now.contents()
        resets = now.device.machine.resets
        with cuts(now) as left:
            now.plug_in()
        assert now.device.machine.resets > resets and now.contents() == before
    for memory, _ in left:
        assert kept(board, memory) == kept(board, memory, computer=True) == before


@pytest.mark.parametrize("board", EACH_KIND)
def test_no_cut_in_the_copy_at_power_on_loses_anything(board):
    with sitting(board) as now:
        with cuts(now) as left:
            now.restart_with(now.device.memory()._replace(nvm=start()))
        whole = now.contents()
    assert len(left) > 2 and all(kept(board, memory) == whole for memory, _ in left)


@pytest.mark.parametrize("board", [RP2040, SAMD51, PEWPEW])
def test_nor_does_a_second_cut_while_nvm_is_mended(board):
    with sitting(board, start()) as now:
        ruined = now.device.memory()._replace(nvm=start()[:100].ljust(4096, b"\0"))
        with cuts(now) as left:
            now.restart_with(ruined)
        whole = now.contents()
    assert whole.scores[0] and desktop.read(left[-1][0].nvm).slots[0].scores
    assert all(kept(board, memory, computer=True) == whole for memory, _ in left)


def test_the_first_save_of_all_can_be_cut_with_no_talk_of_damage():
    for board in RP2040, SAMD51:
        with sitting(board, computer=False) as now, cuts(now) as left:
            now.open("lines")
            now.deal(7)
        assert [bool(kept(board, memory).matches[0]) for memory, _ in left][:: len(left) - 1] == [
            0,
            1,
        ]


@pytest.mark.parametrize("has_file", [True, False])
def test_with_a_card_no_cut_on_a_computer_loses_a_saved_move(has_file):
    with sitting(SAMD51, start(), Card()) as now:
        if not has_file:
            now.drive.file = b""
        now.open("lines")
        with cuts(now) as left:
            now.move(LONG[62])
            now.wait(15_000)
            now.move(LONG[63])
            now.rest()
        assert not now.marks
    counts = []
    for memory, card in left:
        with sitting(SAMD51, memory, card) as now:
            counts.append(now.open("lines").history.index)
    assert counts == sorted(counts) and set(counts) == {62, 63, 64}
