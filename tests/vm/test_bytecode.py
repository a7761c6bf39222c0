"""What only a real VM can show of a built drive: a refusal, a traceback, an owner's program."""

import ast
import re
import zlib

import pytest

from engine.test_example import PRINTED, PROGRAM
from pocketlines_sim.build import bytecode, contents, display_script, packages, text
from vm import node, replay
from vm.tape import Recorder

PICO = "raspberry_pi_pico"

each_kind = pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])


def title(board_id):
    with Recorder(board_id) as player:
        player.settle()
    return player.tape


def place_in_the_source(file_name, line):
    """The one file, and the line in it, that docs/build.md tells a reader to look at."""
    file_name, line = text.place_of(file_name, line)
    ending = "/" + file_name.lstrip("/")
    (file,) = (
        file for path, file in packages.device_files().items() if f"/{path}".endswith(ending)
    )
    return file, line


def test_refused_bytecode_lights_the_panel_and_says_to_install_again():
    drive = contents.files(PICO)  # this VM refuses CircuitPython's first byte
    script = drive[display_script.PATH]
    drive[f"job/inflated/{script[-4:].hex()}"] = zlib.decompress(script)
    spy = "sys.modules['busdisplay'].BusDisplay = lambda *_, **options: print('lit')"
    console = replay.replay(title(PICO), drive=drive, before=[spy]).console
    assert console.startswith("lit\n") and console.endswith("Run pocketlines\ninstall again.\n")


@each_kind
def test_a_traceback_leads_to_the_file_and_the_line_in_our_source(source):
    drive = replay.installed("pygamer", source=source)
    del drive["lib/pocketlines_ui/art/logo.bin"]
    console = replay.replay(title("pygamer"), drive=drive).console
    frames = re.findall(r'File "(?!/job)(.+\.py)", line (\d+)', console)
    places = [place_in_the_source(name, int(number)) for name, number in frames]
    lines = [file.read_text("utf-8").splitlines()[line - 1] for file, line in places]
    assert len(lines) >= 3 and source != any("+" in name for name, _ in frames), console
    assert "open(" in lines[-1] and any('"logo"' in line for line in lines)


def test_every_return_is_on_a_line_that_leads_to_a_return_in_our_source():
    def returns(code):
        return {node.lineno for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Return)}

    expected, found = set(), set()
    for module in (data for path, data in contents.files(PICO).items() if path.endswith(".mpy")):
        name = re.search(rb"[a-z_/0-9+]+\.py(?=\0)", module[7:])[0].decode()
        found |= {place_in_the_source(name, line) for line in returns(bytecode.source_of(module))}
    for file in {file for file, _ in found}:
        expected |= {(file, line) for line in returns(file.read_text("utf-8"))}
    assert len(found) > 200 and found <= expected


@each_kind
def test_the_program_in_the_engines_page_runs_on_an_installed_board(source):
    outcome = node.run(replay.installed("pygamer", source=source), [PROGRAM])
    assert outcome.console + outcome.error == PRINTED


FAULTY = """\
from math import ceil, floor
class K:

    def EOFError(self):
        count = 0
        for n in (count,):
            share = ceil(1) // floor(n)
            count += 1
    size = 2
    share = EOFError(size)
    last = 3
"""


def test_a_trimmed_module_keeps_its_lines_and_names_no_function_by_a_made_up_word():
    code = text.paged(["", "", "", FAULTY])
    module = bytecode.compiled(code, "a+b+c+d.py", frozenset({"EOFError"}))
    error = node.run({"faulty.mpy": b"M" + module[1:]}, ["import faulty"]).error
    frames = re.findall(r'd.py", line (\d+), in (\S+)', error)
    assert frames == [("3002", "<module>"), ("3010", "K"), ("3007", "_")]
