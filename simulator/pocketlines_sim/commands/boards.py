"""List the boards that have a board file.

For any other, `pocketlines install` takes --panel WxH, or --board FILE.py.
"""

import argparse
import json
from dataclasses import dataclass

from pocketlines_sim.build import board_files


@dataclass(frozen=True)
class Options:
    json: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="a list of objects: id, name, panel")


def run(options: Options) -> None:
    sizes = board_files.sizes()
    facts = {board_id: board_files.facts(board_id) for board_id in sizes}
    if options.json:
        rows = [{"id": each, "name": facts[each].name, "panel": sizes[each]} for each in sizes]
        print(json.dumps(rows, indent=2))
        return
    width = max(map(len, sizes))
    print(f"{'ID':{width}}  {'Panel':14}  Board")
    for board_id, board in facts.items():
        panel = sizes[board_id] + " mono" * board.panel.mono + " touch" * board.panel.touch
        hat = board.hat_panel
        note = f" ({hat.width}x{hat.height} with a hat)" if hat else ""
        print(f"{board_id:{width}}  {panel:14}  {board.name}{note}")
