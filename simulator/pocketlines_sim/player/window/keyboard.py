"""Naming a keystroke as its owner would, whatever the layout: "u", "ctrl+z", "alt+return"."""

import string
import sys

import pygame

COMMAND = "cmd" if sys.platform == "darwin" else "ctrl"  # the modifier of shortcuts

_MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL,
    "cmd": pygame.KMOD_GUI,
    "alt": pygame.KMOD_ALT,
    "altgr": pygame.KMOD_MODE,
    "shift": pygame.KMOD_SHIFT,
}
_COMMANDING = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT
_DIGITS = {getattr(pygame, f"K_{pad}{digit}"): digit for pad in ("", "KP_") for digit in range(10)}
_KEYPAD = {
    pygame.K_KP_8: "up",
    pygame.K_KP_2: "down",
    pygame.K_KP_4: "left",
    pygame.K_KP_6: "right",
    pygame.K_KP_ENTER: "return",
}
# What a keyboard for another script has printed on its keys, beside its own letters.
_PRINTED = {
    getattr(pygame, f"KSCAN_{character.upper()}"): character
    for character in string.ascii_lowercase + string.digits
}
_OTHER_SCRIPTS = range(0x370, sys.maxunicode + 1)  # from Greek on
# Whether the layout of the moment has a key code. pygame finds its scancode, which is 0 if not.
_IN_LAYOUT = pygame.key.ScancodeWrapper([False] + [True] * 511)


def stroke(event: pygame.Event) -> str:
    """The name of a key that went down, after those of its modifiers. Locks don't count."""
    name = _name(event.key, event.dict.get("scancode", 0))
    held = [modifier for modifier, mask in _MODIFIERS.items() if event.dict.get("mod", 0) & mask]
    if held == ["shift"] and len(name) == 1:  # a capital is how the legend shows a letter
        return name
    return "+".join([*held, name])


def digit(event: pygame.Event) -> int | None:
    """The digit that is printed on a key, which some layouts type only with Shift."""
    if event.dict.get("mod", 0) & _COMMANDING:
        return None
    printed = _PRINTED.get(event.dict.get("scancode", 0), "")
    return int(printed) if printed.isdigit() else _DIGITS.get(event.key)


def place(event: pygame.Event) -> int:
    """Which key this is. It is the same going up as going down, though the layout may not be."""
    return int(event.dict.get("scancode") or event.key)


def _name(key: int, scancode: int) -> str:
    """A Latin layout puts its letters where it likes. In any other, they are where printed."""
    printed = _PRINTED.get(scancode)
    if printed and (key in _OTHER_SCRIPTS or not _IN_LAYOUT[ord(printed)]):
        is_latin_letter = key in range(pygame.K_a, pygame.K_z + 1)
        if not is_latin_letter:
            return printed
    return _KEYPAD.get(key) or pygame.key.name(key)
