"""Virtual time. It moves only when the program sleeps, or when the host moves it."""

TICKS_PERIOD = 1 << 29
FIRST_WRAP_MS = 0x10000  # CircuitPython wraps early, so that mistakes show


class Clock:
    def __init__(self) -> None:
        self.now_ms = 0.0
        self._ticks_at_zero = TICKS_PERIOD - FIRST_WRAP_MS

    @property
    def ticks_ms(self) -> int:
        """What `supervisor.ticks_ms` gives. Setting it moves no other clock."""
        return (self._ticks_at_zero + int(self.now_ms)) % TICKS_PERIOD

    @ticks_ms.setter
    def ticks_ms(self, ticks: int) -> None:
        self._ticks_at_zero = ticks - int(self.now_ms)
