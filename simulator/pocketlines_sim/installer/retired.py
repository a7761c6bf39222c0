"""The files of 1.0.0 that no drive gets now.

Its manifest lists them, but a newer bundle that was copied over it has replaced that.
"""

import re

_UI = "lib/pocketlines_ui/"
_MODULES = """
    field flood keeper keys label layer menu page power prose screen sheet sound store table theme
    view screens/lesson lines/__init__ lines/guide lines/view coolline/__init__ coolline/guide
    coolline/lesson coolline/rounds coolline/scoreboard coolline/view
"""
_PATHS = frozenset(f"{_UI}{module}.py" for module in _MODULES.split())
_PANELS = re.compile(rf"{_UI}panel_(128x64|160x128|240x240)/(__init__\.py|\w+\.bin)")


def is_retired(path: str) -> bool:
    return path in _PATHS or bool(_PANELS.fullmatch(path))
