"""The power supply, which a test can cut in the middle of a write."""

from collections.abc import Callable


class PowerCut(BaseException):
    """The power has gone. It is no `Exception`, because no program can catch a real one."""


class Fuse:
    """Counts steps of writing, and cuts the power once some number of them have been done."""

    def __init__(self) -> None:
        self.steps = 0  # done so far
        self._blows_at: int | None = None

    def blow_after(self, steps: int) -> None:
        self._blows_at = self.steps + steps

    def step(self, power: "Power") -> None:
        """Call before each step of a store. The power's own fuse counts it too."""
        fuses = (self, power.fuse)
        for fuse in fuses:
            if fuse.steps == fuse._blows_at:
                fuse._blows_at = None
                power.on = False
        power.require()
        power.before_step()
        for fuse in fuses:
            fuse.steps += 1


class Power:
    def __init__(self) -> None:
        self.on = True
        self.fuse = Fuse()  # for all stores together
        self.before_step: Callable[[], object] = bool  # lets one run show what each cut would leave

    def require(self) -> None:
        """Python unwinds through `finally` clauses after a cut. They must reach no storage."""
        if not self.on:
            raise PowerCut
