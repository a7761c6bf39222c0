"""Joining the modules that are always loaded together into one file.

A board searches its drive and collects garbage for each file, and keeps each file's names for ever.
An *entry* is a module that is imported by name, or by a function. Modules go together if the same
entries lead to them, or if they are always in RAM. The peak of the heap rises with the largest
file, so none grows past the largest module.
"""

import ast
import functools
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from pocketlines_sim.build import text
from pocketlines_sim.build.link import Linked
from pocketlines_sim.build.scopes import alias_name, bound, imported_from, letters, walk
from pocketlines_sim.build.source import Source

# What a module's text comes to when it is compiled, roughly.
_BYTES_A_WORD = 2.6
_BYTES_A_FUNCTION = 16
_WORD = re.compile(rf"{text.STRING}|\w+")
_IMPORT = re.compile(rf"{text.STRING}|(?:(?<=[\n;:])|^)( *)from (\S+) import ([^;\n]+)")

_Global = tuple[str, str]  # a module, and a name in it


@dataclass(frozen=True)
class File:
    """The lines of each of its `members` begin at the next multiple of a thousand."""

    members: tuple[str, ...]
    text: str
    made_up: frozenset[str] = frozenset()  # the names that shortening has brought in


def merge(
    linked: Linked,
    sources: Mapping[str, Source],
    resident: Collection[str] = (),
    closed: str = "",
    moved: Mapping[str, str] = {},
) -> dict[str, File]:
    """The files, by dotted name. `resident` modules stay loaded, as does all that they import.

    The modules of the `closed` package share files only with each other, and each of those files
    comes after the others that it imports. `moved` gives some modules other addresses.
    """
    modules = {name: _read(code, sources[name].package) for name, code in linked.texts.items()}
    most_bytes = max(module.size for module in modules.values())
    # A file that needs no address is named by a letter, at the top of its package.
    taken = {name.rpartition(".")[2] for name in sources}
    taken.update(*(modules[name].names for name in modules if sources[name].is_package))
    free = (letter for letter in letters(taken) if letter.islower())  # FAT ignores case
    members = {}
    for group in _groups(modules, linked, resident, closed, sources):
        for run in _cut(group, modules, linked, most_bytes):
            addressed = [moved.get(name, name) for name in run if name in linked.addressed]
            package = run[-1].partition(".")[0]
            members[addressed[0] if addressed else f"{package}.{next(free)}"] = run
    homes = {name: place for place, run in members.items() for name in run}

    def joined(run: list[str]) -> str:
        if sources[run[0]].verbatim:
            return linked.texts[run[0]]
        place = homes[run[0]]
        imports = _Imports(sources.get(place, Source(place, "")).package, run, homes)
        return text.paged(imports.rewritten(linked.texts[name], modules[name]) for name in run)

    return {place: File(tuple(run), joined(run)) for place, run in members.items()}


@dataclass(frozen=True)
class _Module:
    imports: tuple[tuple[str, int], ...]  # what it loads as it is loaded itself, and on which line
    later: frozenset[str]  # and what its functions do
    names: Mapping[str, _Global | None]  # its globals, and where those that it imports are from
    size: float


@functools.cache
def _read(code: str, package: str) -> _Module:
    tree = ast.parse(code)
    body = tree.body
    bindings = Counter(bound(body))
    names: dict[str, _Global | None] = dict.fromkeys(bindings)
    imports = []
    for statement in body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            origin = "" if isinstance(statement, ast.Import) else imported_from(statement, package)
            for alias in statement.names:
                whole = f"{origin}.{alias.name}".lstrip(".")
                imports += [(origin, statement.lineno), (whole, statement.lineno)]
                if bindings[alias_name(alias)] == 1:
                    names[alias_name(alias)] = origin, alias.name
    later = {found[2] for found in _IMPORT.finditer(code) if found[2] and not _is_eager(found)}
    constants = (node.value for node in walk(tree) if isinstance(node, ast.Constant))
    words = _WORD.findall(code)
    size = _BYTES_A_WORD * len(words) + _BYTES_A_FUNCTION * words.count("def")
    size += sum(len(value) for value in constants if isinstance(value, str | bytes))
    return _Module(tuple(imports), frozenset(later), names, size)


def _is_eager(found: re.Match[str]) -> bool:
    """Whether an import is a statement of the module itself."""
    line = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.end()]
    return line.startswith(("from ", "import "))


def _groups(
    modules: Mapping[str, _Module],
    linked: Linked,
    resident: Collection[str],
    closed: str,
    sources: Mapping[str, Source],
) -> Iterable[list[str]]:
    """In each, a module comes after all that it imports."""
    needs: dict[str, set[str]] = {}

    def follow(name: str, importers: tuple[str, ...]) -> set[str]:
        if name not in needs:
            found = {name}
            for other, line in modules[name].imports:
                if other in modules and other not in (*importers, name):
                    found |= follow(other, (*importers, name))
                elif other in importers and not sources[name].verbatim:
                    cause = f"{other} imports this module too; break the ring"
                    raise sources[name].refusal(line, cause)
            needs[name] = found
        return needs[name]

    always = set().union(*(follow(name, ()) for name in resident if name in modules))
    for name in modules:
        follow(name, ())
    entries = modules.keys() & linked.addressed.union(*(each.later for each in modules.values()))
    groups: dict[object, list[str]] = defaultdict(list)
    leading_to = {
        name: frozenset(each for each in entries if name in needs[each]) for name in needs
    }
    for name in needs:
        package = name.partition(".")[0]
        groups[package if name in always else (package == closed, leading_to[name])].append(name)
    # What a module imports has all its entries, and more.
    return sorted(groups.values(), key=lambda group: -len(leading_to[group[-1]]))


def _cut(
    group: list[str], modules: Mapping[str, _Module], linked: Linked, most_bytes: float
) -> list[list[str]]:
    """No file is too large, has two addresses, gives a name two meanings, or needs a later one."""

    def meaning(module: str, name: str) -> _Global:
        taken = modules[module].names.get(name) if module in modules else None
        return meaning(*taken) if taken and taken != (module, name) else (module, name)

    def names_of(module: str) -> dict[str, _Global]:
        probed = linked.probed if module in linked.addressed else ()  # it must go on lacking these
        return {name: meaning(module, name) for name in (*modules[module].names, *probed)}

    def fits(run: list[str]) -> bool:
        meanings = {pair for module in run for pair in names_of(module).items()}
        return (
            sum(modules[name].size for name in run) <= most_bytes
            and len(linked.addressed.intersection(run)) <= 1
            and not linked.apart.intersection(run)
            and len(meanings) == len(dict(meanings))
        )

    runs: list[list[str]] = []
    for module in group:
        imported = {name for name, _ in modules[module].imports}
        first = max((at for at, run in enumerate(runs) if imported.intersection(run)), default=0)
        if run := next((run for run in runs[first:] if fits([*run, module])), None):
            run.append(module)
        else:
            runs.append([module])
    return runs


class _Imports:
    """Rewrites those of one file's modules: each name comes from its new home, and only once."""

    def __init__(self, package: str, run: Collection[str], homes: Mapping[str, str]) -> None:
        self._package = package
        self._run = run
        self._homes = homes
        self._done: set[tuple[str, str]] = set()

    def rewritten(self, code: str, module: _Module) -> str:
        return _IMPORT.sub(lambda found: self._statement(found, module), code)

    def _statement(self, found: re.Match[str], module: _Module) -> str:
        indent, origin, names = found.groups()
        if not origin:
            return found[0]
        home = self._homes.get(origin, origin)
        aliases = names.split(", ")
        if _is_eager(found):
            aliases = [alias for alias in aliases if (home, alias) not in self._done]
            self._done.update((home, each) for each in aliases if module.names[each.split()[-1]])
            if origin in self._run or not aliases:
                pairs = (alias.split(" as ") for alias in aliases if " as " in alias)
                return ";".join(f"{new} = {old}" for old, new in pairs) or "pass"
        return indent + ";".join(self._from(origin, aliases))

    def _from(self, origin: str, aliases: list[str]) -> Iterator[str]:
        names = []
        for alias in aliases:
            if home := self._homes.get(f"{origin}.{alias.split()[0]}"):  # it is of a whole module
                package, _, word = home.rpartition(".")
                yield f"from {package} import {word} as {alias.split()[-1]}"
            else:
                names.append(alias)
        if names:
            home = _relative(self._homes.get(origin, origin), self._package)
            yield f"from {home} import {', '.join(names)}"


def _relative(module: str, package: str) -> str:
    """If that takes only the module's last word, which the board knows already."""
    parent, _, word = module.rpartition(".")
    if not parent or not f"{package}.".startswith(f"{parent}."):
        return module
    return "." * (1 + package.count(".") - parent.count(".")) + word
