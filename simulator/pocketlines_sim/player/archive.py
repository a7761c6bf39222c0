"""The records that are kept beside the save file. None is ever deleted."""

import itertools
import re
from pathlib import Path

from pocketlines.match import Match
from pocketlines_sim import outputs, records
from pocketlines_sim.player.merge import goes_on_from
from pocketlines_sim.player.saved_games import record_text


class Archive:
    """Two windows may share one, so it is used only while the save file is locked."""

    def __init__(self, save: Path) -> None:
        self._folder = save.parent
        self._stem = save.stem
        self._replaced: dict[Path, Match] = {}  # what this archive has written of those

    def keep_finished(self, match: Match) -> Path | None:
        """Returns None if the game has a record already, as after an undo and a redo."""
        record = record_text(match).encode()
        pattern = re.compile(re.escape(self._stem) + r"-finished-([0-9]{4,})-[a-z]+\.toml")
        names = ((path, pattern.fullmatch(path.name)) for path in self._folder.iterdir())
        numbers = {path: int(name[1]) for path, name in names if name}
        if any(_holds(path, record) for path in numbers):
            return None
        number = max(numbers.values(), default=0) + 1
        path = self._folder / f"{self._stem}-finished-{number:04}-{match.game.NAME}.toml"
        outputs.write(path, record, records.KIND)
        return path

    def keep_replaced(self, match: Match) -> Path | None:
        """A game that another window goes on with has one record, which grows.

        Returns None if that is all that happened.
        """
        record = record_text(match).encode()
        names = (f"{self._stem}-replaced-{match.game.NAME}-{n}.toml" for n in itertools.count(1))
        paths = map(self._folder.joinpath, names)
        fresh = (path for path in paths if not path.exists() or _holds(path, record))
        shorter = [
            path
            for path, kept in self._replaced.items()
            if goes_on_from(match, kept) and _holds(path, record_text(kept).encode())
        ]
        path = shorter[0] if shorter else next(fresh)
        outputs.write(path, record, records.KIND)
        self._replaced[path] = match
        return None if shorter else path


def _holds(path: Path, record: bytes) -> bool:
    try:
        return path.stat().st_size == len(record) and path.read_bytes() == record
    except OSError:  # then it is someone else's
        return False
