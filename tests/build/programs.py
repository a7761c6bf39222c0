"""Small programs of several modules, built as the games are and run on CPython."""

import builtins
import importlib.util
import textwrap
import types

from pocketlines_sim.build import text
from pocketlines_sim.build.link import Roots, link
from pocketlines_sim.build.merge import merge
from pocketlines_sim.build.shorten import shorten
from pocketlines_sim.build.source import Source

MAIN = "pkg.main"


def program(**modules):
    """Each module goes in the package `pkg`."""
    texts = {f"pkg.{name}": textwrap.dedent(code).lstrip("\n") for name, code in modules.items()}
    return {"pkg": "", **texts}


def sources_of(texts, verbatim=()):
    return {
        name: Source(name, code, name == "pkg", name in verbatim) for name, code in texts.items()
    }


def _link(texts, verbatim=(), loaded=(), **roots):
    return link(sources_of(texts, verbatim), Roots(loaded=(MAIN, *loaded), **roots))


def linked(texts, **roots):
    return dict(_link(texts, **roots).texts)


def merged(texts, resident=(), **roots):
    """The files. A module of ballast lets them grow as large as they like."""
    texts = texts | {"pkg.ballast": f"print({'.' * 9000!r})"}
    roots["loaded"] = ("pkg.ballast", *roots.get("loaded", ()))
    files = merge(_link(texts, **roots), sources_of(texts, roots.get("verbatim", ())), resident)
    del files["pkg.ballast"]
    return files


def shortened(texts, outside=(), public=(), **roots):
    inside = {name: file.text for name, file in merged(texts, libraries=public, **roots).items()}
    return shorten(inside, outside, [inside[name] for name in public], public)


def printed(texts):
    """What a program prints, a tuple a call."""
    lines = []
    modules = {}

    def load(name):
        if name not in modules:
            module = modules[name] = types.ModuleType(name)
            vars(module)["__builtins__"] = vars(builtins) | {
                "__import__": import_,
                "print": lambda *values: lines.append(values),
            }
            exec(compile(texts.get(name, ""), name, "exec"), vars(module))
        return modules[name]

    def import_(name, scope=None, _=None, names=(), level=0):
        name = importlib.util.resolve_name("." * level + name, "pkg")
        if name.partition(".")[0] != "pkg":
            return __import__(name, fromlist=names)
        for child in names or ():
            if f"{name}.{child}" in texts:
                setattr(load(name), child, load(f"{name}.{child}"))
        return load(name)

    load(MAIN)
    return lines


def build_changes_nothing(texts, **roots):
    """Every stage prints what the source does. Returns all the text of the last."""
    expected = printed(texts)
    assert expected
    plain, short = linked(texts, **roots), shortened(texts, **roots)
    squeezed = {name: text.squeeze(code) for name, code in plain.items()}
    for built in plain, squeezed, short:
        assert repr(printed(built)) == repr(expected)  # 1 is not True here
    return "".join(short.values())
