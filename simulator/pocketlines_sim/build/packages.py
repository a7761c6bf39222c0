"""Where the device code is on this computer. None of it is imported: it needs the hardware."""

import functools
import importlib.util
from collections.abc import Mapping
from pathlib import Path

CODE = "code.py"
BOOT = "boot.txt"  # from boot.py, under the name that gives way to an owner's own
PACKAGES = ENGINE, FIRMWARE, DRIVERS = ("pocketlines", "pocketlines_ui", "pocketlines_boards")


def origin(module: str) -> Path:
    """The file of a top-level module, wherever it is installed."""
    spec = importlib.util.find_spec(module)
    assert spec and spec.origin, f"{module} is not installed"
    return Path(spec.origin)


def code_py() -> Path:
    """The firmware's code.py. Run it by path: as a module it would hide Python's own `code`."""
    in_wheel = Path(__file__).parent / "firmware" / CODE
    return in_wheel if in_wheel.exists() else origin(FIRMWARE).parents[2] / CODE


def boot_py() -> Path:
    return code_py().with_name("boot.py")


@functools.cache
def device_files() -> Mapping[str, Path]:
    """Every file in the three packages that a drive may get, by its path there before compiling."""
    found = {}
    for package in PACKAGES:
        folder = origin(package).parent
        for file in sorted(folder.rglob("[!.]*")):
            if file.suffix in (".py", ".bin", ".txt"):
                found[f"lib/{package}/{file.relative_to(folder).as_posix()}"] = file
    return found


def is_in_our_folders(path: str) -> bool:
    return path.startswith(tuple(f"lib/{package}/" for package in PACKAGES))
