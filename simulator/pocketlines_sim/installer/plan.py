"""What an install or an uninstall has to do to a drive, in an order that is safe to interrupt.

A board restarts its program whenever a copy pauses, so code.py is last to come and first to go.
A plan depends only on what the drive holds, so a rerun mends an interrupted one.
"""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from pocketlines_sim.build import (
    board_files,
    contents,
    display_script,
    ownership,
    packages,
    panel,
    target,
)
from pocketlines_sim.build.ownership import MANIFEST
from pocketlines_sim.build.packages import CODE, DRIVERS
from pocketlines_sim.errors import UserError
from pocketlines_sim.installer import first_release
from pocketlines_sim.installer.room import TWIN_PREFIX
from pocketlines_sim.installer.steps import Remove, Rename, Step, Wait, Write

# These stand in for code.py during an upgrade, so that old and new modules never run together. The
# first stops the games. The second shows a rerun that they have had their time to save.
_NOTICE = b'print("Pocket Lines is half installed: wait, or run pocketlines install again.")'
STOPPER = ownership.stamped(_NOTICE + b"  # stopping")
STUB = ownership.stamped(_NOTICE)

OLD_LIBRARY = "adafruit_displayio_ssd1306"  # 1.0.0 brought a stamped copy

_RIVAL = "code.txt"  # CircuitPython runs this in preference to code.py
# Of the built-in modules that the games import, those that give way to a file.
REPLACEABLE = ("array",)


def install(drive: Path, files: Mapping[str, bytes], keep_library: bool = False) -> list[Step]:
    """`keep_library` is for an owner's board file that imports `OLD_LIBRARY`."""
    _refuse_namesakes(drive)
    wanted = dict(files)
    code = wanted.pop(CODE)
    ours = _our_files(drive)
    hiding = [path for path in _owners_board_files(drive) if {path, _compiled(path)} & {*wanted}]
    ours = [path for path in ours if not (keep_library and OLD_LIBRARY in path)]

    # Stale files go while the old manifest still lists them; new ones come once it does.
    changes: list[Step] = [Remove(path) for path in ours if path not in wanted]
    for path in sorted(wanted, key=lambda path: (path != MANIFEST, path.endswith("py"))):
        if path in hiding or _read(drive / path) != wanted[path]:
            changes.append(Write(path, wanted[path]))

    present = _read(drive / CODE)
    rivals = [name for name in (CODE, _RIVAL) if _is_owners(drive, name)]
    aside = [_back_up(drive, name) for name in rivals]
    steps = [_back_up(drive, path) for path in hiding]
    if changes and ours and (rivals or present != STUB):  # the owner's may run our modules too
        steps += [*aside, Write(CODE, STOPPER), Wait(), Write(CODE, STUB)]
        aside = []
    steps += [*_litter(drive, [*ours, *wanted]), *changes, *aside]
    if changes or present != code:
        steps.append(Write(CODE, code))
    return steps


def uninstall(drive: Path) -> list[Step]:
    steps: list[Step] = []
    ours = _our_files(drive)
    taken = {name: _is_owners(drive, name) for name in (CODE, _RIVAL)}
    if (drive / CODE).exists() and not taken[CODE]:
        steps += [Remove(CODE), Wait()]
    steps += [*_litter(drive, ours), *map(Remove, ours)]
    for name in (CODE, _RIVAL):
        if not taken[name] and (kept := backups(drive, name)):
            steps.append(Rename(kept[max(kept)], name))
    return steps


def backups(drive: Path, path: str) -> dict[int, str]:
    """The backups of one of the owner's files, by number: the highest is the newest."""
    stem, suffix = path.split(".")
    pattern = re.compile(rf"{stem}-before-pocketlines-(\d+)\.{suffix}")
    neighbours = sorted((drive / path).parent.iterdir())
    matches = (pattern.fullmatch(file.relative_to(drive).as_posix()) for file in neighbours)
    return {int(match[1]): match[0] for match in matches if match}


def _refuse_namesakes(drive: Path) -> None:
    """A board looks for a module at the top of its drive before it looks in lib."""
    stems = (*packages.PACKAGES, *REPLACEABLE, *(f"lib/{name}" for name in REPLACEABLE))
    for file in (drive / f"{stem}{suffix}" for stem in stems for suffix in ("", ".py", ".mpy")):
        if file.is_file() if file.suffix else file.is_dir():
            raise UserError(f"{file} would hide a module that the games need; rename or remove it")


def _back_up(drive: Path, path: str) -> Step:
    """Move one of the owner's files aside, over no backup but an identical one."""
    kept = backups(drive, path)
    newest = max(kept, default=0)
    if kept and _read(drive / kept[newest]) == _read(drive / path):
        return Rename(path, kept[newest])
    return Rename(path, path.replace(".", f"-before-pocketlines-{newest + 1}."))


def _in_our_folders(drive: Path) -> list[str]:
    """Our folders, and every file and folder in them."""
    tops = filter(Path.is_dir, (drive / "lib" / package for package in packages.PACKAGES))
    found = [entry for top in tops for entry in (top, *sorted(top.rglob("*")))]
    return [entry.relative_to(drive).as_posix() for entry in found]


def _our_files(drive: Path) -> list[str]:
    """What any install has left in lib, with the manifest last."""
    manifest = _read(drive / MANIFEST)
    # An interruption can leave the manifest short, so today's files count as listed too.
    known = {*packages.device_files(), *map(_compiled, packages.device_files())}
    known |= {display_script.PATH, target.RECORD}
    known.difference_update(_owners_board_files(drive))
    ours = [
        path
        for path in _in_our_folders(drive)
        if (drive / path).is_file()
        and (path in known or _is_ours_by_name(path) or ownership.is_listed(path, manifest or b""))
    ]
    library = f"lib/{OLD_LIBRARY}.py"
    if ownership.is_stamped(_read(drive / library) or b""):
        ours.append(library)
    return ours if manifest is None else [*ours, MANIFEST]


def _is_ours_by_name(path: str) -> bool:
    """Whether the build derives such a file, or 1.0.0 had it."""
    stems = (panel.MODULE.removesuffix("py"), f"lib/{DRIVERS}/{board_files.OWN}.mpy")
    return path.startswith((panel.FOLDER, *stems)) or first_release.had(path)


def _owners_board_files(drive: Path) -> list[str]:
    """Those that an owner wrote on the drive, for boards that have since become ours."""
    if _read(drive / CODE) == STUB:  # they have been moved aside, and the manifest may be short
        return []
    manifest = _read(drive / MANIFEST) or b""
    paths = (f"lib/{DRIVERS}/{board_id}.py" for board_id in contents.BOARDS)
    present = (path for path in paths if (drive / path).is_file() and not first_release.had(path))
    return [path for path in present if not ownership.is_listed(path, manifest)]


def _litter(drive: Path, files: Collection[str]) -> list[Step]:
    """Removals of macOS's twins of some files and their folders, and of empty folders."""
    folders = {folder.as_posix() for path in files for folder in Path(path).parents}
    twins = [f"lib/{TWIN_PREFIX}{package}" for package in packages.PACKAGES]
    twins += [TWIN_PREFIX + CODE] * (not _is_owners(drive, CODE))
    litter = [path for path in twins if (drive / path).exists()]
    for path in _in_our_folders(drive):
        original = path.replace("/" + TWIN_PREFIX, "/")
        if (drive / path).is_dir():
            if not any((drive / path).iterdir()):
                litter.append(path)
        elif original != path and (original in files or original in folders):
            litter.append(path)
    return list(map(Remove, litter))


def _compiled(path: str) -> str:
    return re.sub(r"\.py$", ".mpy", path)


def _is_owners(drive: Path, name: str) -> bool:
    """Whether code.py or code.txt is there, and is not one that we wrote or had begun to write."""
    content = _read(drive / name)
    if content is None or name != CODE:
        return content is not None
    if ownership.is_stamped(content):
        return False
    if not (drive / MANIFEST).exists():  # no install has begun
        return True
    return not any(whole.startswith(content) for whole in (STOPPER, STUB, contents.code()))


def _read(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None
