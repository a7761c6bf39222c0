"""The records of finished games, which are kept beside the save file."""

import re
from pathlib import Path

from pocketlines.match import Match
from pocketlines_sim.errors import UserError
from pocketlines_sim.player.save_file import _write_atomically as write_atomically
from pocketlines_sim.player.saved_games import record_text

KEPT = 100
_HEADING = f"# Pocket Lines keeps the last {KEPT} finished games. Rename this file to keep it.\n"


class Archive:
    """A file is ours if it has both our kind of name and our first line. No other is touched."""

    def __init__(self, save: Path) -> None:
        self._folder = save.parent
        self._prefix = f"{save.stem}-finished-"
        self._unfinished: Match | None = None

    def watch(self, match: Match | None) -> Path | None:
        """Call often, with the match in play. Returns its record if it has just ended.

        One that was opened at its end isn't kept, and nor is a second copy of any.
        """
        ended = match is self._unfinished and match and match.game.over
        self._unfinished = match if match and not match.game.over else None
        if not (match and ended):
            return None
        try:
            return self._add(match.game.NAME, (_HEADING + record_text(match)).encode())
        except OSError as error:
            raise UserError(
                f"can't keep the game's record in {self._folder}: {error.strerror}; "
                "`pocketlines export` prints it"
            ) from error

    def _add(self, game: str, record: bytes) -> Path | None:
        numbered = self._numbered()
        ours = [path for _, path in numbered if _starts_with(path, _HEADING.encode())]
        if any(_starts_with(path, record) for path in ours):
            return None
        number = numbered[-1][0] + 1 if numbered else 1
        path = self._folder / f"{self._prefix}{number:04}-{game}.toml"
        write_atomically(path, record)
        for old in [*ours, path][:-KEPT]:
            old.unlink(missing_ok=True)
        return path

    def _numbered(self) -> list[tuple[int, Path]]:
        """All that is named like one of ours, oldest first."""
        pattern = re.compile(re.escape(self._prefix) + r"([0-9]{4,})-[a-z]+\.toml")
        names = ((pattern.fullmatch(path.name), path) for path in self._folder.iterdir())
        return sorted((int(name[1]), path) for name, path in names if name)


def _starts_with(path: Path, start: bytes) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            return file.read(len(start)) == start
    except PermissionError:  # then it is someone else's
        return False
