"""What only a real VM can show of the build: a refusal of its bytecode, and a traceback."""

import re
import zlib

import pytest

from pocketlines_sim.build import contents, display_script, packages
from vm import replay
from vm.tape import Recorder

PICO = "raspberry_pi_pico"


def title(board_id):
    with Recorder(board_id) as player:
        player.settle()
    return player.tape


def test_refused_bytecode_lights_the_panel_and_says_to_install_again():
    drive = contents.files(PICO)  # this VM refuses CircuitPython's first byte
    script = drive[display_script.PATH]
    drive[f"job/inflated/{script[-4:].hex()}"] = zlib.decompress(script)
    ran = "print('start' in sys.modules)"  # the script's last module, which makes the display
    outcome = replay.replay(title(PICO), drive=drive, after=[ran])
    assert outcome.console.endswith("Run pocketlines\ninstall again.\nTrue\n"), outcome


@pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])
def test_a_traceback_names_the_file_and_the_line_in_our_source(source):
    drive = replay.installed("pygamer", source=source)
    del drive["lib/pocketlines_ui/art/logo.bin"]
    console = replay.replay(title("pygamer"), drive=drive).console
    frames = re.findall(r'File "(.+\.py)", line (\d+)', console)
    lines = [
        file.read_text("utf-8").splitlines()[int(number) - 1]
        for name, number in frames
        for path, file in packages.device_files().items()
        if f"/{path}".endswith("/" + name.lstrip("/"))
    ]
    assert len(lines) == len(frames) >= 3, console
    assert "open(" in lines[-1] and any('"logo"' in line for line in lines)
