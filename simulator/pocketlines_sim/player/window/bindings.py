"""What each keystroke and each button of a game controller does, and the legend that says so."""

import enum
from dataclasses import dataclass

import pygame

from pocketlines_sim.emulator.models import DIRECTIONS, Model
from pocketlines_sim.player import shortcuts
from pocketlines_sim.player.shortcuts import Shortcut
from pocketlines_sim.player.window.keyboard import COMMAND


class Command(enum.Enum):
    """What the window does by itself."""

    SCREENSHOT = enum.auto()
    STATUS = enum.auto()
    FULL_SCREEN = enum.auto()
    QUIT = enum.auto()


@dataclass(frozen=True)
class Entry:
    """A line of the legend: what is written on each cap, with the board's key that lights it."""

    caps: tuple[tuple[str, str], ...]
    label: str


CONTROLLER = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_Y: "hint",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "select",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "redo",
}

# In each of these two tables, the legend shows the first strokes.
_BUTTONS = {
    **{direction: (direction,) for direction in DIRECTIONS},
    "a": ("space", "return", "z"),
    "b": ("escape", "x"),
    "start": ("p",),
    "select": ("u", "backspace"),
}
_SHORTCUTS: dict[str, tuple[Shortcut | Command, tuple[str, ...]]] = {
    "Hint": (shortcuts.HINT, ("h",)),
    "Undo": (shortcuts.UNDO, (f"{COMMAND}+z", "ctrl+z", "u", "backspace")),
    "Redo": (shortcuts.REDO, (f"{COMMAND}+y", "ctrl+y", f"{COMMAND}+shift+z")),
    "New game": (shortcuts.NEW_GAME, (f"{COMMAND}+n", "ctrl+n")),
    "Help": (shortcuts.HELP, ("f1",)),
    "Screenshot": (Command.SCREENSHOT, ("f2",)),
    "Status": (Command.STATUS, ("f3",)),
    "Full screen": (Command.FULL_SCREEN, ("f11", "alt+return")),
    "Quit": (Command.QUIT, (f"{COMMAND}+q", "ctrl+q")),
}
_CAPS_A_BUTTON = 2
_CAP_NAMES = {"return": "Enter", "escape": "Esc"}
_MOUSE = (Entry((("Click", ""), ("Drag", "")), "Choose"), Entry((("Right click", ""),), "Back"))


def keyboard(model: Model) -> dict[str, str | Shortcut | Command]:
    """What each stroke does: a board's key, by its name, or a shortcut.

    The screens name a button by the letter printed on it, so that letter always presses it.
    Without buttons, Esc still taps the screen's own control for going back.
    """
    shortcuts = {stroke: deed for deed, strokes in _SHORTCUTS.values() for stroke in strokes}
    keys = model.keys or ("b",)
    buttons = {stroke: key for key in keys for stroke in _BUTTONS.get(key, ())}
    letters = {model.label(key).lower(): key for key in model.keys if len(model.label(key)) == 1}
    return {**shortcuts, **buttons, **letters}


def legend(model: Model) -> list[Entry]:
    """Each entry says what its keys do. The letter that the screens call a button comes first."""
    deeds = keyboard(model)

    def caps(key: str) -> tuple[tuple[str, str], ...]:
        letters = [model.label(key).lower()] if key in model.keys else []
        found = (each for each in (*letters, *_BUTTONS.get(key, ())) if deeds.get(each) == key)
        return tuple((_cap(each), key) for each in dict.fromkeys(found))[:_CAPS_A_BUTTON]

    entries = []
    if model.keys:
        arrows = tuple((arrow, arrow) for arrow in ("left", "up", "down", "right"))
        entries += [Entry(arrows, "Move"), Entry(caps("a"), "Choose")]
    if "start" in model.keys:
        entries += [Entry(caps("b"), "Back"), Entry(caps("start"), "Pause")]
    else:
        entries.append(Entry(caps("b"), "Back, Pause"))
    entries += _MOUSE if model.keys else _MOUSE[:1]
    for label, (deed, strokes) in _SHORTCUTS.items():
        key = deed.key if isinstance(deed, Shortcut) and deed.key in model.keys else ""
        shown = dict.fromkeys([(_cap(strokes[0]), key), *caps(key)[:1]])
        entries.append(Entry(tuple(shown), label))
    return entries


def _cap(stroke: str) -> str:
    return _CAP_NAMES.get(stroke, stroke.title())
