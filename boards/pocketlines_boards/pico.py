"""Any Raspberry Pi Pico: an OLED and six buttons, or a hat (docs/pico-handheld.md)."""

from displayio import Group

from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, UP, A, B, Handheld, SetupError
from pocketlines_boards.wiring import Wiring, setting


def build() -> Handheld:
    name = setting("HAT", "")
    if name in ("", "NONE"):
        return _breadboard()
    if name != "PICO-LCD-1.3":
        raise SetupError(f'No hat {name}. Set POCKETLINES_HAT to "Pico-LCD-1.3" or "none".')
    from pocketlines_boards import hat

    return hat.build()


def _breadboard() -> Handheld:
    from pocketlines_boards.oled import connect
    from pocketlines_boards.piezo import Piezo

    pin = Wiring().pin
    sda, scl = pin("SDA", "GP4"), pin("SCL", "GP5")
    try:
        pins = {
            UP: pin("UP", "GP10"),
            DOWN: pin("DOWN", "GP11"),
            LEFT: pin("LEFT", "GP12"),
            RIGHT: pin("RIGHT", "GP13"),
            A: pin("A", "GP14"),
            B: pin("B", "GP15"),
        }
        speaker = None if setting("PIEZO", "") == "NONE" else Piezo(pin("PIEZO", "GP16"))
    except SetupError:
        connect(sda, scl)  # so that its console shows what is wrong
        raise
    display = connect(sda, scl, auto_refresh=False)
    display.root_group = Group()  # which is quicker to draw than the console
    display.refresh()
    return Handheld(display, grounding(pins), {A: "A", B: "B"}, appends=True, speaker=speaker)
