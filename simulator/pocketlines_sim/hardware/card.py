"""An SD card, which can be full, pulled out, or lose power in the middle of a write."""

import errno
import io
from typing import Any

from pocketlines_sim.hardware.power import Fuse, Power

_BLOCK_BYTES = 512


class Card:
    """`files` maps names to contents. A file's steps are its emptying, each block, and its close.

    As on FAT, the length is recorded at the close, so a file that is cut short is empty.
    """

    def __init__(self, files: dict[str, bytes] | None = None, *, capacity: int = 1 << 20) -> None:
        self.files = dict(files or {})
        self.capacity = capacity
        self.inserted = True
        self.starts = True  # a worn one answers the reset, and gets no further
        self._fuse = Fuse()
        self._pulled_at: int | None = None

    @property
    def steps(self) -> int:
        """How many steps all writes have taken."""
        return self._fuse.steps

    def cut_after(self, steps: int) -> None:
        """Lose power when this many more steps are done and another is due."""
        self._fuse.blow_after(steps)

    def pull_after(self, steps: int) -> None:
        """Leave the slot when this many more steps are done and another is due."""
        self._pulled_at = self.steps + steps

    def open(self, name: str, mode: str, power: Power) -> io.BytesIO:
        if mode == "wb":
            self.step(power)
            self.files[name] = b""
            return _Writer(self, name, power)
        if mode != "rb":
            raise NotImplementedError(f"the simulator's card has no mode {mode!r}")
        self._require_inserted()
        if name not in self.files:
            raise OSError(errno.ENOENT, "No such file/directory", name)
        return io.BytesIO(self.files[name])

    def step(self, power: Power) -> None:
        if self.steps == self._pulled_at:
            self._pulled_at = None
            self.inserted = False
        self._require_inserted()
        self._fuse.step(power)

    def _require_inserted(self) -> None:
        if not self.inserted:
            raise OSError(errno.EIO, "Input/output error")


class _Writer(io.BytesIO):
    def __init__(self, card: Card, name: str, power: Power) -> None:
        super().__init__()
        self._card = card
        self._name = name
        self._power = power

    def write(self, data: Any) -> int:
        room = self._card.capacity - sum(map(len, self._card.files.values())) - self.tell()
        fitting = bytes(data)[: max(room, 0)]
        for _ in range(0, len(fitting), _BLOCK_BYTES):
            self._card.step(self._power)
        super().write(fitting)
        if len(fitting) < len(data):
            raise OSError(errno.ENOSPC, "No space left on device")
        return len(fitting)

    def close(self) -> None:
        if not self.closed:
            contents = self.getvalue()
            super().close()
            self._card.step(self._power)
            self._card.files[self._name] = contents
