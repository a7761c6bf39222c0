"""The drive's drivers once more, as deflated source, where CircuitPython doesn't light the panel.

If the board comes to refuse our bytecode, code.py runs this so that its message can be seen.
"""

import re
import zlib
from collections.abc import Mapping

from pocketlines_sim.build.packages import DRIVERS, ENGINE

PATH = f"lib/{DRIVERS}/display.z"

_MAKES_A_DISPLAY = re.compile(r"^[\w\s.]*release_displays\(", re.MULTILINE)  # as it first must
# CircuitPython can't make a module, but a class imports like one.
_SCRIPT = f"""import displayio, sys, {DRIVERS}
for name, code in %r:
 names = dict(globals(), __name__=name)
 exec(code, names)
 sys.modules[name] = module = type("module", (), names)
 setattr({DRIVERS}, name.split(".")[-1], module)
display = {DRIVERS}.%s.build().display
display.root_group = displayio.CIRCUITPYTHON_TERMINAL
display.auto_refresh = True
"""


def files(texts: Mapping[str, str], board_file: str) -> dict[str, bytes]:
    """`texts` has the drive's modules, each after those that it imports."""
    drivers = [
        (name, code)
        for name, code in texts.items()
        if name.startswith(DRIVERS) and f"from {ENGINE}." not in code  # as the save's file does
    ]
    if not any(_MAKES_A_DISPLAY.search(code) for _, code in drivers):
        return {}
    return {PATH: zlib.compress((_SCRIPT % (drivers, board_file)).encode(), 9)}
