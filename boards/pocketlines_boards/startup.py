"""Building the handheld from its board file. This is in RAM only while that is done."""

from __future__ import annotations

import sys

import board
import displayio

from pocketlines_boards.handheld import SetupError
from pocketlines_boards.installed import BOARD_FILE, HEIGHT, MAY_HAVE_GLOBAL_PARTS, ROTATION, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.handheld import Handheld


def find() -> Handheld:
    """Build the board that this is running on."""
    can_dim = _restore_display()
    module = "pocketlines_boards." + (BOARD_FILE or board.board_id)
    try:
        __import__(module)
    except ImportError as error:
        raise SetupError(
            f"Can't start on {board.board_id} ({error}). Run pocketlines install again."
        ) from error
    file = sys.modules[module]
    handheld: Handheld = file.build()
    if MAY_HAVE_GLOBAL_PARTS:  # `dir` is slow: it tries every name that the board knows
        # The file will be unloaded, and a part that only its globals hold would be switched off.
        its_globals = [getattr(file, name) for name in dir(file) if not name.startswith("__")]
        handheld._held = [value for value in its_globals if not callable(value)]
    if handheld.dims and not (can_dim or BOARD_FILE):
        _restart()
        handheld.dims = False
    display = handheld.display
    if display.width == HEIGHT != WIDTH == display.height:
        # On its side. A panel that is mounted sideways is most often at 270.
        display.rotation = 0 if display.rotation % 180 else 270
    if WIDTH and (display.width != WIDTH or display.height != HEIGHT):
        display.root_group = displayio.CIRCUITPYTHON_TERMINAL  # which a board file may have hidden
        display.auto_refresh = True
        size = f"{display.width}x{display.height}"
        mend = "--panel " + size if BOARD_FILE == "generic" else "again"
        raise SetupError(f"This display is {size}. Run pocketlines install {mend}")
    return handheld


def _restore_display() -> bool:
    """A reload leaves `board.DISPLAY` as the last program did. Returns whether it can dim."""
    display = getattr(board, "DISPLAY", None)
    if display is None:
        return True
    if not hasattr(display, "width"):
        _restart()
        if BOARD_FILE != "own":  # an owner's board file may set up another
            raise SetupError("Take release_displays() out of boot.py.")
        return False
    if ROTATION >= 0:
        display.rotation = ROTATION
    size = display.width, display.height
    if size != (WIDTH, HEIGHT) and not (BOARD_FILE and size == (HEIGHT, WIDTH)):
        _restart()
    try:
        display.brightness = 1
    except (AttributeError, RuntimeError):
        return False
    return True


def _restart() -> None:
    from pocketlines_boards.restart import restart

    restart("The display has changed.")
