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
    "select": ("backspace", "u"),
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
_DEEDS = {"a": "Choose", "b": "Back", "start": "Pause"}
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
    deeds = keyboard(model)
    unlabelled = not model.keys or model.label("a") == _cap("return")  # or "Enter" for Enter
    entries = []
    if model.keys:
        arrows = tuple((arrow, arrow) for arrow in ("left", "up", "down", "right"))
        entries.append(Entry(arrows, "Move"))
    for key in model.keys or ("b",):
        label = _DEEDS.get(key) if unlabelled else model.label(key)
        if label and key in _BUTTONS and key not in DIRECTIONS:
            strokes = [each for each in (*_BUTTONS[key], *deeds) if deeds[each] == key]
            caps = tuple((_cap(each), key) for each in dict.fromkeys(strokes))
            entries.append(Entry(caps[:_CAPS_A_BUTTON], label))
    entries += _MOUSE if model.keys else _MOUSE[:1]
    for label, (deed, usual) in _SHORTCUTS.items():
        same = (deed, deed.key if isinstance(deed, Shortcut) else deed)
        strokes = [each for each in (*usual, *deeds) if deeds[each] in same]
        entries += [Entry(((_cap(stroke), ""),), label) for stroke in strokes[:1]]
    return entries


def _cap(stroke: str) -> str:
    return _CAP_NAMES.get(stroke, stroke.title())
