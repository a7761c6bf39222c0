"""`python -m pocketlines_sim` is `pocketlines`."""

import sys

from pocketlines_sim.cli import main

if __name__ == "__main__":
    sys.exit(main())
