"""What an install or an uninstall has to do to a drive, in an order that is safe to interrupt.

A board restarts its program whenever a copy pauses, so code.py is last to come and first to go.
A plan depends only on what the drive holds, so a rerun mends an interrupted one.
"""

import re
from pathlib import Path

from pocketlines_sim.build import contents, ownership
from pocketlines_sim.build.contents import CODE
from pocketlines_sim.installer.steps import Remove, Rename, Step, Write

# Stands in for code.py during an upgrade, so that old and new modules never run together.
STUB = ownership.stamped(b'print("Pocket Lines is half installed: run pocketlines install again.")')

_RIVAL = "code.txt"  # CircuitPython runs this in preference to code.py
_LIBRARY_PATHS = tuple(f"lib/{library}.py" for library in contents.LIBRARIES)


def install(drive: Path, board_id: str) -> list[Step]:
    wanted = contents.files(board_id)
    code = wanted.pop(CODE)
    for path in _LIBRARY_PATHS:
        if path in wanted and _owner_has_library(drive, path):
            del wanted[path]

    # Stale files go while the old manifest still lists them; new ones come once it does.
    steps: list[Step] = [Remove(path) for path in _our_files(drive) if path not in wanted]
    for path in sorted(wanted, key=lambda path: (path != ownership.MANIFEST, path.endswith("py"))):
        if _read(drive / path) != wanted[path]:
            steps.append(Write(path, wanted[path]))

    present = _read(drive / CODE)
    if _is_owners(drive, CODE):
        steps.append(_back_up(drive, CODE))
    elif steps and present not in (None, STUB):
        steps.insert(0, Write(CODE, STUB))
    if steps or present != code:
        steps.append(Write(CODE, code))
    if (drive / _RIVAL).exists():
        steps.append(_back_up(drive, _RIVAL))
    return steps


def uninstall(drive: Path) -> list[Step]:
    steps: list[Step] = []
    taken = {CODE: _is_owners(drive, CODE), _RIVAL: (drive / _RIVAL).exists()}
    if (drive / CODE).exists() and not taken[CODE]:
        steps.append(Remove(CODE))
    steps += [Remove(path) for path in _our_files(drive)]
    for name in (CODE, _RIVAL):
        if not taken[name] and (kept := backups(drive, name)):
            steps.append(Rename(kept[max(kept)], name))
    return steps


def backups(drive: Path, name: str) -> dict[int, str]:
    """The backups of one of the owner's files, by number: the highest is the newest."""
    stem, suffix = name.split(".")
    pattern = re.compile(rf"{stem}-before-pocketlines-(\d+)\.{suffix}")
    matches = (pattern.fullmatch(file.name) for file in sorted(drive.iterdir()))
    return {int(match[1]): match[0] for match in matches if match}


def _back_up(drive: Path, name: str) -> Step:
    """Move one of the owner's files aside, over no backup but an identical one."""
    kept = backups(drive, name)
    newest = max(kept, default=0)
    if kept and _read(drive / kept[newest]) == _read(drive / name):
        return Rename(name, kept[newest])
    return Rename(name, name.replace(".", f"-before-pocketlines-{newest + 1}."))


def _our_files(drive: Path) -> list[str]:
    """What any install has left in lib, with the manifest last."""
    manifest = _read(drive / ownership.MANIFEST)
    found = [
        file.relative_to(drive).as_posix()
        for package in contents.PACKAGES
        for file in sorted((drive / "lib" / package).rglob("*"))
        if file.is_file()
    ]
    # An interruption can leave the manifest short, so today's files count as listed too.
    known = {*contents.device_files()}
    known |= {path.removesuffix("py") + "mpy" for path in known}
    ours = [path for path in found if path in known or ownership.is_listed(path, manifest or b"")]
    ours += [path for path in _LIBRARY_PATHS if _is_ours(drive, path)]
    return ours if manifest is None else [*ours, ownership.MANIFEST]


def _owner_has_library(drive: Path, path: str) -> bool:
    name = Path(path).stem
    elsewhere = (f"{name}.py", f"{name}.mpy", f"lib/{name}.mpy")
    return _is_owners(drive, path) or any((drive / other).exists() for other in elsewhere)


def _is_owners(drive: Path, path: str) -> bool:
    return (drive / path).exists() and not _is_ours(drive, path)


def _is_ours(drive: Path, path: str) -> bool:
    """Whether code.py or a library is one that we wrote, or had begun to write."""
    content = _read(drive / path)
    if content is None:
        return False
    if ownership.is_stamped(content):
        return True
    if not (drive / ownership.MANIFEST).exists():  # no install has begun
        return False
    written = (contents.files(board_id).get(path, b"") for board_id in contents.BOARDS)
    return STUB.startswith(content) or any(whole.startswith(content) for whole in written)


def _read(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None
