"""Each drive gets its own board's files and no more, from `install` or from a bundle."""

import zipfile

import pytest

from command import output, refusal
from install.drives import SAVE
from pocketlines_sim.build import contents, display_script


@pytest.mark.parametrize("board_id", contents.BOARDS)
def test_a_drive_has_only_its_own_board_file_and_only_code_py_is_source(board_id):
    files = contents.files(board_id)
    ours = [other for other in contents.BOARDS if f"lib/pocketlines_boards/{other}.mpy" in files]
    assert ours == [board_id]
    assert [path for path in files if path.endswith(".py")] == ["code.py"]
    assert {data[:2] for path, data in files.items() if path.endswith(".mpy")} == {b"C\x06"}


def test_a_drive_has_only_the_drivers_that_it_needs():
    for board_id in ("pygamer", "pybadge", "raspberry_pi_pico"):
        words = {name.rpartition(".")[2] for name in contents.homes(board_id)}
        assert ("joystick" in words) == ("sd_card" in words) == (board_id == "pygamer")
        has_script = display_script.PATH in contents.files(board_id)
        assert ("oled" in words) == has_script == (board_id == "raspberry_pi_pico")


def test_source_is_the_same_modules_each_in_a_file_of_its_own():
    source = contents.files("pygamer", source=True)
    found = {path.removesuffix(".py").removesuffix("/__init__") for path in source if ".py" in path}
    assert found == {
        "code",
        *("lib/" + name.replace(".", "/") for name in contents.homes("pygamer")),
    }


@pytest.mark.parametrize("source", [[], ["--source"]], ids=["compiled", "source"])
def test_a_bundle_holds_what_install_writes_and_counts_as_installed(source, drive, tmp_path):
    files = contents.files("pygamer", bool(source))
    output("bundle", "--board", "pygamer", *source, tmp_path / "games.zip")
    with zipfile.ZipFile(tmp_path / "games.zip") as bundle:
        assert {name: bundle.read(name) for name in bundle.namelist()[1:]} == files
        assert bundle.read(SAVE) == bytes(256 * 1024)
        assert bundle.namelist()[-1] == "code.py"
        assert {entry.date_time for entry in bundle.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        bundle.extractall(drive)
    assert "already" in output("install", *source)
    output("uninstall")
    assert not list(drive.rglob("pocketlines*"))


def test_a_bundle_that_cannot_be_written(tmp_path):
    assert "can't write" in refusal("bundle", "--board", "pygamer", tmp_path / "no" / "games.zip")


def test_a_bundle_replaces_only_a_zip_and_under_another_name_only_a_bundle(tmp_path):
    (tmp_path / "notes.zip").write_text("notes")
    assert "is not a zip" in refusal("bundle", "--board", "pygamer", tmp_path / "notes.zip")
    for name in "old.zip", "thesis.docx":
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr("document.xml", "")
    assert "is not a bundle" in refusal("bundle", "--board", "pygamer", tmp_path / "thesis.docx")
    for name in "old.zip", "games", "games":
        output("bundle", "--board", "pygamer", tmp_path / name)
