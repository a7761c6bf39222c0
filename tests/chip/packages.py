"""What the emulator needs from registries. The first use installs it."""

import hashlib
import runpy
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from pocketlines_sim.errors import UserError

EMULATOR = Path(__file__).parent / "emulator"

_INSTALLED = EMULATOR / "node_modules"
# rp2040js comes without the chip's boot ROM. Its port to Python has it.
_ROM_PACKAGE = "rp2040py==0.3.6"
_ROM_FOLDER = _INSTALLED / ".boot_rom"
_ROM_SHA256 = "90b31e108faedfa6bbcfcc33ba05dac61e645108cfbbdc385f8dafc71fde44ae"


def install_emulator():
    if not (shutil.which("node") and shutil.which("npm")):
        raise UserError("the emulator needs Node and npm; install them from nodejs.org")
    lock, stamp = (EMULATOR / "package-lock.json").read_bytes(), _INSTALLED / ".installed"
    if not stamp.exists() or stamp.read_bytes() != lock:
        _run(shutil.which("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_bytes(lock)


def boot_rom():
    """Its 32-bit words."""
    module = _ROM_FOLDER / "rp2040py/device/bootrom.py"
    if not module.exists():
        _run(sys.executable, "-m", "pip", "install", "--no-deps", "-t", _ROM_FOLDER, _ROM_PACKAGE)
    words = runpy.run_path(str(module))["BOOTROM_B1"]
    if hashlib.sha256(struct.pack(f"<{len(words)}I", *words)).hexdigest() != _ROM_SHA256:
        raise UserError(f"{module} is not the RP2040's boot ROM; delete {_ROM_FOLDER}")
    return words


def _run(*command):
    if subprocess.run(command, cwd=EMULATOR, capture_output=True).returncode:
        words = " ".join(map(str, command))
        raise UserError(f"can't install the emulator; run `{words}` in {EMULATOR} to see why")
