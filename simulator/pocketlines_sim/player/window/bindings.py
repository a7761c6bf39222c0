"""Which key of the keyboard, and which button of a game controller, is each of a board's keys."""

import pygame

from pocketlines_sim.emulator.models import DIRECTIONS, Model

SCREENSHOT = pygame.K_F2
STATUS = pygame.K_F3
FULL_SCREEN = pygame.K_F11

CONTROLLER = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}

_KEYBOARD = {
    **{direction: direction for direction in DIRECTIONS},
    "space": "a",
    "return": "a",
    "enter": "a",  # the keypad's
    "z": "a",
    "escape": "b",
    "x": "b",
    "p": "start",
    "backspace": "select",
    "u": "select",
}


def keyboard(model: Model) -> dict[str, str]:
    """A board's key for each of pygame's key names, in the order that the window shows them.

    The screens name a button by the letter printed on it, so that letter always presses it.
    """
    letters = {model.label(key).lower(): key for key in model.keys if len(model.label(key)) == 1}
    return {name: key for name, key in (_KEYBOARD | letters).items() if key in model.keys}
