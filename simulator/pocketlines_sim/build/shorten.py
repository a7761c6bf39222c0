"""Rewriting modules with the short names that `survey` chose, and with one-letter parameters."""

import re
from collections.abc import Collection, Iterable, Mapping

from pocketlines_sim.build import native, text
from pocketlines_sim.build.survey import Names, Usage, can_shrink, first_free, survey, usage

# What to pass over; or a name, after the mark that makes it a member's.
_NAME = re.compile(rf"b?(?:{text.STRING})|\bfrom \S+ import |\d\w*|(\.|\bdef )?([^\W\d]\w*)")


def shorten(
    inside: Mapping[str, str],
    outside: Iterable[str] = (),
    public: Iterable[str] = (),
    libraries: Collection[str] = (),
    spare: Iterable[str] = (),
) -> dict[str, str]:
    """The modules `inside`, as `text.write` gave them, shortened to suit the texts `outside`.

    The public attributes in the `public` texts stay as they are, as do all of `libraries`' public
    names and parameters.
    `spare` words are cheaper than any letter.
    """
    packages = frozenset(name.partition(".")[0] for name in inside)
    offered = (usage(inside[name], packages).defined for name in libraries if name in inside)
    names = survey(inside, outside, [*public, spelling(set().union(*offered))], spare)
    return {
        name: _shortened(code, usage(code, packages), names, name in libraries)
        for name, code in inside.items()
    }


def spelling(names: Iterable[str]) -> str:
    """A text that uses these attributes."""
    return "".join(f"_.{name}\n" for name in sorted(names))


def _shortened(code: str, module: Usage, names: Names, is_library: bool) -> str:
    alone = {name: names.short.get(name, name) for name in module.variables}
    if not is_library:
        _add_parameters(alone, module, names)

    def renamed(found: re.Match[str]) -> str:
        mark, name = found.groups()
        if mark:
            return mark + names.short.get(name, name)
        return alone.get(name, found[0])

    return _NAME.sub(renamed, code)


def _add_parameters(alone: dict[str, str], module: Usage, names: Names) -> None:
    """A parameter's letter must be new to each function that spells it."""
    stuck = names.keywords | native.BUILTINS  # another function may mean the built-in by it
    for parameters, _ in module.functions:
        for name in parameters:
            if name not in alone and name not in stuck and can_shrink(name):
                beside = (spelt for _, spelt in module.functions if name in spelt)
                used = {alone.get(other) for spelt in beside for other in spelt}
                alone[name] = first_free(names.letters, used)
