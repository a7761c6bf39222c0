"""Making one program of many modules: only what it can reach is kept, with constants inlined."""

import ast
import fnmatch
import functools
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pocketlines_sim.build import effects, native, subset, text
from pocketlines_sim.build.inline import Inliner, Meaning, Module
from pocketlines_sim.build.pieces import (
    ANY_NAME,
    ATTRIBUTE,
    ITSELF,
    PROBE,
    STRING,
    Cutter,
    Piece,
    Reference,
    joined,
)
from pocketlines_sim.build.source import Source, stripped


@dataclass(frozen=True)
class Roots:
    """What the program reaches in ways that its text doesn't show. Each holds patterns of modules.

    `programs` are kept whole, as verbatim modules are. So are `libraries`, but for their private
    names, if they are needed at all. The board's own code may call any public method in `drivers`.
    `loaded` are always there, and `named` are if their last word is in some string: of those the
    program may read any attribute that it spells, and the class named after the module. `loaders`
    has the built-ins with which some modules are trusted to do that. Those that are `apart` share
    no file.
    """

    programs: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    drivers: tuple[str, ...] = ()
    loaded: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    loaders: Mapping[str, str] = field(default_factory=dict)
    apart: tuple[str, ...] = ()


@dataclass(frozen=True)
class Linked:
    """`texts` has each module that is needed, but for empty packages.

    Those that are `addressed` are used as modules. Some of those must stay `apart` from all others,
    and some are found `by_name`. `probed` has the names that the program asks any object for.
    """

    texts: Mapping[str, str]
    addressed: frozenset[str]
    apart: frozenset[str]
    by_name: frozenset[str]
    probed: frozenset[str]


def link(sources: Mapping[str, Source], roots: Roots) -> Linked:
    """Raises `UserError` if a module that is needed has something whose meaning might change."""
    linker = _Linker(sources, roots)
    kept = linker.reach()
    texts = {
        name: sources[name].text if sources[name].verbatim else _text(*kept[name])
        for name in sorted(kept)
    }
    texts = {name: code for name, code in texts.items() if code or not sources[name].is_package}
    whole = [name for name in kept if linker.is_program(name)]
    apart = {*whole, *(name for name in texts if sources[name].is_package)}
    apart.update(name for name in texts if _matches(name, roots.libraries + roots.apart))
    addressed = {module for module, name in linker.reached if name == ANY_NAME}
    addressed.update(need for name in whole for piece in kept[name][1] for need, _ in piece.needs)
    probed = frozenset(name for module, name in linker.reached if module == PROBE)
    return Linked(
        texts, frozenset(addressed | apart), frozenset(apart), frozenset(linker.by_name), probed
    )


def own_class(module: str) -> str:
    return module.rpartition(".")[2].title().replace("_", "")


@dataclass(frozen=True, eq=False)
class _Inlined:
    """A module after inlining. It holds good wherever other modules give the same `answers`."""

    tree: ast.Module
    answers: Mapping[Reference, Meaning]
    meanings: Mapping[str, Meaning]
    pieces: tuple[Piece, ...]


# Most modules come out the same for every board, and the tests build for many.
_inlined_before: dict[Source, list[_Inlined]] = defaultdict(list)


class _Linker:
    def __init__(self, sources: Mapping[str, Source], roots: Roots) -> None:
        self._sources = sources
        self._roots = roots
        self._packages = frozenset(name.partition(".")[0] for name in sources if "." in name)
        self._inlined: dict[str, _Inlined] = {}
        self._begun: set[str] = set()
        self.reached: set[Reference] = set()
        self.by_name: set[str] = set()
        self._kept: set[Piece] = set()
        self._unread: list[Reference] = []
        self._waiting: dict[Reference, list[tuple[str, Piece]]] = defaultdict(list)

    def reach(self) -> dict[str, tuple[_Inlined, frozenset[Piece]]]:
        """Follow every reference from the roots. Gives each module reached, and its kept pieces."""
        roots = self._roots
        named = defaultdict(list)
        for name in self._sources:
            if self.is_program(name) or _matches(name, roots.loaded):
                self._unread.append((name, ANY_NAME))
            elif _matches(name, roots.named):
                named[STRING, name.rpartition(".")[2]].append(name)
            else:
                named[STRING, name].append(name)
        while self._unread:
            reference = module, name = self._unread.pop()
            if reference in self.reached:
                continue
            self.reached.add(reference)
            if module == STRING:
                self.by_name.update(named[reference])
                self._unread += [(each, ANY_NAME) for each in named[reference]]
            elif module in self._sources:
                self._unread += [(module, ITSELF), (module.rpartition(".")[0], ITSELF)]
                if name in (ITSELF, ANY_NAME):
                    self._open(module, by_name=name == ANY_NAME)
            for waiting in self._waiting.pop(reference, ()):
                self._keep(*waiting)
        return {
            name: (module, frozenset(self._kept.intersection(module.pieces)))
            for name, module in self._inlined.items()
            if (name, ITSELF) in self.reached
        }

    def is_program(self, module: str) -> bool:
        return self._sources[module].verbatim or _matches(module, self._roots.programs)

    def _open(self, module: str, by_name: bool) -> None:
        for piece in self._module(module).pieces:
            if piece.owner or (by_name and self._only_names_a_module(module, piece)):
                continue
            if by_name and own_class(module) in piece.names:
                self._keep(module, piece)
            self._offer(module, piece, ATTRIBUTE if by_name else module)

    def _only_names_a_module(self, module: str, piece: Piece) -> bool:
        """`settings` imports `sound` for its own use, whoever may read `host.sound`."""
        if not isinstance(piece.node, ast.alias) or piece.node.asname == piece.node.name:
            return False
        return isinstance(self._module(module).meanings.get(piece.names[0]), Module)

    def _offer(self, module: str, piece: Piece, holder: str) -> None:
        """Keep a piece now, or as soon as one of its names is read from `holder`."""
        references = [(holder, name) for name in piece.names]
        if not references or self._is_promised(module, piece) or self.reached & {*references}:
            self._keep(module, piece)
        else:
            for reference in references:
                self._waiting[reference].append((module, piece))

    def _is_promised(self, module: str, piece: Piece) -> bool:
        if self.is_program(module):
            return True
        if isinstance(piece.node, ast.alias):
            origins = {origin.partition(".")[0] for origin, _ in piece.needs}
            if origins - self._packages - native.MODULES:
                return True  # who knows what importing it does
            if piece.node.asname != piece.node.name:
                return False  # only `import name as name` offers a name to others
        public = not all(name.startswith("_") for name in piece.names)
        keepers = self._roots.libraries + (self._roots.drivers if piece.owner else ())
        return public and _matches(module, keepers)

    def _keep(self, module: str, piece: Piece) -> None:
        if piece in self._kept:
            return
        self._kept.add(piece)
        self._unread += piece.needs
        if isinstance(piece.node, ast.ClassDef):
            for member in self._module(module).pieces:
                if member.owner is piece:
                    self._offer(module, member, ATTRIBUTE)

    def _look_up(self, module: str, name: str) -> Meaning:
        if f"{module}.{name}" in self._sources:
            return Module(f"{module}.{name}")
        if module not in self._sources or (module in self._begun and module not in self._inlined):
            return None  # the board's own module, or one that imports its importer
        return self._module(module).meanings.get(name)

    def _module(self, name: str) -> _Inlined:
        if name not in self._inlined:
            self._begun.add(name)
            self._check(self._sources[name])
            earlier = _inlined_before[self._sources[name]]
            module = next(filter(self._holds_good, earlier), None)
            if not module:
                earlier.append(module := self._inline(name))
            self._inlined[name] = module
        return self._inlined[name]

    def _check(self, source: Source) -> None:
        roots, name = self._roots, source.name
        if not source.verbatim:
            is_driver = _matches(name, roots.drivers)
            subset.check(source, self._packages, is_driver, roots.loaders.get(name, ""))
            effects.check(source, self._sources, _matches(name, roots.programs + roots.loaded))

    def _holds_good(self, module: _Inlined) -> bool:
        return all(self._look_up(*asked) == answer for asked, answer in module.answers.items())

    def _inline(self, name: str) -> _Inlined:
        answers: dict[Reference, Meaning] = {}

        def look_up(module: str, attribute: str) -> Meaning:
            return answers.setdefault((module, attribute), self._look_up(module, attribute))

        source = self._sources[name]
        if source.verbatim:
            tree = source.parse()
            return _Inlined(tree, {}, {}, (Cutter(source).whole(tree),))
        tree = stripped(source)
        inliner = Inliner(source, look_up)
        inliner.run(tree)
        pieces = tuple(Cutter(source, inliner.globals_read).cut(tree))
        return _Inlined(tree, answers, inliner.meanings, pieces)


@functools.cache
def _text(module: _Inlined, kept: frozenset[Piece]) -> str:
    return text.write(joined(module.tree, {piece.node for piece in kept}))


@functools.cache
def _matches(module: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch.fnmatchcase(module, pattern) for pattern in patterns)
