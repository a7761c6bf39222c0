"""Measure speed and size on the 32-bit VM: `python3 tests/bench/run.py [--help]`.

It sets up .venv and installs the VM first. docs/performance.md explains the figures.
"""

import os
import runpy
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    os.environ["PYTHONPATH"] = str(TESTS)
    launch = runpy.run_path(str(TESTS.parent / "simulator" / "run.py"))["launch"]
    launch("bench.report", sys.argv[1:])
