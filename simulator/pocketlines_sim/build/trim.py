"""Taking out of a compiled module what our program can't read.

A function or a parameter whose name is made up, or that has none, is called `_`. A class loses
`__module__` and `__qualname__`, and all of its body but the methods' own code counts as its first
line. Names that are then unused leave the file's table.
"""

from collections.abc import Collection

from pocketlines_sim.build import mpy

_NAMELESS = ("<listcomp>", "<genexpr>", "<lambda>")
_NAMING_STEPS = 4  # with which a class begins: load and store `__module__`, then `__qualname__`


def trimmed(data: bytes, made_up: Collection[str]) -> bytes:
    module = mpy.read(data)

    def telling(name: str) -> str:
        return "_" if name in made_up or name in _NAMELESS else name

    for function in module.body.walk():
        function.names = list(map(telling, function.names))
        if [each.name for each in function.code[:2]] == ["__name__", "__module__"]:
            del function.code[:_NAMING_STEPS]
            function.lines = mpy.first_line(function.lines)
    return mpy.write(module)
