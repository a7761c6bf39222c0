"""What all commands share: help, the version, and errors of one line."""

import io
import os
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

from command import output, refusal
from pocketlines import VERSION
from pocketlines_sim import cli, commands

COMMANDS = [found.name for found in pkgutil.iter_modules(commands.__path__)]
LONG_GAME = Path(__file__).parents[1] / "fixtures" / "lines-long.toml"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert command in output("--help")
    assert output(command, "--help").startswith(f"usage: pocketlines {command}")


def test_version():
    assert output("--version") == f"pocketlines {VERSION}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["repaly"], "repaly"),
        (["replay"], "RECORD"),
        (["replay", "a.toml", "--jason"], "--jason"),
        (["replay", "two\nlines.toml"], "two lines.toml"),
        (["play", "--seed", "1000000"], "from 0 to 999999"),
        (["play", "--seed", "seven"], '"seven" is not a seed'),
        (["autoplay", "lines", "--games", "0"], "from 1 to"),
        (["export", "chess"], "lines, coolline"),
        (["bundle", "out.zip"], "--board"),
        (["bundle", "--board", "gameboy", "out.zip"], "pygamer"),
    ],
)
def test_a_wrong_command_gets_one_line(words, cause):
    assert cause in refusal(*words)


def test_a_reader_that_stops_early_gets_no_traceback():
    command = [sys.executable, "-P", "-m", "pocketlines_sim", "replay", LONG_GAME, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b'{"move": null')  # and no banner
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("line_buffering", [False, True])
@pytest.mark.parametrize("words", ["--help", "boards", "install . --board pygamer --dry-run"])
def test_a_closed_pipe_ends_a_command_quietly(words, line_buffering, tmp_path, monkeypatch, capsys):
    reader, writer = os.pipe()
    os.close(reader)
    monkeypatch.chdir(tmp_path)
    with open(writer, "w") as pipe:  # whose closing fails if anything is left to flush
        pipe.reconfigure(line_buffering=line_buffering)
        monkeypatch.setattr("sys.stdout", pipe)
        assert cli.main(words.split()) == 141
    assert capsys.readouterr().err == ""


def test_a_letter_that_the_outputs_encoding_lacks_is_spelt_out(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert (
        cli.main(["bundle", "--board", "pygamer", str(tmp_path / "\u0141\u00f3d\u017a.zip")]) == 0
    )
    assert b"\\u0141\xf3d\\u017a.zip" in sys.stdout.buffer.getvalue()
