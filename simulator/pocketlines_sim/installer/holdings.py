"""Whose each file on a drive is: ours, ours but edited, or the owner's."""

import re
from collections.abc import Mapping
from importlib import resources
from pathlib import Path

from pocketlines_sim import fat
from pocketlines_sim.build import contents, ownership, packages
from pocketlines_sim.build.ownership import MANIFEST
from pocketlines_sim.build.packages import BOOT, CODE

# These stand in for code.py during an upgrade, so that old and new modules never run together. The
# first stops the games. The second shows a rerun that they have had their time to save, and that
# the owner's edits have been moved out of the way.
_NOTICE = b'print("Pocket Lines is half installed: wait, or run pocketlines install again.")'
STOPPER = ownership.stamped(_NOTICE + b"  # stopping")
STUB = ownership.stamped(_NOTICE)

_LIBRARY = "lib/adafruit_displayio_ssd1306.py"  # 1.0.0 brought a stamped copy
# The manifests of 1.0.0 and 1.1.0 don't say what their source files held. This is one that does,
# for all that those releases built for each listed board and for a dozen common panels.
_RELEASED = resources.files("pocketlines_sim.installer").joinpath("released.bin")


class Holdings:
    """`ours` has all but code.py, with the manifest last. Paths are in lower case.

    `wanted` is what an install is about to write, and an interrupted one may have begun to.
    """

    def __init__(self, drive: Path, wanted: Mapping[str, bytes]) -> None:
        self.drive = drive
        self.code = fat.read(drive, CODE)
        folders = (f"lib/{package}" for package in packages.PACKAGES)
        self.in_our_folders = [path for top in folders for path in fat.paths_under(drive, top)]
        self._wanted = {path.lower(): content for path, content in wanted.items()}
        manifest = fat.read(drive, MANIFEST)
        self._begun = manifest is not None
        self._listed = _RELEASED.read_bytes() + (manifest or b"") + wanted.get(MANIFEST, b"")

        self.ours: list[str] = []
        self.edited: list[str] = []
        for path in (BOOT, _LIBRARY, *self.in_our_folders):
            content = None if path == MANIFEST else fat.read(drive, path)
            if content is not None and self._was_ours(path, content):
                (self.edited if self._is_edited(path, content) else self.ours).append(path)
        self.ours += [MANIFEST] * self._begun

    def is_owners(self, name: str) -> bool:
        """Whether a file at the top is there, and is nothing that we wrote or began to write."""
        content = fat.read(self.drive, name)
        return content is not None and not self._was_ours(name, content)

    @property
    def code_is_edited(self) -> bool:
        code = self.code
        return bool(code and self._was_ours(CODE, code) and self._is_edited(CODE, code))

    def _was_ours(self, path: str, content: bytes) -> bool:
        if packages.is_in_our_folders(path):
            hidden = re.sub(r"\.py$", ".mpy", path)  # a board would load the source in its place
            return any(ownership.is_listed(each, self._listed) for each in (path, hidden))
        if path in (CODE, BOOT):
            return ownership.was_stamped(content) or self._is_unfinished(path, content)
        return path == _LIBRARY and ownership.is_stamped(content)

    def _is_edited(self, path: str, content: bytes) -> bool:
        if self._is_unfinished(path, content):
            return False
        if not packages.is_in_our_folders(path):
            return not ownership.is_stamped(content)
        return path.endswith(".py") and not (
            self.code == STUB or ownership.is_unedited(content, self._listed)
        )

    def _is_unfinished(self, path: str, content: bytes) -> bool:
        """Whether an install was stopped as it wrote this."""
        if not self._begun or (ownership.was_stamped(self.code or b"") and self.code != STUB):
            return False
        wholes = (STOPPER, STUB, contents.code()) if path == CODE else (self._wanted.get(path),)
        return any(whole and whole.startswith(content) for whole in wholes)
