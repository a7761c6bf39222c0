"""Run the tests on all cores: `python3 tests/run.py [PYTEST ARGUMENTS]`. It sets up .venv first."""

import os
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    os.chdir(ROOT)  # pytest looks for tests where it is started
    launch = runpy.run_path(str(ROOT / "simulator" / "run.py"))["launch"]
    launch("pytest", ["-n", "auto", "--dist", "worksteal", *sys.argv[1:]], extra="[dev]")
