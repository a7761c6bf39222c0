"""The one build step: from the sources to the files that a board's drive gets."""

import functools
from collections.abc import Mapping

from pocketlines_sim.build import (
    board_files,
    bytecode,
    display_script,
    drive_file,
    installed,
    ownership,
    panel,
    program,
    target,
    text,
)
from pocketlines_sim.build.packages import (
    BOOT,
    CODE,
    PACKAGES,
    boot_py,
    code_py,
    device_files,
    origin,
)
from pocketlines_sim.build.source import Source
from pocketlines_sim.build.target import Target

__all__ = ["BOARDS", "CODE", "PACKAGES", "code_py", "files", "generated", "origin"]


BOARDS = board_files.sizes()  # each board's ID, and its panel's size: "160x128"

_SCRIPTS = {CODE: "__main__", BOOT: "boot"}  # each one's path on the drive, and its module
_Texts = tuple[tuple[str, str], ...]  # of modules, each after its dotted name


def files(
    board: str | Target,
    source: bool = False,
    modules: Mapping[str, str] | None = None,
    short_names: bool = True,
    merged: bool = True,
) -> dict[str, bytes]:
    """Everything that an install writes for a board's ID or a target: each path, and its bytes.

    Modules are merged and compiled, unless `source`. `modules` has the text of some, by dotted
    name, to build in place of ours. One outside our packages is kept as it is, beside them.
    Turn off `short_names` and `merged` to see the source's own names and modules in a heap.
    """
    chosen = target.usual(board) if isinstance(board, str) else board
    replaced = tuple((modules or {}).items())
    return dict(_built(chosen, source, replaced, short_names, merged and not source))


def homes(board: str | Target) -> dict[str, str]:
    """For each module that a compiled drive needs, the file that has it. Both are dotted names."""
    chosen = target.usual(board) if isinstance(board, str) else board
    sources = _sources(chosen, _inputs(chosen, False), ())
    built = program.built(sources, chosen.board_file, merged=True, short_names=False)
    return {
        member: name for name, file in built.items() for member in file.members if _is_ours(member)
    }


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
    chosen: Target, source: bool, modules: _Texts, short_names: bool, merged: bool
) -> dict[str, bytes]:
    inputs = _inputs(chosen, source)
    contents = {path: data for path, data in inputs.items() if not path.endswith(".py")}
    sources = _sources(chosen, inputs, modules)
    built = program.built(sources, chosen.board_file, merged, short_names)
    for path, name in _SCRIPTS.items():
        contents[path] = ownership.stamped(text.squeeze(built.pop(name).text).encode())
    texts = {}
    for name, file in built.items():
        place = sources.get(name, Source(name, ""))
        plain = file.text if place.verbatim else text.squeeze(file.text)
        texts[name] = plain if place.verbatim else text.without_blank_lines(plain)
        if source:
            contents[f"lib/{place.stem}.py"] = plain.encode()
        else:
            shown = "+".join(_name_in_tracebacks(sources[each].stem) for each in file.members)
            contents[f"lib/{place.stem}.mpy"] = (
                bytecode.compiled_verbatim(file.text, shown + ".py")
                if place.verbatim
                else bytecode.compiled(file.text, shown + ".py", file.made_up)
            )
    if merged:
        contents |= display_script.files(texts, chosen.board_file)
    if not chosen.is_usual:
        contents[target.RECORD] = chosen.record()
    contents[ownership.MANIFEST] = ownership.manifest(contents)
    return dict(sorted(contents.items()))


@functools.cache
def _our_files() -> Mapping[str, bytes]:
    ours = {CODE: code_py(), BOOT: boot_py(), **device_files()}
    return {path: file.read_bytes() for path, file in ours.items()}


def _inputs(chosen: Target, source: bool) -> dict[str, bytes]:
    return {**_our_files(), **generated(chosen, source)}


def _sources(chosen: Target, inputs: Mapping[str, bytes], modules: _Texts) -> dict[str, Source]:
    """The modules among some files, by dotted name, with an owner's and those that replace ours."""
    sources = {}
    for path in (path for path in inputs if path.endswith(".py") or path in _SCRIPTS):
        stem = path.removeprefix("lib/").removesuffix(".py")
        name = _SCRIPTS.get(path) or stem.removesuffix("/__init__").replace("/", ".")
        sources[name] = Source(name, inputs[path].decode("utf-8-sig"), stem.endswith("/__init__"))
    for name, code in modules:
        is_package = name in sources and sources[name].is_package
        sources[name] = Source(name, code, is_package, not _is_ours(name))
    return sources | {name: Source(name, code, verbatim=True) for name, code in chosen.own}


def _is_ours(name: str) -> bool:
    return name.partition(".")[0] in PACKAGES


@functools.cache
def _name_in_tracebacks(stem: str) -> str:
    """As little of a module's path as tells it from the others, since the board keeps it in RAM."""
    others = [other for other in device_files() if other != f"lib/{stem}.py"]
    parts = ["lib", *stem.split("/")]
    endings = ("/".join(parts[-count:]) for count in range(1, len(parts) + 1))
    return next(end for end in endings if not any(each.endswith(f"/{end}.py") for each in others))
