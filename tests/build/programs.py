"""Small programs of several modules, built as the games are and run on CPython."""

import builtins
import importlib.util
import textwrap
import types

from pocketlines_sim.build import survey, text
from pocketlines_sim.build.link import Roots, Source, link
from pocketlines_sim.build.shorten import shorten

MAIN = "pkg.main"


def program(**modules):
    """Each module goes in the package `pkg`."""
    texts = {f"pkg.{name}": textwrap.dedent(code).lstrip("\n") for name, code in modules.items()}
    return {"pkg": "", **texts}


def linked(texts, programs=(), **roots):
    sources = {name: Source(code, name == "pkg") for name, code in texts.items()}
    sources["start"] = Source("import pkg.main")  # which, as a program, keeps all its imports
    built = link(sources, Roots(programs=("start", *programs), **roots))
    del built["start"]
    return built


def shortened(texts, outside=(), public=(), **roots):
    names = survey.survey(texts, outside, public)
    built = linked(texts, **roots)
    return {name: shorten(code, names, name in public) for name, code in built.items()}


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
