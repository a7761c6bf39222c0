"""A device that runs a test's own program, or an empty loop, in place of the firmware."""

import contextlib
import tempfile
from pathlib import Path
from unittest import mock

from pocketlines_sim.build import contents
from pocketlines_sim.device import Device

EMPTY_LOOP = "import time\nwhile True:\n    time.sleep(0.02)\n"


@contextlib.contextmanager
def running(board_id="pygamer", program=EMPTY_LOOP, **options):
    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder, "code.py")
        code.write_text(program)
        with mock.patch.object(contents, "code_py", lambda: code):
            device = Device(board_id, **options)
        with device:
            yield device


def find(device):
    """The `Handheld` that the device's real board file builds."""
    return device.load("pocketlines_boards.startup").find()


def presses(buttons):
    return list(iter(buttons.poll, 0))
