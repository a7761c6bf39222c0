"""Play the games on real CircuitPython: `python3 tests/chip/run.py FIRMWARE.uf2 [--help]`.

It sets up .venv and installs the emulator first. docs/performance.md explains the figures.
"""

import argparse
import os
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE_ROOTS = ("engine", "firmware/lib", "boards", "simulator", "tests")

if __name__ == "__main__":
    # The games and their simulator may be another checkout's, so this is read before any import.
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--checkout", type=Path, default=ROOT)
    checkout = parser.parse_known_args()[0].checkout.resolve()
    if not (checkout / "firmware/code.py").exists():
        sys.exit(f"pocketlines: {checkout} has no firmware/code.py; name a checkout's top folder")
    paths = [ROOT, *(checkout / root for root in SOURCE_ROOTS), ROOT / "tests"]
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, paths))
    launch = runpy.run_path(str(ROOT / "simulator" / "run.py"))["launch"]
    launch("tests.chip.command", sys.argv[1:])
