"""settings.toml, which CircuitPython reads a line at a time, and not quite as TOML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pocketlines_sim.text import decoded

NAME = "settings.toml"

_ASSIGNMENT = re.compile(rb"\s*([^\s=#]+)\s*=\s*(.*)")
_QUOTED = re.compile(rb'"((?:[^"\\]|\\.)*)"\s*(?:#.*)?')
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)")
_ESCAPED = dict(zip("brntvf", "\b\r\n\t\v\f", strict=True))

_MEANT_FOR_US = re.compile(r"[^\w#]*(pocketlines_\w+)", re.IGNORECASE)
# Any other value is an error before CircuitPython 10.2. From then it is text, or is ignored.
_PLAIN = re.compile(r'\s*[A-Z0-9_]+\s*=\s*(?:"([^"\\]*)"|(0|[1-9]\d*))\s*(?:#.*)?', re.ASCII)


@dataclass(frozen=True)
class Line:
    """One of our settings. Without a `fault`, every CircuitPython reads it as it is written."""

    number: int
    name: str
    value: str
    fault: str


def values(content: bytes) -> dict[str, str]:
    """What `os.getenv` gives from CircuitPython 10.2. A byte order mark is part of a name."""
    found: dict[str, str | None] = {}
    for line in content.split(b"\n"):
        if line.lstrip().startswith(b"["):
            break
        if assignment := _ASSIGNMENT.fullmatch(line):
            found.setdefault(assignment[1].decode(errors="replace"), _value(assignment[2]))
    return {name: value for name, value in found.items() if value is not None}


def our_lines(content: bytes) -> Iterator[Line]:
    """Every line that its writer meant as one of our settings."""
    seen = values(content)
    earlier: set[str] = set()
    in_table = False
    for number, text in enumerate(decoded(content, "replace").split("\n"), 1):
        in_table |= text.lstrip().startswith("[")
        if not (meant := _MEANT_FOR_US.match(text)):
            continue
        name, plain = meant[1].upper(), _PLAIN.fullmatch(text)
        value = (plain[1] or plain[2] or "") if plain else ""
        if not plain:
            fault = f'is not in a form that every board reads; write {name} = "VALUE"'
        elif seen.get(name) == value:
            fault = ""
        elif in_table:
            fault = "comes after a [table], where the board stops reading; move it to the top"
        elif name in earlier:
            fault = "is hidden from the board by an earlier line; keep only one"
        else:
            fault = "is hidden from the board by the file's encoding; save as UTF-8 with no BOM"
        earlier.add(name)
        yield Line(number, name, value, fault)


def _value(written: bytes) -> str | None:
    if not written.startswith(b'"'):
        return written.partition(b"#")[0].rstrip().decode(errors="replace") if written else None
    quoted = _QUOTED.fullmatch(written)
    return _ESCAPE.sub(_unescaped, quoted[1].decode(errors="replace")) if quoted else None


def _unescaped(escape: re.Match[str]) -> str:
    letter, digits = escape[1][0], escape[1][1:]
    return chr(int(digits, 16)) if digits else _ESCAPED.get(letter, letter)
