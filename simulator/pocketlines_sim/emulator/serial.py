"""The serial console's input: a terminal, or a USB keyboard that stands for one."""

from pocketlines_sim.hardware.clock import Clock

_FIRST_REPEAT_MS = 500
_REPEAT_MS = 50


class Serial:
    """`supervisor.runtime`'s and `sys.stdin`'s parts in it."""

    def __init__(self, clock: Clock, repeats: bool) -> None:
        self.connected = False
        self.attached = True  # whether the keys reach it
        self._repeats = repeats
        self._clock = clock
        self._waiting = bytearray()
        self._held = b""
        self._repeat_at_ms = 0.0

    def type(self, typed: bytes) -> None:
        self._waiting += typed

    def set_key(self, typed: bytes, down: bool) -> None:
        """The last key that went down repeats until it comes up."""
        if down and self.attached:
            self.type(typed)
            self._held = typed if self._repeats else b""
            self._repeat_at_ms = self._clock.now_ms + _FIRST_REPEAT_MS
        elif typed == self._held:
            self._held = b""

    def available(self) -> int:
        if self._held and self._clock.now_ms >= self._repeat_at_ms:
            self.type(self._held)
            self._repeat_at_ms = self._clock.now_ms + _REPEAT_MS
        return len(self._waiting)

    def readinto(self, buffer: bytearray) -> int:
        count = len(buffer)
        if count > len(self._waiting):
            raise RuntimeError("a board would wait here for more to be typed")
        buffer[:] = self._waiting[:count].replace(b"\r", b"\n")
        del self._waiting[:count]
        return count
