"""Write the sheets into the firmware."""

from pathlib import Path

import pocketlines_ui
from pocketlines_sim.art.sheets import build

if __name__ == "__main__":
    for name, data in build().items():
        Path(pocketlines_ui.__file__).parent.joinpath(name).write_bytes(data)
        print(f"{len(data):6} {name}")
