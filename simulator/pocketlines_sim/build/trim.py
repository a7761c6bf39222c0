"""Taking out of a compiled module what neither our program nor a reader of tracebacks can use."""

from collections.abc import Collection

from pocketlines_sim.build import mpy
from pocketlines_sim.build.mpy import Step

_NAMELESS = ("<listcomp>", "<genexpr>", "<lambda>", "self")
_NAMING_STEPS = 4  # with which a class begins: load and store `__module__`, then `__qualname__`

# Opcodes, from py/bc0.h.
_BUILD_TUPLE = 0x2A
_IMPORT_NAME = 0x1B
_LOAD_TRUE = 0x52
_JUMPS = range(0x40, 0x50)
_NEVER_FAILING = {
    *(0x10, 0x22, 0x23, 0x50, 0x51, _LOAD_TRUE, 0x53, *range(0x70, 0xB0)),  # load a constant
    *(0x26, *range(0xC0, 0xD0)),  # store a local
    *(0x42, 0x59, 0x63),  # jump, drop a value, return
    *(0x16, 0x32, 0x33),  # store a global and make a function, unless the heap is full
}


def trimmed(data: bytes, made_up: Collection[str]) -> bytes:
    """A function or a parameter whose name is `made_up`, or that has none, is called `_`."""
    module = mpy.read(data)
    for function in module.body.walk():
        names = function.names
        function.names = ["_" if name in made_up or name in _NAMELESS else name for name in names]
        code = function.code
        if [step.name for step in code[:2]] == ["__name__", "__module__"]:
            del code[:_NAMING_STEPS]
        if not any(step.data[0] in _JUMPS for step in code):  # which count the bytes between
            _drop_lists_of_imports(code)
        _drop_needless_lines(code)
    return mpy.write(module)


def _drop_lists_of_imports(code: list[Step]) -> None:
    """`from a import b, c` passes `("b", "c")`, of which a board asks only that it isn't None."""
    imports = [at for at, step in enumerate(code) if step.data[0] == _IMPORT_NAME]
    for at in reversed(imports):
        opcode, *count = code[at - 1].data
        if opcode == _BUILD_TUPLE and len(count) == 1:
            code[at - 1 - count[0] : at] = [Step(bytes([_LOAD_TRUE]), None, code[at].line)]


def _drop_needless_lines(code: list[Step]) -> None:
    """A step that can't fail is in no traceback, so it joins the line of the next that can."""
    failing = [step for step in code if step.data[0] not in _NEVER_FAILING]
    line = failing[-1].line if failing else 1
    for step in reversed(code):
        if step.data[0] in _NEVER_FAILING:
            step.line = line
        line = step.line
