"""Every output is whole or untouched, and replaces only a file of its own kind."""

import errno
import os
import stat

import pytest

from pocketlines_sim import outputs, records
from pocketlines_sim.errors import UserError

OLD, NEW = b"GIF87a old", b"GIF89a new"


@pytest.fixture
def gif(tmp_path):
    (tmp_path / "game.gif").write_bytes(OLD)
    return tmp_path / "game.gif"


def test_its_own_kind_is_replaced_through_a_link_and_keeps_its_mode(gif):
    gif.chmod(0o640)
    link = gif.with_name("link.gif")
    link.symlink_to(gif)
    outputs.write(link, NEW, outputs.GIF)
    assert link.is_symlink() and gif.read_bytes() == NEW
    assert stat.S_IMODE(gif.stat().st_mode) == 0o640


def test_an_empty_file_and_a_stream_hold_nothing_to_lose(gif):
    gif.write_bytes(b"")
    outputs.write(gif, NEW, outputs.GIF)
    assert gif.read_bytes() == NEW
    reader, writer = os.pipe()
    outputs.write(gif.parent / f"/dev/fd/{writer}", NEW, outputs.GIF)
    os.close(writer)
    with open(reader, "rb") as pipe:
        assert pipe.read() == NEW


@pytest.mark.parametrize("kind", [outputs.PNG, records.KIND])
def test_another_kind_is_refused_early_and_late(gif, kind):
    with pytest.raises(UserError, match=f"game.gif is not {kind.name}"):
        outputs.check(gif, kind)
    with pytest.raises(UserError, match=f"game.gif is not {kind.name}"):
        outputs.write(gif, NEW, kind)
    assert gif.read_bytes() == OLD


@pytest.mark.parametrize(
    ("text", "is_record"),
    [(b'game="lines"', True), (b"# my notes", False), (b'game = "chess"', False), (b"\xff", False)],
)
def test_other_toml_is_no_record(text, is_record):
    assert records.KIND.recognises(text) == is_record


@pytest.mark.parametrize("stop", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
def test_a_write_that_is_stopped_leaves_the_folder_as_it_was(gif, monkeypatch, stop):
    def fsync(_):
        raise stop

    monkeypatch.setattr(os, "fsync", fsync)
    for path in gif, gif.with_name("new.gif"):
        with pytest.raises((KeyboardInterrupt, UserError)):
            outputs.write(path, NEW, outputs.GIF)
    assert list(gif.parent.iterdir()) == [gif] and gif.read_bytes() == OLD


def test_a_check_finds_a_bad_place_and_makes_nothing(tmp_path):
    outputs.check(tmp_path / "new.gif", outputs.GIF)
    for path in tmp_path, tmp_path / "missing" / "new.gif":
        with pytest.raises(UserError, match="can't write"):
            outputs.check(path, outputs.GIF)
    assert not list(tmp_path.iterdir())
