"""Taking out of a compiled module what our program can't read. The layout is py/persistentcode.c's.

A function whose name would tell a reader nothing is called `_`. A class loses `__module__` and
`__qualname__`, and all of its body but the methods' own code counts as its first line.
"""

import io
from collections.abc import Collection

from pocketlines_sim.build.native import KNOWN

_HEADER_BYTES = 4
_MORE = 0x80  # in a byte of a number that goes on
_ZERO_ENDED = (5, 6)  # the tags of a string and of bytes
_DIGITS = (7, 8, 9)  # and of the numbers
_TUPLE = 10
_SIZE_SHIFT = 3  # above a function's kind and this flag
_HAS_CHILDREN = 4
_LOAD_NAME = b"\x11"
_NAMING_STEPS = 4  # with which a class begins: load and store `__module__`, then `__qualname__`
_NAMELESS = ("<listcomp>", "<genexpr>", "<lambda>")


def trimmed(module: bytes, meaningless: Collection[str]) -> bytes:
    stream = _Stream(module[_HEADER_BYTES:])
    count, constants = stream.number(), stream.number()
    names = ["_" if name in _NAMELESS else name for name in (stream.name() for _ in range(count))]
    names += ["_"] * ("_" not in names)
    start = stream.tell()
    for _ in range(constants):
        stream.skip_constant()
    head = [module[:_HEADER_BYTES], _number(len(names)), _number(constants), *map(_name, names)]
    return b"".join([*head, stream.since(start), _function(stream, names, meaningless)])


class _Stream(io.BytesIO):
    def since(self, start: int) -> bytes:
        return self.getvalue()[start : self.tell()]

    def run(self) -> bytes:
        """The bytes up to the first that doesn't say that more follow."""
        found = self.read(1)
        while found[-1] & _MORE:
            found += self.read(1)
        return found

    def number(self) -> int:
        return sum((byte & ~_MORE) << 7 * place for place, byte in enumerate(self.run()[::-1]))

    def name(self) -> str:
        size, is_known = divmod(self.number(), 2)
        return KNOWN[size] if is_known else self.read(size + 1)[:-1].decode()

    def skip_constant(self) -> None:
        (tag,) = self.read(1)
        if tag == _TUPLE:
            for _ in range(self.number()):
                self.skip_constant()
        elif tag in _ZERO_ENDED + _DIGITS:
            self.read(self.number() + (tag in _ZERO_ENDED))


def _function(stream: _Stream, names: list[str], meaningless: Collection[str]) -> bytes:
    """One function, and those within it."""
    size, flags = divmod(stream.number(), 1 << _SIZE_SHIFT)
    body = _Stream(stream.read(size))
    signature = body.run()
    notes_size, cells_size = _sizes_in(body.run())
    notes, cells, code = _Stream(body.read(notes_size)), body.read(cells_size), _Stream(body.read())
    name, rest = notes.number(), notes.read()  # the parameters' names, and then the lines
    if code.read(1) == _LOAD_NAME and names[code.number()] == "__name__":
        for _ in range(_NAMING_STEPS - 1):
            code.read(1), code.number()
        rest = _first_line(rest)
    else:
        code.seek(0)
    rest = _number(names.index("_") if names[name] in meaningless else name) + rest
    whole = signature + _sizes(len(rest), cells_size) + rest + cells + code.read()
    parts = [_number(len(whole) << _SIZE_SHIFT | flags), whole]
    if flags & _HAS_CHILDREN:
        count = stream.number()
        parts += [_number(count), *(_function(stream, names, meaningless) for _ in range(count))]
    return b"".join(parts)


def _first_line(steps: bytes) -> bytes:
    """The steps to a function's first line, as if no code came before that."""
    kept = b""
    while steps:
        is_long = steps[0] & _MORE  # a step is 0LLBBBBB or 1LLLBBBB LLLLLLLL, in bytes and lines
        code_bytes = steps[0] & (0x0F if is_long else 0x1F)
        if code_bytes and kept:
            break
        size = 2 if is_long else 1
        kept, steps = kept + bytes([steps[0] - code_bytes]) + steps[1:size], steps[size:]
    return kept


def _sizes_in(run: bytes) -> tuple[int, int]:
    """Each byte has six bits of the first size, and below them one of the second."""
    notes = sum((byte & ~_MORE) >> 1 << 6 * place for place, byte in enumerate(run))
    return notes, sum((byte & 1) << place for place, byte in enumerate(run))


def _sizes(notes: int, cells: int) -> bytes:
    byte = notes % 64 << 1 | cells % 2
    notes, cells = notes // 64, cells // 2
    return bytes([byte | _MORE]) + _sizes(notes, cells) if notes or cells else bytes([byte])


def _number(value: int, more: int = 0) -> bytes:
    high, low = divmod(value, _MORE)
    return (_number(high, _MORE) if high else b"") + bytes([low | more])


def _name(name: str) -> bytes:
    if name in KNOWN:
        return _number(2 * KNOWN.index(name) + 1)
    return _number(2 * len(name.encode())) + name.encode() + b"\0"
