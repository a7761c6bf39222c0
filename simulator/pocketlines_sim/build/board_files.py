"""What a board file says of its board, read without running it."""

import ast
import dataclasses
import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim.build import bytecode, packages
from pocketlines_sim.build.packages import DRIVERS
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.build.scopes import bound, imported_from
from pocketlines_sim.errors import UserError
from pocketlines_sim.text import decoded

OWN = "own"  # the module that an owner's board file becomes, since an ID may hold dots and hyphens
MOST_BYTES = 100_000

_DEEPEST = 60
_SEE = "see docs/adding-a-board.md"
_FACTS = {"PANEL": str, "HAT_PANEL": str, "TOUCH": bool, "SCALE": int}
_SIZE = re.compile(r"""^PANEL\b[^=\n]*= *["'](\d+x\d+)""", re.MULTILINE)
_FOLDER = packages.origin(DRIVERS).parent


@dataclass(frozen=True)
class BoardFile:
    """`name` is its docstring's first line. `hat_panel` is the panel that a setting can choose."""

    name: str
    panel: Panel
    hat_panel: Panel | None


@functools.cache
def sizes() -> Mapping[str, str]:
    """Our boards' IDs, and the size in each one's PANEL. A driver has none."""
    files = sorted(_FOLDER.glob("[!.]*.py"))
    found = {file.stem: _SIZE.search(file.read_text("utf-8-sig", "replace")) for file in files}
    return {board_id: size[1] for board_id, size in found.items() if size}


@functools.cache
def facts(board_id: str) -> BoardFile:
    return read(_FOLDER / f"{board_id}.py")


@functools.cache
def keywords(name: str) -> frozenset[str]:
    """Those of all the calls in one of our board files, and in the drivers that it imports."""
    module = _parse(_FOLDER / f"{name}.py")
    found = {node.arg for node in ast.walk(module) if isinstance(node, ast.keyword) and node.arg}
    for package, _, driver in (each.partition(".") for each in imports(module)):
        if package == DRIVERS and (_FOLDER / f"{driver}.py").is_file():
            found |= keywords(driver)
    return frozenset(found)


def read(file: Path, panel: Panel | None = None) -> BoardFile:
    """`panel` takes the place of the file's PANEL."""
    module = _parse(file)
    if "build" not in bound(module.body):
        raise UserError(f"{file} has no build(), so it is no board file; {_SEE}")
    stated = _stated(module, file)
    if not panel and "PANEL" not in stated:
        raise UserError(f'{file} has no PANEL; add a line such as PANEL = "160x128"')
    panel = dataclasses.replace(
        panel or Panel.parse(stated["PANEL"]),
        touch=stated.get("TOUCH") == "True",
        scale=int(stated.get("SCALE", 0)),
    )
    hat_panel = Panel.parse(stated["HAT_PANEL"]) if "HAT_PANEL" in stated else None
    name = (ast.get_docstring(module) or file.stem).split("\n")[0].removesuffix(".")
    return BoardFile(name, panel, hat_panel)


def own_modules(file: Path) -> dict[str, str]:
    """The text of an owner's board file, and of the drivers of theirs that lie beside it."""
    found = {OWN: file}
    unread = [file]
    for each in unread:  # which grows
        for module in sorted(imports(_parse(each))):
            package, _, name = module.partition(".")
            beside = file.with_name(f"{name}.py")
            ours = f"lib/{DRIVERS}/{name}.py" in packages.device_files()
            if package != DRIVERS or not name or "." in name or name in found or ours:
                continue
            if not beside.is_file():
                raise UserError(f"there is no driver {name} for {each}; put yours at {beside}")
            found[name] = beside
            unread.append(beside)
    for each in found.values():  # now, so that a refusal has the file's own name
        bytecode.compiled_verbatim(_text(each), each.name)
    return {f"{DRIVERS}.{name}": _text(each) for name, each in found.items()}


def imports(module: ast.Module) -> set[str]:
    """The dotted names that a board file imports: some are modules, and some are names in those."""
    found = set()
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            origin = imported_from(node, DRIVERS)
            found |= {origin, *(f"{origin}.{alias.name}" for alias in node.names)}
    return found


def _stated(module: ast.Module, file: Path) -> dict[str, str]:
    stated = {}
    for statement in module.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if name not in _FACTS:
                    continue
                if not isinstance(value, ast.Constant) or type(value.value) is not _FACTS[name]:
                    kind = _FACTS[name].__name__
                    raise UserError(f"{name} in {file} is not a plain {kind}; {_SEE}")
                stated[name] = str(value.value)
    return stated


def _parse(file: Path) -> ast.Module:
    try:
        module = ast.parse(_text(file), file.name)
        compile(module, file.name, "exec", dont_inherit=True)  # finds a stray `return`, for one
        imports(module)
    except (SyntaxError, ValueError, ImportError, RecursionError, MemoryError) as error:
        raise UserError(f"{file} is not Python: {error}; mend it") from error
    if _depth(module) > _DEEPEST:
        raise UserError(f"{file} is nested too deeply for a board; split its longest statement")
    return module


def _depth(module: ast.Module) -> int:
    depth = 0
    level: list[ast.AST] = [module]
    while level := [child for node in level for child in ast.iter_child_nodes(node)]:
        depth += 1
    return depth


def _text(file: Path) -> str:
    try:
        if file.stat().st_size > MOST_BYTES:
            raise UserError(f"{file} is over {MOST_BYTES:,} bytes, so it is no board file; {_SEE}")
        return decoded(file.read_bytes())
    except OSError as error:
        raise UserError(f"can't read {file}: {error.strerror}; check its path") from error
    except UnicodeError as error:
        raise UserError(f"{file} is not text in UTF-8; save it as that") from error
