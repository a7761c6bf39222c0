"""Print the high scores.

Games with undo or hints are ranked apart from clean ones, and so are familiar ones: deals that you
had just played, or watched the hint play. `play --game GAME --seed N` deals any of them again.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

from pocketlines import catalogue
from pocketlines.fields import FAMILIAR, HINTED, UNDONE
from pocketlines.save.payload import Save, Slot
from pocketlines_sim.player import save_file

_TABLES = (("Clean", False), ("With undo, hints or a familiar deal", True))
_HELPS = (("undo", UNDONE), ("hint", HINTED), ("familiar", FAMILIAR))


@dataclass(frozen=True)
class Options:
    save: Path | None
    json: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    save_file.add_argument(parser)
    parser.add_argument(
        "--json",
        action="store_true",
        help="for each game: score, seed, undo, hint, familiar",
    )


def run(options: Options) -> None:
    path = options.save or save_file.default_path()
    never_played = not options.save and not path.exists()
    save = Save() if never_played else save_file.read(path)
    if options.json:
        games = dict(zip(catalogue.NAMES, map(_as_data, save.slots), strict=True))
        print(json.dumps(games, indent=2))
    else:
        print("\n\n".join(map(_as_text, catalogue.TITLES, save.slots)))


def _as_data(slot: Slot) -> list[dict[str, int]]:
    return [
        {"score": score, "seed": seed} | {name: bool(flags & flag) for name, flag in _HELPS}
        for score, seed, flags in slot.table(False) + slot.table(True)
    ]


def _as_text(title: str, slot: Slot) -> str:
    lines = [title] if slot.scores else [title, "  No scores yet"]
    for heading, assisted in _TABLES:
        table = slot.table(assisted)
        lines += [f"  {heading}"] if table else []
        for place, (score, seed, flags) in enumerate(table, 1):
            helps = ", ".join(name for name, flag in _HELPS if flags & flag)
            lines.append(f"    {place}. {score:6}  seed {seed:<6}  {helps}".rstrip())
    return "\n".join(lines)
