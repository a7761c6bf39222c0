"""Moved to `pocketlines_sim.text`."""

from pocketlines_sim.text import quoted as quoted
from pocketlines_sim.text import squeezed as squeezed
