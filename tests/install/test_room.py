"""A small drive: its clusters, and the twins that macOS writes beside files."""

import math
import types

import pytest

from command import output, warnings
from install.drives import ENGINE, SAVE, files_of, leave_free, refused_untouched
from pocketlines_sim import fat
from pocketlines_sim.build import contents
from pocketlines_sim.installer import steps

# A PewPew M4's drive, the smallest, is 256 KB. Allow for FAT's tables and a new drive's files.
SMALLEST_FREE_BYTES = (256 - 24) * 1024


@pytest.fixture(params=[512, 1024, 2048])
def cluster(request, monkeypatch):
    monkeypatch.setattr(steps, "cluster_bytes", lambda drive: request.param)
    return request.param


def used_bytes(drive, cluster):
    """As FAT would: whole clusters for each file, and for the list of names in each folder."""
    sizes = []
    for entry in drive.rglob("*"):
        names = [file.name for file in entry.iterdir()] if entry.is_dir() else []
        listing = 32 * (2 + sum(1 + math.ceil(len(name) / 13) for name in names))
        sizes.append(listing if entry.is_dir() else entry.stat().st_size)
    return sum(math.ceil(size / cluster) * cluster for size in sizes)


def shortfall(error):
    return int(error.split(" by ")[1].split()[0].replace(",", ""))


def test_a_full_drive_is_told_how_much_to_free(cluster, drive, monkeypatch):
    leave_free(monkeypatch, 0)
    error = refused_untouched(drive)
    assert ("clusters" in error) == (cluster > 512)
    short = shortfall(error)
    leave_free(monkeypatch, short - 1)
    assert "too full, by 1 bytes" in refused_untouched(drive)
    leave_free(monkeypatch, short)
    before = used_bytes(drive, cluster)
    assert f"no room for {SAVE}" in warnings("install")
    assert 0.85 * short < used_bytes(drive, cluster) - before <= short


@pytest.mark.parametrize("cluster", [1024], indirect=True)
def test_the_smallest_drive_has_room_for_bytecode_and_the_save_file(cluster, plug_in, monkeypatch):
    plug_in("pewpew_m4")
    leave_free(monkeypatch, SMALLEST_FREE_BYTES)
    assert "Installed" in output("install")


def test_an_upgrade_counts_the_room_of_the_files_that_it_replaces(drive, monkeypatch):
    output("install")
    drive.put(ENGINE, (drive / ENGINE).read_bytes().upper())
    leave_free(monkeypatch, 0)
    assert "Installed" in output("install")


def test_macos_never_has_a_second_files_twin_on_the_drive(drive, monkeypatch):
    counts = []

    def open_with_a_twin(file, mode):
        counts.append(len(list(drive.rglob("._*"))))
        for new in (file, *(folder for folder in file.parents if "pocketlines" in folder.name)):
            fat.twin(new).write_bytes(bytes(4096))
        return open(file, mode)

    monkeypatch.setattr(steps, "open", open_with_a_twin, raising=False)
    output("install")
    assert counts == [0] * (len(contents.files("pygamer")) + 2)  # with the save file and its filler
    assert not list(drive.rglob("._*"))


def test_macos_needs_room_for_one_twin(drive, monkeypatch):
    leave_free(monkeypatch, 0)
    errors = [refused_untouched(drive)]
    monkeypatch.setattr(steps, "sys", types.SimpleNamespace(platform="darwin"))
    errors.append(refused_untouched(drive))
    elsewhere, on_macos = map(shortfall, errors)
    assert on_macos - elsewhere == 4096


def test_the_twins_of_a_copy_made_by_hand_are_removed_but_not_the_owners(drive, monkeypatch):
    drive.put("lib/._neopixel.mpy", bytes(4096))
    output("install")
    installed = drive.holdings()
    for path in [*contents.files("pygamer"), "lib/pocketlines", "lib/pocketlines_ui/art"]:
        fat.twin(drive / path).write_bytes(bytes(4096))
    leave_free(monkeypatch, 0)
    output("install")
    assert drive.holdings() == installed
    assert "lib/._neopixel.mpy" in files_of(drive)
