"""The files that a board's drive gets. No device code is imported: it needs the hardware."""

import functools
import importlib.metadata
import importlib.util
import re
from collections.abc import Mapping
from pathlib import Path

from pocketlines_sim.build import bytecode, ownership, shorten, text
from pocketlines_sim.build.link import Roots, Source, link

CODE = "code.py"
PACKAGES = ("pocketlines", "pocketlines_ui", "pocketlines_boards")
# Other people's modules, and the distribution of each. A board gets one if its file imports it.
LIBRARIES = {"adafruit_displayio_ssd1306": "adafruit-circuitpython-displayio-ssd1306"}

_ENGINE, _FIRMWARE, _BOARDS = PACKAGES
_MAIN = "__main__"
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


def files(
    board_id: str, source: bool = False, modules: Mapping[str, str] | None = None
) -> dict[str, bytes]:
    """Everything that an install writes: each path on the drive, and its bytes.

    Modules are compiled, unless `source`. `modules` has the text of some, by dotted name, to build
    in place of ours. One outside our packages is a program beside code.py, and is kept whole.
    """
    return dict(_built(board_id, source, tuple((modules or {}).items())))


def is_in_our_folders(path: str) -> bool:
    return path.startswith(tuple(f"lib/{package}/" for package in PACKAGES))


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


@functools.cache
def _built(board_id: str, source: bool, modules: tuple[tuple[str, str], ...]) -> dict[str, bytes]:
    inputs = {**_inputs(), **_panel_files(board_id)}
    contents = {path: data for path, data in inputs.items() if not path.endswith(".py")}
    paths = {_module_name(path): path for path in inputs if path.endswith(".py")}
    texts = {name: inputs[path].decode() for name, path in paths.items()}
    texts[_MAIN] = code_py().read_text("utf-8")
    texts.update(modules)
    paths = {name: paths.get(name, f"lib/{name.replace('.', '/')}.py") for name in texts}
    sources = {name: Source(texts[name], paths[name].endswith("__init__.py")) for name in texts}
    roots = Roots(
        programs=(_MAIN, *(name for name, _ in modules if not is_in_our_folders(paths[name]))),
        libraries=(f"{_BOARDS}.*", *LIBRARIES),
        loaded=(f"{_BOARDS}.{board_id}", f"{_FIRMWARE}.screens.*", f"{_FIRMWARE}.games.*"),
        named=(f"{_ENGINE}.*.*",),
    )
    # Owners' board files call the drivers, and build on them, by the names in the source.
    private = [name for name in texts if not name.startswith((_BOARDS, *LIBRARIES))]
    for name, code in link(sources, roots).items():
        path = paths[name]
        if not source and name in private and name != _MAIN:
            names = shorten.survey(tuple(texts[name] for name in private if "ui.panel" not in name))
            code = shorten.shorten(code, names)
        if name == _MAIN:
            contents[CODE] = ownership.stamped(text.squeeze(code).encode())
        elif name in LIBRARIES:
            contents[path] = ownership.stamped(code.encode() + _licence(LIBRARIES[name]))
        elif source:
            contents[path] = text.squeeze(code).encode()
        else:
            contents[path.removesuffix("py") + "mpy"] = bytecode.compiled(code, _short_name(path))
    contents[ownership.MANIFEST] = ownership.manifest(filter(is_in_our_folders, contents))
    return dict(sorted(contents.items()))


@functools.cache
def _inputs() -> Mapping[str, bytes]:
    found = {path: file for path, file in device_files().items() if "/panel_" not in path}
    found |= {f"lib/{library}.py": origin(library) for library in LIBRARIES}
    return {path: file.read_bytes() for path, file in found.items()}


def _panel_files(board_id: str) -> dict[str, bytes]:
    """The layout and the art."""
    size = BOARDS[board_id]
    own = {path: file for path, file in device_files().items() if f"/panel_{size}/" in path}
    module = f"lib/{_FIRMWARE}/panel.py"
    layout = re.sub(r"_size = .*", f"_size = {size!r}", _inputs()[module].decode())
    art = {path: file.read_bytes() for path, file in own.items()}
    return {**art, module: layout.replace("_size", "_SIZE").encode()}


def _module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@functools.cache
def _short_name(path: str) -> str:
    """As little of a module's path as tells it from the others: tracebacks' names take heap."""
    others = [other for other in device_files() if other != path]
    parts = path.split("/")
    endings = ("/".join(parts[-count:]) for count in range(1, len(parts) + 1))
    return next(end for end in endings if not any(other.endswith("/" + end) for other in others))


@functools.cache
def _licence(distribution: str) -> bytes:
    """A library's licence, as comments. It has to go wherever a copy of the library goes."""
    listed = importlib.metadata.files(distribution) or []
    licence = next(file for file in listed if file.name == "LICENSE").read_text("utf-8")
    return "".join(f"\n#{line}" for line in licence.splitlines()).encode()
