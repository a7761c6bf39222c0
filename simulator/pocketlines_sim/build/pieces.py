"""A module cut into pieces that can each be left out: definitions, methods and imported names."""

import ast
import copy
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pocketlines_sim.build.effects import computes
from pocketlines_sim.build.scopes import alias_name, bound, imported_from, walk
from pocketlines_sim.build.source import Source

Reference = tuple[str, str]  # a module, and one of its names
# In place of a module, in a reference: a name that is read from some object, or spelt in a string.
ATTRIBUTE = "."
STRING = '"'
PROBE = "?"  # or is given to `getattr` or `hasattr`
# In place of a name: the module has to be there; or it is passed around, and any may be read.
ITSELF = ""
ANY_NAME = "*"

_CALLED_BY_PYTHON = ("close", "keys", "send", "throw")
_DOTTED = re.compile(r"[\w.{}]{2,}")  # a single letter is a button's label


@dataclass(frozen=True, eq=False)
class Piece:
    """It is needed when one of its `names` is, or with its module if it has none.

    A member of a class has an `owner`, and its names are attributes.
    """

    node: ast.AST
    names: tuple[str, ...]
    needs: frozenset[Reference]
    owner: "Piece | None" = None


class Cutter:
    def __init__(self, source: Source, globals_read: Collection[ast.AST] = ()) -> None:
        self._source = source
        self._globals_read = globals_read

    def whole(self, module: ast.Module) -> Piece:
        return Piece(module, (), self._needs(module))

    def cut(self, module: ast.Module) -> Iterator[Piece]:
        for statement in module.body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                for alias in statement.names:
                    needs = frozenset(self._imports(statement, alias))
                    yield Piece(alias, (alias_name(alias),), needs)
            elif isinstance(statement, ast.ClassDef):
                yield from self._cut_class(statement)
            else:
                yield Piece(statement, _defined(statement), self._needs(statement))

    def _cut_class(self, node: ast.ClassDef) -> Iterator[Piece]:
        header = self._needs(*node.bases, *node.decorator_list)
        owner = Piece(node, _defined(node), header)
        yield owner
        members = set(bound(node.body))
        for member in node.body:
            needs = self._needs(member)
            neighbours = {(ATTRIBUTE, name) for _, name in needs if name in members}
            names = _defined(member)
            # Python itself may call these.
            special = any(name.startswith("__") or name in _CALLED_BY_PYTHON for name in names)
            yield Piece(member, () if special else names, needs | neighbours, owner)

    def _needs(self, *roots: ast.AST) -> frozenset[Reference]:
        needs: set[Reference] = set()
        for node in walk(*roots):
            match node:
                case ast.Name(name):
                    if node in self._globals_read:
                        needs.add((self._source.name, name))
                case ast.Attribute(attr=name):
                    needs.add((ATTRIBUTE, name))
                case ast.Constant(str(text)) if _DOTTED.fullmatch(text):
                    needs.update((STRING, word) for word in (text, *text.split(".")))
                case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                    needs.update([(ATTRIBUTE, name), (PROBE, name)])
                case ast.Import() | ast.ImportFrom():
                    for alias in node.names:
                        needs.update(self._imports(node, alias))
        return frozenset(needs)

    def _imports(
        self, statement: ast.Import | ast.ImportFrom, alias: ast.alias
    ) -> Iterator[Reference]:
        """What an import needs. If it is of a module, which is then passed around, any of that."""
        if isinstance(statement, ast.Import):
            parts = alias.name.split(".")
            yield from ((".".join(parts[: end + 1]), ANY_NAME) for end in range(len(parts)))
        else:
            origin = imported_from(statement, self._source.package)
            yield origin, alias.name
            yield f"{origin}.{alias.name}", ANY_NAME


def joined(module: ast.Module, kept: Collection[ast.AST]) -> list[ast.stmt]:
    """A module's statements, with only those pieces whose nodes are kept."""
    statements: list[ast.stmt] = []
    for statement in module.body:
        part = copy.copy(statement)
        if isinstance(part, ast.Import | ast.ImportFrom):
            part.names = [alias for alias in part.names if alias in kept]
            if part.names:
                statements.append(part)
        elif statement in kept:
            if isinstance(part, ast.ClassDef):
                part.body = [member for member in part.body if member in kept]
            statements.append(part)
    return statements


def _defined(statement: ast.stmt) -> tuple[str, ...]:
    """The names that a statement defines, unless it may do more than define them."""
    defines = isinstance(statement, ast.Assign | ast.FunctionDef | ast.ClassDef)
    return tuple(bound([statement])) if defines and not computes(statement) else ()
