"""Generated programs print the same on the VM from their source and after the whole build."""

import ast

import pytest

from build import generator
from pocketlines_sim.build import bytecode, pieces, program, strip, subset, text
from pocketlines_sim.build.packages import FIRMWARE
from pocketlines_sim.build.source import Source
from pocketlines_sim.errors import UserError
from vm import node

SEEDS = range(10)

_RUN = """
import sys
sys.modules.clear()
sys.path[:] = [{folder!r}]
try:
    exec({script!r}, {{}})
except Exception as error:
    print("It raised", repr(error))
"""


def built(texts, merged):
    sources = {name: Source(name, code) for name, code in texts.items()}
    return program.built(sources, board_file="", merged=merged, short_names=True)


def as_written(texts):
    return {name: (".py", code.encode()) for name, code in texts.items()}


def as_source(texts):
    return as_written({name: text.squeeze(each.text) for name, each in built(texts, False).items()})


def as_bytecode(texts):
    files = built(texts, True)
    script = files.pop("__main__").text
    compiled = {
        name: bytecode.compiled(file.text, "any.py", file.made_up) for name, file in files.items()
    }
    modules = {name: (".mpy", b"M" + data[1:]) for name, data in compiled.items()}
    return modules | as_written({"__main__": script})


def printed(drives):
    """The line that each prints. One VM runs them all."""
    files, calls = {}, []
    for number, drive in enumerate(drives):
        for name, (suffix, data) in drive.items():
            files[f"drive{number}/{name.replace('.', '/')}{suffix}"] = data
        calls.append(_RUN.format(folder=f"/drive{number}", script=drive["__main__"][1].decode()))
    lines = node.run(files, calls, stack_bytes=8 * node.STACK_BYTES).console.splitlines()
    assert len(lines) == len(drives)
    return lines


def changed(programs, *builds):
    """What is printed before and after, wherever that differs."""
    lines = printed([make(texts) for make in (as_written, *builds) for texts in programs])
    before = lines[: len(programs)]
    assert [line for line in before if not line.startswith("[")] == []
    pairs = zip(before * len(builds), lines[len(before) :], strict=True)
    return [(old, new) for old, new in pairs if old != new]


def test_the_build_changes_nothing():
    programs = [generator.program(seed) for seed in SEEDS]
    assert changed(programs, as_bytecode, as_source) == []
    merged = [
        file for texts in programs for file in built(texts, True).values() if file.members[1:]
    ]
    assert len(merged) >= len(programs)


def with_a_computed_name(texts):
    app = texts[f"{FIRMWARE}.app"].replace("def report():", "def old_report():")
    app += """
class Steps:
    def _after_move(self):
        return 1
    def after(self, name):
        return getattr(self, "_after_" + name, int)()
def report():
    return [Steps().after("move"), old_report()]
"""
    return texts | {f"{FIRMWARE}.app": app}


def test_a_computed_name_is_refused():
    texts = with_a_computed_name(generator.program(0))
    line = texts[f"{FIRMWARE}.app"].partition('"_after_"')[0].count("\n") + 1
    with pytest.raises(UserError, match=rf"^pocketlines_ui/app.py, line {line}: .*getattr"):
        as_bytecode(texts)


def keeping_const(monkeypatch):
    stripped = strip._stripped

    def faulty(statement):
        return [statement] if "= const(" in ast.unparse(statement) else stripped(statement)

    monkeypatch.setattr(strip, "_stripped", faulty)
    monkeypatch.setattr(subset, "check", lambda *_: None)
    monkeypatch.setattr("pocketlines_sim.build.effects.check", lambda *_: None)


def dropping(kind):
    def plant(monkeypatch):
        computes = pieces.computes
        monkeypatch.setattr(pieces, "computes", lambda it: type(it) is not kind and computes(it))

    return plant


def allowing_anything(monkeypatch):
    monkeypatch.setattr(subset, "check", lambda *_: None)


FAULTS = {
    "a const shares a parameter's letter": (keeping_const, dict),
    "an unused global is dropped with its effect": (dropping(ast.Assign), dict),
    "a registered function is dropped": (dropping(ast.FunctionDef), dict),
    "a computed name is never found": (allowing_anything, with_a_computed_name),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_build_is_caught(fault, monkeypatch):
    plant, change = FAULTS[fault]
    plant(monkeypatch)
    # Seeds of its own, since the build remembers what it has made of each text.
    programs = [change(generator.program(f"{fault} {seed}")) for seed in range(3)]
    try:
        assert changed(programs, as_bytecode)
    except UserError as refusal:  # a const's letter can also make a syntax error
        assert plant is keeping_const and "can't compile" in str(refusal)
