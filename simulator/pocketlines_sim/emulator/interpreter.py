"""Runs device code on CPython with its own builtins, imports and `sys.modules`."""

import __future__

import builtins
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from pocketlines_sim.build import bytecode, contents, target
from pocketlines_sim.emulator.filesystem import Filesystem

_SEARCH_PATH = ("", "/lib")
_BUILTINS = """
    __build_class__ abs all any bin bool bytearray bytes callable chr classmethod compile dict dir
    divmod Ellipsis enumerate eval exec filter float getattr globals hasattr hash hex id int
    isinstance issubclass iter len list locals map max memoryview min next object oct ord pow
    property range repr reversed round set setattr slice sorted staticmethod str sum super tuple
    type zip
    ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
    EOFError Exception GeneratorExit ImportError IndentationError IndexError KeyboardInterrupt
    KeyError LookupError MemoryError NameError NotImplementedError OSError OverflowError
    RuntimeError StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeError
    ValueError ZeroDivisionError
"""
_ONLY_IN_FULL_BUILDS = "complex delattr frozenset NotImplemented"


class ForeignBytecode(BaseException):
    """A limit of the simulator, so no error that the program could catch."""


@cache
def _compiled(source: bytes, path: Path) -> CodeType:
    # A board never evaluates annotations.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, path, "exec", flags, dont_inherit=True)
    return code


class Interpreter:
    def __init__(self, built_in: Mapping[str, ModuleType], files: Filesystem, reduced: bool):
        self._built_in = built_in
        self._files = files
        self.modules: dict[str, ModuleType] = {}
        vars(built_in["sys"])["modules"] = self.modules
        names = _BUILTINS.split() + ([] if reduced else _ONLY_IN_FULL_BUILDS.split())
        self._builtins = {name: getattr(builtins, name) for name in names}
        self._builtins |= {
            "__import__": self._import,
            "open": files.open,
            "print": partial(print, file=built_in["sys"].stdout),
        }
        self.main = ModuleType("__main__")

    def run(self, path: str) -> None:
        self._execute(self.main, path)

    def load(self, name: str) -> ModuleType:
        """Import a module as the program would, and return that very module."""
        found = self._built_in.get(name) or self.modules.get(name)
        if found:
            return found
        parent_name, _, child = name.rpartition(".")
        parent = self.load(parent_name) if parent_name else None
        folders = getattr(parent, "__path__", ()) if parent else _SEARCH_PATH
        module = self._read(name, [f"{folder}/{child}" for folder in folders])
        if parent:
            setattr(parent, child, module)
        return module

    def _read(self, name: str, stems: Sequence[str]) -> ModuleType:
        for stem in stems:
            module = ModuleType(name)
            if self._files.locate(stem):
                module.__path__ = [stem]
                path = self._module_file(f"{stem}/__init__")
            elif not (path := self._module_file(stem)):
                continue
            self.modules[name] = module
            try:
                if path:  # a package needs no __init__.py
                    self._execute(module, path)
            except BaseException:
                self.modules.pop(name, None)
                raise
            return module
        raise ImportError(f"no module named '{name}'")

    def _module_file(self, stem: str) -> str | None:
        return next(filter(self._files.locate, (f"{stem}.py", f"{stem}.mpy")), None)

    def _source_of(self, module: bytes, path: str) -> bytes:
        """CPython can't run a board's bytecode, so it runs the text that compiled to it."""
        if not bytecode.is_loadable(module):
            raise ValueError("incompatible .mpy file")
        if bytecode.source_of(module) is None:
            record = self._files.locate(target.RECORD)
            board_id = self._built_in["board"].board_id
            contents.files(target.recorded(record.read_bytes()) if record else board_id)
        if (source := bytecode.source_of(module)) is not None:
            return source.encode()
        raise ForeignBytecode(f"the simulator can't run {path}, which this release didn't compile")

    def _execute(self, module: ModuleType, path: str) -> None:
        with self._files.open(path, "rb") as file:
            source = file.read(-1)
        if path.endswith(".mpy"):
            source = self._source_of(source, path)
        code = _compiled(source, self._files.locate(path))
        vars(module).update(__file__=path, __builtins__=self._builtins)
        exec(code, vars(module))

    def _import(
        self,
        name: str,
        scope: Any = None,
        _locals: Any = None,
        fromlist: Sequence[str] | None = None,
        level: int = 0,
    ) -> ModuleType:
        if level:
            package = scope["__name__"].rsplit(".", level - ("__path__" in scope))[0]
            name = f"{package}.{name}".rstrip(".")
        module = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        for child in fromlist:
            if child == "*" or hasattr(module, child):
                continue
            if not hasattr(module, "__path__"):
                raise ImportError(f"can't import name {child}")
            self.load(f"{name}.{child}")
        return module
