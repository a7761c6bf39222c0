"""The files that a board's drive gets. No device code is imported: it needs the hardware."""

import ast
import functools
import importlib.metadata
import importlib.util
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pocketlines_sim.build import ownership
from pocketlines_sim.build.strip import strip

CODE = "code.py"
PACKAGES = ("pocketlines", "pocketlines_ui", "pocketlines_boards")
# Other people's modules, and the distribution of each. A board gets one if its file imports it.
LIBRARIES = {"adafruit_displayio_ssd1306": "adafruit-circuitpython-displayio-ssd1306"}

_ENGINE, _FIRMWARE, _BOARDS = PACKAGES
_SUFFIXES = (".py", ".bin", ".txt")
_PANEL = re.compile(r'^PANEL\b[^=\n]*= *"(\d+x\d+)"', re.MULTILINE)


def origin(module: str) -> Path:
    """The file of a top-level module, wherever it is installed."""
    spec = importlib.util.find_spec(module)
    assert spec and spec.origin, f"{module} is not installed"
    return Path(spec.origin)


def _find_boards() -> dict[str, str]:
    files = sorted(origin(_BOARDS).parent.glob("[!.]*.py"))
    found = {file.stem: _PANEL.search(file.read_text("utf-8")) for file in files}
    return {board_id: panel[1] for board_id, panel in found.items() if panel}


BOARDS = _find_boards()  # each board's ID, and its panel's size: "160x128"


def code_py() -> Path:
    """The firmware's code.py. Run it by path: as a module it would hide Python's own `code`."""
    in_wheel = Path(__file__).parent / "firmware" / CODE
    return in_wheel if in_wheel.exists() else origin(_FIRMWARE).parents[2] / CODE


@functools.cache
def sources(board_id: str) -> Mapping[str, Path]:
    """For each path on the board's drive, but for the manifest, the file that it is made from."""
    found = {CODE: code_py()}
    own_panel = f"panel_{BOARDS[board_id]}"
    for package in (_ENGINE, _FIRMWARE):
        for path, file in _package_files(package).items():
            panels = re.findall(r"/(panel_\d+x\d+)/", path)
            if panels in ([], [own_panel]):
                found[path] = file

    board_files = _package_files(_BOARDS)
    wanted = [f"{_BOARDS}.{board_id}", *_imports(found[CODE], CODE)]
    for module in wanted:  # which grows
        stem = "lib/" + module.replace(".", "/")
        if module in LIBRARIES:
            found[stem + ".py"] = origin(module)
        for path in (stem + ".py", stem + "/__init__.py"):
            if path in board_files and path not in found:
                found[path] = board_files[path]
                wanted += _imports(found[path], path)
    return dict(sorted(found.items()))


def files(board_id: str) -> dict[str, bytes]:
    """Everything that an install writes: each path on the drive, and its bytes."""
    contents = {path: _installed(path, file) for path, file in sources(board_id).items()}
    contents[ownership.MANIFEST] = ownership.manifest(filter(is_in_our_folders, contents))
    return contents


def is_in_our_folders(path: str) -> bool:
    return path.startswith(tuple(f"lib/{package}/" for package in PACKAGES))


def _package_files(package: str) -> dict[str, Path]:
    folder = origin(package).parent
    return {
        f"lib/{package}/{file.relative_to(folder).as_posix()}": file
        for file in folder.rglob("[!.]*")
        if file.suffix in _SUFFIXES
    }


def _imports(file: Path, path: str) -> Iterator[str]:
    """The dotted names that a module may import on the device, with their parents."""
    package = ".".join(path.split("/")[1:-1])
    for node in ast.walk(ast.parse(_installed(path, file))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            parent = ""
            if isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                parent = importlib.util.resolve_name(relative, package) + "."
            for alias in node.names:
                parts = (parent + alias.name).split(".")
                yield from (".".join(parts[: end + 1]) for end in range(len(parts)))


def _installed(path: str, file: Path) -> bytes:
    if file.suffix != ".py":
        return file.read_bytes()
    module = _stripped(file.read_text("utf-8"))
    if is_in_our_folders(path):
        return module
    if file.stem in LIBRARIES:
        module += _licence(LIBRARIES[file.stem])
    return ownership.stamped(module)


@functools.cache
def _stripped(source: str) -> bytes:
    return strip(source).encode()


@functools.cache
def _licence(distribution: str) -> bytes:
    """A library's licence, as comments. It has to go wherever a copy of the library goes."""
    listed = importlib.metadata.files(distribution) or []
    text = next(file for file in listed if file.name == "LICENSE").read_text("utf-8")
    return "".join(f"\n#{line}" for line in text.splitlines()).encode()
