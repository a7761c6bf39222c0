"""Any Raspberry Pi Pico: an OLED and six buttons, or a hat (docs/pico-handheld.md)."""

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
    # The display comes first, so that its console can show what is wrong with the other pins.
    display = connect(pin("SDA", "GP4"), pin("SCL", "GP5"))
    pins = {
        UP: pin("UP", "GP10"),
        DOWN: pin("DOWN", "GP11"),
        LEFT: pin("LEFT", "GP12"),
        RIGHT: pin("RIGHT", "GP13"),
        A: pin("A", "GP14"),
        B: pin("B", "GP15"),
    }
    silent = setting("PIEZO", "") == "NONE"
    return Handheld(
        display,
        grounding(pins),
        {A: "A", B: "B"},
        appends=True,
        speaker=None if silent else Piezo(pin("PIEZO", "GP16")),
    )
