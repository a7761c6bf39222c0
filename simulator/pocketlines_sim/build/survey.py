"""Choosing a short name for each attribute, method and global of a program.

A board keeps every name that it has met until it restarts, at 8 bytes more than its length, and
each .mpy file spells out all that it uses. Sharing a few letters saves both. A name has one letter
throughout, so no types are needed. Two share a letter only if no object or module has both.
"""

import ast
import functools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from pocketlines_sim.build import native
from pocketlines_sim.build.scopes import bound, in_class_scope, letters, spellings, walk

_SHORT_ENOUGH = 2


@dataclass(frozen=True)
class Names:
    """`short` has each name that changes, and its letter. Callers spell the `keywords`."""

    short: Mapping[str, str]
    keywords: frozenset[str]
    letters: tuple[str, ...]  # all that the program doesn't spell itself, cheapest first


@dataclass
class Usage:
    """The names in one module's text."""

    spelt: set[str]
    defined: set[str]  # globals, and the members and fields of classes
    variables: set[str]  # those that take their letter where they stand alone
    functions: list[
        tuple[list[str], set[str]]
    ]  # each outermost one's parameters, and all it spells
    classes: list[tuple[str, set[str], set[str]]] = field(default_factory=list)  # bases, members
    members: set[str] = field(default_factory=set)  # of its classes
    attributes: set[str] = field(default_factory=set)
    set_from_outside: set[str] = field(default_factory=set)  # on an object of unknown class
    imported: set[str] = field(default_factory=set)
    keywords: set[str] = field(default_factory=set)
    fixed: set[str] = field(default_factory=set)

    @property
    def reached(self) -> set[str]:
        """The names by which it can deal with what is another module's."""
        return self.fixed | self.members | self.attributes | self.imported


def survey(
    inside: Mapping[str, str], outside: Iterable[str], public: Iterable[str], spare: Iterable[str]
) -> Names:
    """`inside` has the text of the modules to shorten, by name, and `outside` that of the rest.

    Of the attributes in the `public` texts, only those that start with an underscore change.
    `spare` words serve as letters too, and first.
    """
    packages = frozenset(name.partition(".")[0] for name in inside)
    modules = [usage(code, packages) for code in inside.values()]
    others = [usage(code, frozenset()) for code in outside]
    offered = (name for code in public for name in usage(code, packages).reached)
    keywords = frozenset().union(*(module.keywords for module in modules + others))
    fixed = {name for name in offered if not name.startswith("_")}
    fixed.update(keywords, native.NAMES, *(module.fixed for module in modules))
    for module in others:
        fixed |= module.spelt if "*" in module.imported else module.reached
    imported = set().union(*(module.imported for module in modules))
    fixed |= imported & {word for name in inside for word in name.split(".")}  # a file's name
    for name, module in zip(inside, modules, strict=True):
        if any(other.startswith(name + ".") for other in inside):  # its files are named by letters
            fixed |= module.variables
    defined = {name for module in modules for name in module.defined if can_shrink(name)} - fixed

    together: dict[str, list[set[str]]] = defaultdict(list)
    for group in (*_families(modules), *(module.variables for module in modules)):
        for name in group:
            together[name].append(group)
    anywhere = set().union(*(module.set_from_outside for module in modules))
    uses = Counter(name for module in modules for name in module.variables | module.attributes)
    spelt = keywords.union(*(module.spelt | module.fixed for module in modules + others))
    free = (*(word for word in spare if word not in spelt), *letters(spelt | fixed))

    short: dict[str, str] = {}
    for name in sorted(defined, key=lambda name: (-uses[name], name)):
        rivals = short if name in anywhere else anywhere.union(*together[name])
        short[name] = first_free(free, set(map(short.get, rivals)))
    return Names(short, keywords, free)


def can_shrink(name: str) -> bool:
    return len(name) > _SHORT_ENOUGH and not name.startswith("__") and name != "self"


def first_free(choices: Iterable[str], used: Collection[str | None]) -> str:
    return next(letter for letter in choices if letter not in used)


def _families(modules: list[Usage]) -> Iterator[set[str]]:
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


@functools.cache
def usage(code: str, packages: frozenset[str]) -> Usage:
    """Whatever is imported from beyond `packages` keeps its name."""
    tree = ast.parse(code)
    nodes = walk(*tree.body)
    kinds = defaultdict(list)
    for node in nodes:
        kinds[type(node).__name__].append(node)
    module = Usage(spellings(nodes), set(bound(tree.body)), set(), list(_functions(tree.body)))
    foreign = _note_imports(module, kinds["Import"] + kinds["ImportFrom"], packages)
    _note_classes(module, nodes, tree)
    for node in (*kinds["Attribute"], *kinds["keyword"], *kinds["Call"]):
        match node:
            case ast.Attribute(owner, name, context):
                module.attributes.add(name)
                if _root(owner) in foreign:
                    module.fixed.add(name)
                elif isinstance(context, ast.Store) and not _is_self(owner):
                    module.set_from_outside.add(name)
            case ast.keyword(str(name)):
                module.keywords.add(name)
            case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                module.fixed.add(name)
    module.spelt |= module.attributes | module.imported
    return module


def _note_imports(module: Usage, imports: list[ast.AST], packages: Collection[str]) -> set[str]:
    """Returns the variables that hold something foreign."""
    foreign: set[str] = set()
    for node in imports:
        assert isinstance(node, ast.Import | ast.ImportFrom)
        names = {word for alias in node.names for word in alias.name.split(".")}
        module.imported |= names
        module.variables |= names.union(bound(node.names))
        module.classes += [(each.asname, {each.name}, set()) for each in node.names if each.asname]
        if isinstance(node, ast.Import) or (
            not node.level and str(node.module).partition(".")[0] not in packages
        ):
            module.fixed |= names
            foreign.update(bound(node.names))
    module.defined -= module.imported
    return foreign


def _note_classes(module: Usage, nodes: list[ast.AST], tree: ast.Module) -> None:
    members = module.members
    methods: set[ast.AST] = set()
    for node in (each for each in nodes if isinstance(each, ast.ClassDef)):
        above = {ast.unparse(base).rpartition(".")[2] for base in node.bases}
        if any(name.endswith(("Error", "Exception")) for name in (node.name, *above)):
            module.fixed.add(node.name)  # the crash screen shows it
        beside = in_class_scope(node)
        methods.update(each for each in beside if isinstance(each, ast.FunctionDef))
        members.update(bound(node.body))
        fields = [each for each in walk(node) if _is_field(each)]
        stored = (each for each in fields if isinstance(vars(each)["ctx"], ast.Store))
        module.defined.update(bound(node.body), (vars(each)["attr"] for each in stored))
        own = spellings(beside).union(vars(each)["attr"] for each in fields)
        module.classes.append((node.name, above, own))
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Name(other)):  # as merging writes `import as`
                module.classes.append((name, {other}, set()))
    alone = [node for node in nodes if node not in methods]
    functions = (node.name for node in alone if isinstance(node, ast.FunctionDef))
    module.variables.update(bound(tree.body), functions, members & spellings(alone))


def _functions(roots: Iterable[ast.AST]) -> Iterator[tuple[list[str], set[str]]]:
    for root in roots:
        if isinstance(root, ast.ClassDef):
            yield from _functions(root.body)
        else:
            nodes = walk(root)
            yield [node.arg for node in nodes if isinstance(node, ast.arg)], spellings(nodes)


def _is_field(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and _is_self(node.value)


def _is_self(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "self"


def _root(node: ast.expr) -> str:
    """The first name in such as `os.uname().version`."""
    while isinstance(node, ast.Attribute | ast.Call):
        node = node.value if isinstance(node, ast.Attribute) else node.func
    return node.id if isinstance(node, ast.Name) else ""
