"""The power supply, which a test can cut in the middle of a write."""


class PowerCut(BaseException):
    """The power has gone. It is no `Exception`, because no program can catch a real one."""


class Power:
    def __init__(self) -> None:
        self.on = True

    def require(self) -> None:
        """Python unwinds through `finally` clauses after a cut. They must reach no storage."""
        if not self.on:
            raise PowerCut


class Fuse:
    """Cuts the power once some number of a store's steps have been done."""

    def __init__(self) -> None:
        self.steps = 0  # done so far
        self._blows_at: int | None = None

    def blow_after(self, steps: int) -> None:
        self._blows_at = self.steps + steps

    def step(self, power: Power) -> None:
        """Call before each step."""
        if self.steps == self._blows_at:
            self._blows_at = None
            power.on = False
        power.require()
        self.steps += 1
