"""What an install or an uninstall has to do to a drive, in an order that is safe to interrupt.

A board restarts its program whenever a copy pauses, so code.py is last to come and first to go.
A plan depends only on what the drive holds, so a rerun mends an interrupted one.
"""

import itertools
import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from pocketlines_sim import fat
from pocketlines_sim.build import ownership, packages
from pocketlines_sim.build.ownership import MANIFEST
from pocketlines_sim.build.packages import BOOT, CODE
from pocketlines_sim.errors import UserError
from pocketlines_sim.fat import TWIN_PREFIX
from pocketlines_sim.installer.holdings import STOPPER, STUB, Holdings
from pocketlines_sim.installer.steps import Remove, Rename, Replace, Step, Wait, Write

PROGRAMS = (CODE, "code.txt")  # CircuitPython runs the second in preference to the first
# Of the built-in modules that the games import, those that give way to a file.
REPLACEABLE = ("array",)


def install(drive: Path, files: Mapping[str, bytes]) -> list[Step]:
    _refuse_namesakes(drive)
    held = Holdings(drive, files)
    wanted = dict(files)
    code = wanted.pop(CODE)
    if held.is_owners(BOOT):
        wanted.pop(BOOT, None)

    # Stale files go while the old manifest still lists them; new ones come once it does.
    staying = {path.lower() for path in wanted}
    changes: list[Step] = [Remove(path) for path in held.ours if path not in staying]
    for path in sorted(wanted, key=lambda path: (path != MANIFEST, path.endswith("py"))):
        if path.lower() in held.edited or fat.read(drive, path) != wanted[path]:
            changes.append((Replace if path == MANIFEST else Write)(path, wanted[path]))

    edits = _keep_edits(drive, held.edited)
    aside = [_back_up(drive, name) for name in PROGRAMS if held.is_owners(name)]
    aside += _keep_edits(drive, [CODE] * held.code_is_edited)
    steps = list(edits)
    may_be_running = held.ours and (aside or held.code != STUB)  # the owner's may run ours too
    if may_be_running and (changes or edits):
        steps = [*aside, Write(CODE, STOPPER), Wait(), *edits, Write(CODE, STUB)]
        aside = []
    steps += [*_litter(held, [*held.ours, *staying]), *changes, *aside]
    if changes or edits or held.code != code:
        steps.append(Write(CODE, code))
    return steps


def uninstall(drive: Path) -> list[Step]:
    held = Holdings(drive, {})
    steps: list[Step] = []
    if held.code is not None and not held.is_owners(CODE):
        steps += [*(_keep_edits(drive, [CODE]) if held.code_is_edited else [Remove(CODE)]), Wait()]
    steps += [*_litter(held, held.ours), *_keep_edits(drive, held.edited)]
    steps += map(Remove, held.ours)
    for name in PROGRAMS:
        if not held.is_owners(name) and (kept := owners_backups(drive, name)):
            steps.append(Rename(kept[-1], name))
    return steps


def owners_backups(drive: Path, name: str) -> list[str]:
    """Oldest first. 1.1.0 also made them of our own code.py, if an editor had touched it."""
    kept = _backups(drive, name).values()
    return [path for path in kept if not ownership.was_stamped(fat.read(drive, path) or b"")]


def _backups(drive: Path, name: str) -> dict[int, str]:
    stem, suffix = name.split(".")
    pattern = re.compile(rf"{stem}-before-pocketlines-(\d+)\.{suffix}", re.IGNORECASE)
    matches = map(pattern.fullmatch, os.listdir(drive))
    return dict(sorted((int(match[1]), match[0]) for match in matches if match))


def _back_up(drive: Path, name: str) -> Step:
    """Move one of the owner's programs aside, over no backup but an identical one."""
    kept = _backups(drive, name)
    newest = max(kept, default=0)
    if kept and fat.read(drive, kept[newest]) == fat.read(drive, name):
        return Rename(name, kept[newest])
    return Rename(name, name.replace(".", f"-before-pocketlines-{newest + 1}."))


def _keep_edits(drive: Path, paths: Collection[str]) -> list[Step]:
    folder = fat.unused(drive, "pocketlines-edits-{}")
    return [Rename(path, f"{folder}/{path}") for path in paths]


def _refuse_namesakes(drive: Path) -> None:
    """A board looks for a module at the top of its drive before it looks in lib."""
    stems = (*packages.PACKAGES, *REPLACEABLE, *(f"lib/{name}" for name in REPLACEABLE))
    for stem, suffix in itertools.product(stems, ("", ".py", ".mpy")):
        file = fat.locate(drive, stem + suffix)
        if file.is_file() if suffix else file.is_dir():
            raise UserError(f"{file} would hide a module that the games need; rename or remove it")


def _litter(held: Holdings, files: Collection[str]) -> list[Step]:
    """Removals of macOS's twins of some files and their folders, and of empty folders."""
    folders = {folder.as_posix() for path in files for folder in Path(path).parents}
    twins = [f"lib/{TWIN_PREFIX}{package}" for package in packages.PACKAGES]
    twins += [TWIN_PREFIX + name for name in (CODE, BOOT) if not held.is_owners(name)]
    litter = [path for path in twins if fat.locate(held.drive, path).exists()]
    for path in held.in_our_folders:
        original = path.replace("/" + TWIN_PREFIX, "/")
        entry = fat.locate(held.drive, path)
        if entry.is_dir():
            if not any(entry.iterdir()):
                litter.append(path)
        elif original != path and (original in files or original in folders):
            litter.append(path)
    return list(map(Remove, litter))
