"""What an uncaught error leaves: a message, and a button that restarts."""

from __future__ import annotations

import gc
import time

import supervisor

from pocketlines import VERSION
from pocketlines_boards.handheld import A

from . import panel
from .draw.label import FLUSH_LEFT
from .draw.layer import Layer
from .draw.prose import wrap, write
from .draw.theme import ACCENT, Theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.handheld import Handheld


def report(handheld: Handheld, error: Exception) -> None:
    """If even this fails, CircuitPython shows its own console on the panel."""
    message = repr(error)  # a reduced build's types have no `__name__`
    print(f"Pocket Lines stopped: {message} (version {VERSION})")
    try:
        import traceback

        traceback.print_exception(error)
    except ImportError:  # a reduced build
        pass
    gc.collect()
    if handheld.speaker:
        handheld.speaker.rest()

    display = handheld.display
    layer = Layer(Theme())
    margin = panel.MARGIN
    foot = panel.HEIGHT - panel.LINE
    printable = "".join(
        letter if " " <= letter <= "~" and letter != "#" else " "
        for letter in message.replace("(", " (")
    )
    rows = wrap(layer, printable)[: (foot - panel.BODY) // panel.LINE]
    layer.text(margin, panel.BAR_RISE, "Pocket Lines stopped", ACCENT, FLUSH_LEFT)
    write(layer, panel.BODY, rows)
    advice = ("Press " + handheld.labels[A] if A in handheld.labels else "Tap") + " to restart"
    if len(advice) > panel.COLUMNS:
        advice = advice[len("Press ") :]
    layer.text(margin, foot, advice, ACCENT, FLUSH_LEFT)
    layer.group.scale = panel.SCALE
    display.root_group = layer.group
    if handheld.dims:
        display.brightness = 1.0
    display.refresh()
    while handheld.buttons.poll():  # presses that were meant for the game
        pass
    while handheld.buttons.poll() != A and not (handheld.touch and handheld.touch.poll()):
        if handheld.written_file and supervisor.runtime.usb_connected:
            break  # a computer must not get the drive while that file is open
        time.sleep(0.02)
    supervisor.reload()
