"""One sitting at the simulator: a device, tied to its save file and to standard output."""

import itertools
import sys
from typing import Self

from pocketlines import envelope
from pocketlines.fields import PRACTICE
from pocketlines.game import SEED_COUNT
from pocketlines.match import Match
from pocketlines.save import Save
from pocketlines_sim.device import CRASH_MARK, Device
from pocketlines_sim.errors import UserError
from pocketlines_sim.player import saved_games
from pocketlines_sim.player.save_file import SaveFile

_SEED_BYTES = 3  # the firmware asks `os.urandom` for this many


class Session:
    """`match` is opened at once. New games get the seeds from `seed` on, or else fresh ones."""

    def __init__(
        self,
        board_id: str,
        *,
        file: SaveFile | None = None,
        match: Match | None = None,
        seed: int | None = None,
        render: bool = True,
    ) -> None:
        self._file = file
        self._writes_stored: int | None = None
        self._console_shown = 0
        image = file.image if file else b""
        seeds = () if seed is None else itertools.count(seed)
        self.device = Device(
            board_id,
            nvm=self._offering(match, image) if match else image,
            entropy=((each % SEED_COUNT).to_bytes(_SEED_BYTES, "little") for each in seeds),
            render=render,
        )
        if match:
            self.device.tap("a")  # on "Continue"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.device.stop()
        if self._file:
            self._file.store(self.device.nvm.image())

    def store(self) -> None:
        """Bring the file up to date, unless the memory is as it was at the last try."""
        nvm = self.device.nvm
        if self._file and nvm.writes != self._writes_stored:
            self._writes_stored = nvm.writes
            self._file.store(nvm.image())

    def show_console(self) -> None:
        """Print what the firmware has printed since the last call."""
        pieces = self.device.machine.console
        if len(pieces) != self._console_shown:
            print("".join(pieces[self._console_shown :]), end="", flush=True)
            self._console_shown = len(pieces)

    def require_alive(self) -> None:
        if self.device.crashed or not self.device.running:
            console = self.device.console
            last_words = console.rpartition(CRASH_MARK)[2].strip().partition("\n")[0]
            raise UserError(f"the firmware stopped: {last_words}; please report this as a bug")

    def _offering(self, match: Match, image: bytes) -> bytes:
        newest = envelope.Newest([image])
        save = Save(newest.payload)
        old = saved_games.offer(save, match)
        if self._file and old and old.history.index and not (old.game.over or old.flags & PRACTICE):
            path = self._file.keep_record(old.game.NAME, saved_games.record_text(old))
            print(f"pocketlines: the unfinished game is kept as {path}", file=sys.stderr)
        return envelope.seal(save.pack(), newest.sequence + 1)
