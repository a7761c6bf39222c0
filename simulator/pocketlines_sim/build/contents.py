"""The one build step: from the sources to the files that a board's drive gets."""

import functools
from collections.abc import Collection, Mapping

from pocketlines_sim.build import (
    board_files,
    bytecode,
    display_script,
    drive_file,
    installed,
    ownership,
    panel,
    survey,
    target,
    text,
)
from pocketlines_sim.build.link import Roots, Source, link, own_class
from pocketlines_sim.build.packages import (
    CODE,
    DRIVERS,
    ENGINE,
    FIRMWARE,
    PACKAGES,
    code_py,
    device_files,
    origin,
)
from pocketlines_sim.build.shorten import shorten
from pocketlines_sim.build.target import Target

__all__ = ["BOARDS", "CODE", "PACKAGES", "code_py", "files", "generated", "origin"]


BOARDS = board_files.sizes()  # each board's ID, and its panel's size: "160x128"

_MAIN = "__main__"
_PANEL = f"{FIRMWARE}.panel"
_FACTS = f"{DRIVERS}.installed"
_LOADED = (f"{FIRMWARE}.screens.", f"{FIRMWARE}.games.")  # by name, as is the class of that name
# What the simulator reads of the app, and what it takes to play a game at the board's own prompt.
_READ_BY_OTHERS = """
    busy settings
    Rules start allows apply position score over seed History play undo redo Hint step move
"""


def files(
    board: str | Target,
    source: bool = False,
    modules: Mapping[str, str] | None = None,
    short_names: bool = True,
) -> dict[str, bytes]:
    """Everything that an install writes for a board's ID or a target: each path, and its bytes.

    Modules are compiled, unless `source`. `modules` has the text of some, by dotted name, to build
    in place of ours. One outside our packages is a program beside code.py, and is kept whole.
    Without `short_names`, compiled functions have the names that they have in the source.
    """
    chosen = target.usual(board) if isinstance(board, str) else board
    return dict(_built(chosen, source, tuple((modules or {}).items()), short_names))


def code() -> bytes:
    """The drive's code.py, which is the same for every board."""
    return files(next(iter(BOARDS)))[CODE]


def generated(chosen: Target, source: bool = False) -> dict[str, bytes]:
    """The files that are derived from a target: its art, and two modules of constants."""
    size = chosen.panel.width, chosen.panel.height
    other_file = "" if chosen.board_file == chosen.board_id else chosen.board_file
    parts = None if chosen.own else board_files.keywords(chosen.board_file)
    owners = source or bool(chosen.own)
    file_bytes = drive_file.size(chosen)
    facts = installed.source(other_file, chosen.board_id, *size, parts, owners, file_bytes)
    return {**panel.files(chosen.panel), installed.PATH: facts.encode()}


@functools.cache
def _built(
    chosen: Target, source: bool, modules: tuple[tuple[str, str], ...], short_names: bool
) -> dict[str, bytes]:
    inputs = {**_our_files(), **generated(chosen, source)}
    contents = {path: data for path, data in inputs.items() if not path.endswith(".py")}
    sources = _sources(inputs) | {name: Source(code) for name, code in chosen.own + modules}
    whole = (ENGINE, f"{ENGINE}.*") if source else ()  # for owners' programs
    roots = Roots(
        programs=(*(name for name in sources if not _is_ours(name)), *dict(chosen.own)),
        libraries=(f"{DRIVERS}.*", *whole),
        loaded=(f"{DRIVERS}.{chosen.board_file}", *(f"{folder}*" for folder in _LOADED), *whole),
        named=(f"{ENGINE}.*.*",),
    )
    linked = link(sources, roots)
    contents[CODE] = ownership.stamped(text.squeeze(linked.pop(_MAIN)).encode())
    if source:
        for name, code in linked.items():
            contents[_stem(name, sources) + ".py"] = text.squeeze(code).encode()
    else:
        if short_names:
            linked = _shortened(linked, sources, dict(chosen.own))
        for name, code in linked.items():
            stem = _stem(name, sources)
            contents[stem + ".mpy"] = bytecode.compiled(code, _name_in_tracebacks(stem + ".py"))
        contents |= display_script.files(sources, chosen.board_file)
    if not chosen.is_usual:
        contents[target.RECORD] = chosen.record()
    contents[ownership.MANIFEST] = ownership.manifest(contents)
    return dict(sorted(contents.items()))


@functools.cache
def _our_files() -> Mapping[str, bytes]:
    return {path: file.read_bytes() for path, file in {CODE: code_py(), **device_files()}.items()}


def _sources(inputs: Mapping[str, bytes]) -> dict[str, Source]:
    """The modules among some files, by dotted name."""
    sources = {}
    for path in (path for path in inputs if path.endswith(".py")):
        stem = path.removeprefix("lib/").removesuffix(".py")
        name = _MAIN if path == CODE else stem.removesuffix("/__init__").replace("/", ".")
        sources[name] = Source(inputs[path].decode("utf-8-sig"), stem.endswith("/__init__"))
    return sources


def _is_ours(name: str) -> bool:
    return name.partition(".")[0] in PACKAGES


def _stem(name: str, sources: Mapping[str, Source]) -> str:
    """A module's path on the drive, without the suffix."""
    return "lib/" + name.replace(".", "/") + "/__init__" * sources[name].is_package


def _shortened(
    linked: Mapping[str, str], sources: Mapping[str, Source], own: Collection[str]
) -> dict[str, str]:
    """Modules that vary with the target keep their names, so the rest get the same letters."""
    texts = {name: source.text for name, source in sources.items() if name != _PANEL}
    inside = {
        name: code for name, code in texts.items() if _is_ours(name) and name not in (_FACTS, *own)
    }
    outside = [code for name, code in texts.items() if name not in inside]
    screens = (own_class(name) for name in inside if name.startswith(_LOADED))
    spelt = ", ".join(f"any.{name}" for name in (*_READ_BY_OTHERS.split(), *screens))
    # A board file that its owner copies to the drive calls the drivers as the source does.
    drivers = {name for name in inside if name.startswith(DRIVERS)}
    names = survey.survey(inside, [*outside, linked.get(_PANEL, ""), spelt], drivers)
    return {
        name: shorten(code, names, name in drivers) if name in inside else code
        for name, code in linked.items()
    }


@functools.cache
def _name_in_tracebacks(path: str) -> str:
    """As little of a module's path as tells it from the others, since the board keeps it in RAM."""
    others = [other for other in device_files() if other != path]
    parts = path.split("/")
    endings = ("/".join(parts[-count:]) for count in range(1, len(parts) + 1))
    return next(end for end in endings if not any(other.endswith("/" + end) for other in others))
