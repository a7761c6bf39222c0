"""One sitting at the simulator: a device, tied to its save file and to standard output."""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pocketlines import catalogue
from pocketlines.game import SEED_COUNT
from pocketlines.match import Match
from pocketlines_sim import saves
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.device import CRASH_MARK, Device
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.registry import kit_named
from pocketlines_sim.player import saved_games
from pocketlines_sim.player.merge import goes_on_from
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.save_file import SaveFile, frame_of

if TYPE_CHECKING:
    from pocketlines_ui.app import App
    from pocketlines_ui.screens.seams import Host

_SEED_BYTES = 3  # the firmware asks `os.urandom` for this many


class Session:
    """`match` is opened at once. New games get the seeds from `seed` on, or else fresh ones."""

    def __init__(
        self,
        board_id: str | None,
        *,
        panel: Panel | None = None,
        file: SaveFile | None = None,
        match: Match | None = None,
        seed: int | None = None,
        render: bool = True,
    ) -> None:
        self._file = file
        self._steps_stored: int | None = None
        self._unfinished: Match | None = None
        self._console_shown = 0
        image = file.image if file else b""
        seeds = () if seed is None else itertools.count(seed)
        self.device = Device(
            board_id,
            panel=panel,
            computer=False,  # on its battery, a board saves each change as it is made
            nvm=self._offering(match, image) if match else image,
            entropy=((each % SEED_COUNT).to_bytes(_SEED_BYTES, "little") for each in seeds),
            render=render,
        )
        if match:
            Pointer(self.device).confirm()  # on the title screen, that continues

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def open_puzzle(self, game: str, index: int) -> None:
        """Go where the game's list of puzzles would lead."""
        app: Host | None = self.device.app
        if app:
            app.go("own", kit_named(game).puzzle_screen, catalogue.NAMES.index(game), index)

    def close(self) -> None:
        if self.device.running and self.device.app:
            self.device.app.save()  # the cursor's place, which alone isn't saved as it changes
        self.device.power_off()
        self._steps_stored = None  # an earlier try may have failed
        self.store()

    def store(self) -> Path | None:
        """Bring the files up to date. Returns the record of a game that has just ended, if any."""
        device = self.device
        app: App | None = device.app
        if app and device.running and not app.autosave.safe:
            app.save()  # a board would wait, for an animation's end or to spare its flash
        if not self._file:
            return None
        try:
            ended = self._just_ended(app.autosave.match if app else None)
            return self._file.keep_finished(ended) if ended else None
        finally:
            if device.steps != self._steps_stored:
                self._steps_stored = device.steps
                self._file.store(saves.read(*device.memory()))

    def _just_ended(self, match: Match | None) -> Match | None:
        """One that was opened at its end doesn't count."""
        watched = self._unfinished
        self._unfinished = match if match and not match.game.over else None
        return watched if watched and watched.game.over else None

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
        save = saves.read(image)
        old = saved_games.offer(save, match)
        frame = frame_of(save)
        if self._file and old and not goes_on_from(match, old):
            self._file.keep_replaced(old)
        return frame
