"""The files of 1.0.0 that the installer would not know by name.

Its manifest lists them, but a newer bundle that was copied over it has replaced that.
"""

import re

_UI = "lib/pocketlines_ui/"
_MODULES = """
    field flood keeper keys label layer menu page power prose screen sheet sound store table theme
    view screens/lesson lines/__init__ lines/guide lines/view coolline/__init__ coolline/guide
    coolline/lesson coolline/rounds coolline/scoreboard coolline/view
"""
_BOARDS = "pewpew_m4 pimoroni_picosystem pybadge pygamer raspberry_pi_pico"
_PATHS = frozenset(f"{_UI}{module}.py" for module in _MODULES.split()).union(
    f"lib/pocketlines_boards/{board_id}.py" for board_id in _BOARDS.split()
)
_PANELS = re.compile(rf"{_UI}panel_(128x64|160x128|240x240)/(__init__\.py|\w+\.bin)")


def had(path: str) -> bool:
    return path in _PATHS or bool(_PANELS.fullmatch(path))
