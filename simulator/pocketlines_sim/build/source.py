"""A module as the build is given it, and the one way in which the build refuses it."""

import ast
import functools
from dataclasses import dataclass

from pocketlines_sim.build import strip
from pocketlines_sim.errors import UserError


@dataclass(frozen=True)
class Source:
    """A `verbatim` module is an owner's: it is read for what it needs, and never rewritten."""

    name: str
    text: str
    is_package: bool = False
    verbatim: bool = False

    @property
    def package(self) -> str:
        return self.name if self.is_package else self.name.rpartition(".")[0]

    @property
    def stem(self) -> str:
        """Its path under `lib`, without the suffix."""
        return self.name.replace(".", "/") + "/__init__" * self.is_package

    def parse(self) -> ast.Module:
        try:
            return ast.parse(self.text)
        except SyntaxError as error:
            raise self.refusal(error.lineno or 1, f"this is not Python: {error.msg}") from error

    def refusal(self, line: int, cause: str) -> UserError:
        return UserError(f"{self.stem}.py, line {line}: {cause}")


def stripped(source: Source) -> ast.Module:
    """A new tree, which the caller may change."""
    tree = source.parse()
    strip.strip(tree)
    return tree


to_read = functools.cache(stripped)  # one tree for all who change nothing
