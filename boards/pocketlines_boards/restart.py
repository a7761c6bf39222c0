"""Undoing what the last program did to the display, which only a reset of the chip can."""

import time

import microcontroller
from supervisor import RunReason, runtime

_QUIET_SECONDS = 2  # if a computer writes to the drive meanwhile, the program reloads instead


def restart(cause: str) -> None:
    """Returns if the board has just been reset, since another reset would change nothing."""
    if runtime.run_reason != RunReason.STARTUP:
        print(cause, "Restarting.")
        time.sleep(_QUIET_SECONDS)
        microcontroller.reset()
