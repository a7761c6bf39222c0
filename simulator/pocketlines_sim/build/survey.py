"""Choosing a short name for each attribute, method and global of a program.

A board keeps every name that it has met until it restarts, at 8 bytes more than its length, and
each .mpy file spells out all that it uses. Sharing a few letters saves both. A name has one letter
throughout, so no types are needed. Two share a letter only if no object or module has both.
"""

import ast
import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from pocketlines_sim.build import native
from pocketlines_sim.build.scopes import bound, in_class_scope, letters, spellings

_SHORT_ENOUGH = 2


@dataclass(frozen=True)
class Names:
    """`short` has each name that changes, and its letter. Callers spell the `keywords`."""

    short: frozenset[tuple[str, str]]
    keywords: frozenset[str]


def survey(
    inside: Mapping[str, str], outside: Iterable[str] = (), public: Iterable[str] = ()
) -> Names:
    """`inside` has the text of the modules to shorten, by name, and `outside` that of the rest.

    Of the names that a module in `public` has, only those that start with an underscore change.
    """
    packages = frozenset(name.partition(".")[0] for name in inside)
    others = [_read(code, frozenset()) for code in outside]
    offered = (name for each in public for name in _read(inside[each], packages).shared)
    kept = {name for name in offered if not name.startswith("_")}
    kept.update(*(module.shared for module in others))
    keywords = frozenset(name for module in others for name in module.keywords)
    return _survey(tuple(sorted(inside.items())), packages, frozenset(kept), keywords)


@functools.cache
def _survey(
    inside: tuple[tuple[str, str], ...],
    packages: frozenset[str],
    kept: frozenset[str],
    keywords: frozenset[str],
) -> Names:
    modules = [_read(code, packages) for _, code in inside]
    keywords = keywords.union(*(module.keywords for module in modules))
    fixed = kept.union(keywords, native.NAMES, *(module.fixed for module in modules))
    imported = {name for module in modules for name in module.imported}
    fixed |= imported & {name.rpartition(".")[2] for name, _ in inside}  # a file has that name
    defined = {name for module in modules for name in module.defined if _can_shrink(name)} - fixed

    together: dict[str, set[str]] = defaultdict(set)
    for group in (*_families(modules), *(module.variables for module in modules)):
        for name in group:
            together[name] |= group
    anywhere = {name for module in modules for name in module.set_from_outside}
    uses = Counter(name for module in modules for name in module.variables.union(module.attributes))
    spelt = {name for module in modules for name in module.spelt}
    taken = spelt | native.NAMES

    short: dict[str, str] = {}
    # Most names in capitals are constants, which are inlined, so they are served last.
    for name in sorted(defined, key=lambda name: (name.isupper(), -uses[name], name)):
        rivals = short if name in anywhere else together[name] | anywhere
        used = {short[rival] for rival in rivals if rival in short}
        short[name] = next(letter for letter in letters(taken) if letter not in used)
    return Names(frozenset(short.items()), keywords & spelt)


def _can_shrink(name: str) -> bool:
    return len(name) > _SHORT_ENOUGH and not name.startswith("__")


@dataclass
class _Module:
    spelt: set[str]
    defined: set[str]  # globals, and the members and fields of classes
    variables: set[str]  # those that `shorten` may rename where they stand alone
    classes: list[tuple[str, set[str], set[str]]] = field(default_factory=list)  # bases, members
    attributes: set[str] = field(default_factory=set)
    set_from_outside: set[str] = field(default_factory=set)  # on an object of unknown class
    imported: set[str] = field(default_factory=set)
    keywords: set[str] = field(default_factory=set)
    fixed: set[str] = field(default_factory=set)

    @property
    def shared(self) -> set[str]:
        """The names by which it can deal with another module."""
        return self.fixed | self.defined | self.attributes | self.imported


def _families(modules: list[_Module]) -> Iterator[set[str]]:
    """For each class, the names that its objects have. Classes that share a name count as one."""
    bases: dict[str, set[str]] = defaultdict(set)
    members: dict[str, set[str]] = defaultdict(set)
    for name, own_bases, own_members in (each for module in modules for each in module.classes):
        bases[name] |= own_bases
        members[name] |= own_members

    def inherited(name: str, seen: frozenset[str] = frozenset()) -> set[str]:
        above = (inherited(base, seen | {name}) for base in bases.get(name, set()) - seen)
        return members.get(name, set()).union(*above)

    return map(inherited, members)


def variables(module: ast.Module) -> set[str]:
    """A module's globals, what it imports, and any other variable that is spelt like a member."""
    nodes = list(ast.walk(module))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    members = {name for each in classes for name in bound(each.body)}
    methods = {node for each in classes for node in in_class_scope(each)}
    alone = (n for n in nodes if not (isinstance(n, ast.FunctionDef) and n in methods))
    imported = bound(node for node in nodes if isinstance(node, ast.alias))
    declared = (name for node in nodes if isinstance(node, ast.Global) for name in node.names)
    return {*bound(module.body), *imported, *declared} | (members & spellings(alone))


@functools.cache
def _read(code: str, packages: frozenset[str]) -> _Module:
    """Whatever is imported from beyond `packages` keeps its name."""
    tree = ast.parse(code)
    nodes = list(ast.walk(tree))
    module = _Module(spellings(nodes), set(), variables(tree))
    aliases = [node for node in nodes if isinstance(node, ast.alias)]
    module.defined = {*bound(tree.body)} - {alias.name for alias in aliases}
    module.imported = {alias.name for alias in aliases}
    foreign: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Import) or (
            isinstance(node, ast.ImportFrom)
            and not node.level
            and str(node.module).partition(".")[0] not in packages
        ):
            module.fixed.update(word for alias in node.names for word in alias.name.split("."))
            foreign.update(bound(node.names))

    unpacks = any(isinstance(node, ast.keyword) and not node.arg for node in nodes)
    for node in nodes:
        match node:
            case ast.Attribute(owner, name, context):
                module.attributes.add(name)
                module.spelt.add(name)
                if _root(owner) in foreign:
                    module.fixed.add(name)
                elif isinstance(context, ast.Store) and not _is_self(owner):
                    module.set_from_outside.add(name)
            case ast.keyword(str(name)):
                module.keywords.add(name)
            case ast.Constant(str(text)) if text.isidentifier():  # for `getattr`, or for `**`
                (module.keywords if unpacks else module.fixed).add(text)
            case ast.ClassDef(name, bases):
                if name.endswith("Error"):  # the crash screen shows it
                    module.fixed.add(name)
                own = {*bound(node.body), *_fields(node, ast.Store)}
                module.defined |= own
                beside = spellings(in_class_scope(node))
                above = {ast.unparse(base).rpartition(".")[2] for base in bases}
                above |= {alias.name for alias in aliases if alias.asname in above}
                module.classes.append((name, above, own.union(beside, _fields(node, ast.Load))))
    return module


def _fields(node: ast.ClassDef, context: type[ast.expr_context]) -> Iterator[str]:
    for each in ast.walk(node):
        match each:
            case ast.Attribute(ast.Name("self"), name, used) if isinstance(used, context):
                yield name


def _is_self(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "self"


def _root(node: ast.expr) -> str:
    """The first name in such as `os.uname().version`."""
    while isinstance(node, ast.Attribute | ast.Call):
        node = node.value if isinstance(node, ast.Attribute) else node.func
    return node.id if isinstance(node, ast.Name) else ""
