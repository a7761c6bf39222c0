"""The drive's file: what a computer may do to it, and what wears it."""

import random

import pytest

from firmware.player import MINUTE, dealt, image, random_game, switched_on
from models.players import random_move
from pocketlines import fields
from pocketlines_sim import saves as desktop
from pocketlines_sim.emulator.drive import Drive
from pocketlines_sim.emulator.filesystem import Filesystem
from pocketlines_sim.player import save_file
from saving.sitting import ESP32, PEWPEW, RP2040, SAMD51, kept, resumed, sitting
from vm import saves

MOVES = random_game("lines")
START = image(dealt("lines", 7, MOVES[:3]), scores=[(50, 1, 0)])
BAD_FILE = 1


def played_on_battery(board, stored=START, moves=2):
    with sitting(board, stored, computer=False) as now:
        history = now.open("lines").history
        for move in MOVES[history.index :][:moves]:
            now.move(move)
            now.autosave.write()
        now.autosave.put_down()
        return now.device.memory(), now.contents()


@pytest.mark.parametrize("board", [RP2040, SAMD51, ESP32, PEWPEW])
def test_a_computer_may_delete_or_overwrite_it(board):
    older, _ = played_on_battery(board)
    memory, contents = played_on_battery(board, older)
    with sitting(board, image(dealt("lines", 9)), computer=False) as other:
        other.device.machine.uid = b"another handheld"
        other.restart_with(other.device.memory())
        for _ in range(9):
            other.open("lines")
            other.autosave.start_afresh()
    with sitting(board, memory) as now:  # switched on while plugged in
        nvm = now.nvm.image()
    noise = random.Random(0).randbytes(len(memory.file))
    for file in b"", b"a letter", bytes(len(noise)), noise, older.file, other.drive.file:
        for computer in True, False:
            with sitting(board, memory._replace(nvm=nvm, file=file), computer=computer) as now:
                assert now.contents() == contents
                assert now.trouble == BAD_FILE * (len(file) != len(noise))


@pytest.mark.parametrize("board", [RP2040, SAMD51])
def test_after_quitting_on_battery_it_has_every_move_for_the_desktop(board):
    with sitting(board, START, computer=False) as now:
        now.open("lines")
        now.move(MOVES[3])
        now.autosave.put_down()
    assert desktop.match_in(desktop.read(now.drive.file), "lines").history.made() == MOVES[:4]


@pytest.mark.parametrize("computer", [True, False])
def test_at_power_on_it_gains_the_moves_that_are_logged_in_nvm(computer):
    memory = START
    for count in range(3, 7):
        with sitting(RP2040, memory, computer=computer) as now:
            assert desktop.match_in(desktop.read(now.drive.file), "lines").history.index == count
            assert now.device.machine.resets == 1
            now.open("lines")
            now.move(MOVES[count])
        memory = now.device.memory()
    with sitting(RP2040, memory) as now:
        memory = now.device.memory()
    with sitting(RP2040, memory) as now:
        assert not now.device.machine.resets


def test_a_drive_stands_for_its_file_though_a_damaged_one_lies_beside_it(tmp_path):
    (tmp_path / "pocketlines.sav").write_bytes(played_on_battery(SAMD51)[0].file)
    (tmp_path / "pocketlines-damaged-1.sav").write_bytes(b"a letter")
    assert desktop.match_in(save_file.read(tmp_path), "lines").history.index == 5


@pytest.mark.parametrize("board", [RP2040, PEWPEW])
def test_after_an_install_it_offers_the_restart_that_makes_the_first_copy(board):
    with switched_on(board, START) as player:
        drive = player.machine.circuitpy
        drive.file = bytes(drive.size)
        player.app.screen.tick = lambda _: player.load("supervisor").reload()
        player.settle()
        assert player.lit == "Restart" and "Eject the drive" in player.text()
        player.press("a")
        assert player.screen == "Title" and desktop.read(drive.file).slots[0].scores


@pytest.mark.parametrize("own_boot", [False, True])
def test_on_a_computer_too_it_tells_of_fragments(own_boot, monkeypatch):
    monkeypatch.setattr(Drive, "fragments", 2)
    if own_boot:  # which is another reason for there to be no copy
        locate = Filesystem.locate
        monkeypatch.setattr(
            Filesystem, "locate", lambda *at: locate(at[0], at[1].replace("/boot.py", "/code.py"))
        )
    with sitting(SAMD51, START) as now:
        assert now.trouble == BAD_FILE * (not own_boot)


@pytest.mark.parametrize("board", [RP2040, SAMD51])
def test_a_new_handheld_takes_up_the_file_of_an_old_one(board):
    memory, contents = played_on_battery(board)
    with sitting(board, computer=False) as now:
        now.device.machine.uid = b"another handheld"
        now.restart_with(now.device.memory()._replace(file=memory.file))
        assert now.contents() == contents


@pytest.mark.parametrize("board", [RP2040, SAMD51])
@pytest.mark.parametrize("fault", ["missing", "short", "in fragments"])
def test_without_a_sound_file_it_saves_to_nvm_and_says_how_to_mend_it(board, fault, monkeypatch):
    with sitting(board) as now:
        blank = now.drive.file
    file = {"missing": b"", "short": blank[:-512], "in fragments": blank}[fault]
    monkeypatch.setattr(Drive, "fragments", 1 + (fault == "in fragments"))
    memory = now.device.memory()._replace(nvm=START, file=file)
    with switched_on(board, memory=memory, computer=False) as player:
        assert "pocketlines install --mend" in " ".join(player.text().split())
        player.press("a a")
        player.move(MOVES[3])
        player.press("b wait:2500")
        assert ("Safe to switch off" in player.text()) == (board == SAMD51)
    assert player.memory().file == file
    assert desktop.match_in(player.stored(), "lines").history.index == 4


@pytest.mark.parametrize("board", [RP2040, SAMD51, PEWPEW])
def test_a_computer_that_comes_before_any_write_causes_no_reset(board):
    memory, _ = played_on_battery(board)
    with sitting(board, memory, computer=False) as now:
        now.plug_in()
        assert not now.device.machine.resets
        assert desktop.match_in(desktop.read(now.nvm.image()), "lines").history.index == 5


@pytest.mark.parametrize("eject", [True, False])
def test_once_the_computer_has_gone_each_move_is_saved_again(eject):
    with sitting(SAMD51, START) as now:
        now.open("lines")
        now.move(MOVES[3])
        resets = now.device.machine.resets
        now.device.unplug(eject)
        now.in_the_program(lambda: now.wait(0))
        assert (now.device.machine.resets > resets) != eject  # only that frees a locked drive
        now.open("lines")
        now.move(MOVES[4])
        assert now.status == ""
    assert resumed(SAMD51, now.device.memory(), "lines").history.made() == MOVES[:5]


def test_a_computer_that_sleeps_is_left_in_peace():
    with sitting(SAMD51, START) as now:
        now.open("lines")
        resets = now.device.machine.resets
        now.device.unplug(eject=False)
        now.in_the_program(lambda: now.wait(MINUTE))
        now.plug_in()
        assert now.device.machine.resets == resets


def test_flash_that_takes_no_write_causes_no_endless_resets(monkeypatch):
    monkeypatch.setattr(Drive, "write", lambda *_: None)
    monkeypatch.setattr(Drive, "write_directory", lambda _: None)
    with sitting(SAMD51, START) as now:
        assert not now.device.machine.resets


@pytest.mark.parametrize("board", [RP2040, SAMD51, ESP32])
def test_an_hour_a_day_wears_nothing_out_in_ten_years(board):
    """A move every three seconds, with the fullest save, and two games of Cool Line."""
    chance = random.Random(0)
    with sitting(board, saves.fullest(), computer=False) as now:
        now.open("lines")
        worn, nvm_worn = now.drive.erases.copy(), now.nvm.erases
        for _ in range(588):
            now.undo()
            now.wait(1000)
            now.redo()
        game = now.open("coolline").game
        for seed in range(2):
            now.deal(seed)
            while not game.over:
                now.move(random_move(game, chance))
            now.finish()
        now.autosave.put_down()
    days = 3653
    assert max((now.drive.erases - worn).values()) * days < 100_000
    assert (now.nvm.erases - nvm_worn) * days < (100_000 if board == RP2040 else 1)


def test_an_esp32_with_no_8_kb_in_one_piece_keeps_its_save_until_there_is():
    with sitting(ESP32, START) as now:
        now.open("lines")
        now.move(MOVES[3])
        now.nvm.largest_free_bytes = 5000
        now.set(fields.VOLUME, 0)
        now.autosave.put_down()
        now.device.unplug(eject=False)  # which would call for a restart
        now.in_the_program(lambda: now.wait(0))
        assert not now.autosave.safe and now.open("lines").history.index == 4
        now.nvm.largest_free_bytes = 8192
        now.rest()
        contents = now.contents()
    assert kept(ESP32, now.nvm.image()) == contents
