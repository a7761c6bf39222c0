"""The board's own set-up as one script of source, for a panel that CircuitPython doesn't light.

If the board comes to refuse our bytecode, code.py runs this so that its message can be seen.
"""

import ast
import zlib
from collections.abc import Mapping

from pocketlines_sim.build import board_files, text
from pocketlines_sim.build.link import Roots, Source, link
from pocketlines_sim.build.packages import DRIVERS

PATH = f"lib/{DRIVERS}/display.z"

_START = "start"
# CircuitPython can't make a module, but a class imports like one.
_SCRIPT = f"""import sys, {DRIVERS}
for name, code in %r:
 names = dict(globals(), __name__=name)
 exec(code, names)
 sys.modules[name] = module = type("module", (), names)
 setattr({DRIVERS}, name.split(".")[-1], module)
"""


def files(sources: Mapping[str, Source], board_file: str) -> dict[str, bytes]:
    """The script, deflated, or nothing if the board has a display without it."""
    start = Source(f"from {DRIVERS}.{board_file} import build\nbuild()")
    modules = link({**sources, _START: start}, Roots(programs=(_START,)))
    if not any("release_displays" in code for code in modules.values()):
        return {}
    in_order: dict[str, str] = {}

    def add(name: str) -> None:
        code = modules.pop(name)
        for imported in sorted(board_files.imports(ast.parse(code))):
            if imported in modules:
                add(imported)
        in_order[name] = "\n".join(filter(None, text.squeeze(code).split("\n")))

    add(_START)
    return {
        PATH: zlib.compress((_SCRIPT % list(in_order.items())).encode(), zlib.Z_BEST_COMPRESSION)
    }
