"""The drive's drivers once more, as deflated source, where CircuitPython doesn't light the panel.

If the board comes to refuse our bytecode, code.py runs this so that its message can be seen.
"""

import zlib
from collections.abc import Mapping

from pocketlines_sim.build.packages import DRIVERS

PATH = f"lib/{DRIVERS}/display.z"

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
    drivers = [(name, code) for name, code in texts.items() if name.startswith(DRIVERS)]
    script = _SCRIPT % (drivers, board_file)
    return {PATH: zlib.compress(script.encode(), 9)} if "release_displays" in script else {}
