"""The file that a board saves into. A board never makes it, and uses it only if it is in one piece.

Whatever it holds is kept, since only the board can tell whether its nvm has the same.
"""

from pathlib import Path

from pocketlines_sim import fat
from pocketlines_sim.build.drive_file import NAME
from pocketlines_sim.installer.steps import DRAFT, FILLER, Remove, Rename, ReplaceInOnePiece, Step

# A board's flash takes some seconds over the first, and a minute or so over the second.
_FILLER_BYTES = 64 * 1024
_MENDING_FILLER_BYTES = 2 * 1024 * 1024


def install(drive: Path, blank: bytes, mend: bool) -> list[Step]:
    """These come before any removal leaves a gap. To `mend` is to lay even a whole file afresh."""
    present = fat.read(drive, NAME) or b""
    is_whole = len(present) == len(blank)
    steps = _leftovers(drive)
    if not is_whole and any(present):
        steps.append(Rename(NAME, fat.unused(drive, "pocketlines-damaged-{}.sav")))
    if mend or not is_whole:
        filler_bytes = _MENDING_FILLER_BYTES if mend else _FILLER_BYTES
        steps.append(ReplaceInOnePiece(NAME, present if is_whole else blank, filler_bytes))
    return steps


def uninstall(drive: Path) -> list[Step]:
    present = fat.read(drive, NAME)
    return _leftovers(drive) + ([] if present is None or any(present) else [Remove(NAME)])


def _leftovers(drive: Path) -> list[Step]:
    return [Remove(name) for name in (FILLER, DRAFT) if fat.locate(drive, name).exists()]
