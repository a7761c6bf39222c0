"""Reading and writing a .mpy file. The layout is that of py/persistentcode.c, bc.h and bc0.h."""

import functools
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pocketlines_sim.build.native import KNOWN

_NUMBERS = {name: number for number, name in enumerate(KNOWN) if number}
_HEADER_BYTES = 4
_MORE = 0x80  # in a byte of a number that goes on
# The tags of constants.
_ZERO_ENDED = (5, 6)  # a string, and bytes
_DIGITS = (7, 8, 9)
_TUPLE = 10
# A function's size comes above its kind and this flag.
_SIZE_SHIFT = 3
_HAS_CHILDREN = 4
# Instructions: those that have no name, and then one that has. The high digit of each says what
# follows it, and the first two with an even digit take one more byte.
_NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
_JUMP = rb"(?:[\x00-\x7f]|[\x80-\xff].)"
_NAMELESS = rb"[\x20\x21]%s.|[\x22-\x3f]%s|[\x40\x41]%s.|[\x42-\x4f]%s|[\x60\x61].|[\x50-\xff]" % (
    (_NUMBER, _NUMBER, _JUMP, _JUMP)
)
_STRETCH = re.compile(rb"(?=.)((?:%s)*+[\x10-\x1f]?)(%s)?" % (_NAMELESS, _NUMBER), re.DOTALL)


class Stretch(NamedTuple):
    """Some code, and the name that follows it, whose number takes `size` bytes: 0 if none does."""

    code: bytes
    name: str
    size: int


@dataclass
class Function:
    flags: int
    signature: bytes
    names: list[str]  # its own, and its positional parameters'
    keywords: list[str]  # its other parameters'
    lines: bytes
    cells: bytes
    code: list[Stretch]
    children: list["Function"]

    def walk(self) -> Iterator["Function"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Module:
    header: bytes
    names: list[str]  # the first is the source file's
    constant_count: int
    constants: bytes
    body: Function


def read(data: bytes) -> Module:
    stream = _Stream(data)
    header = stream.read(_HEADER_BYTES)
    name_count, constant_count = stream.number(), stream.number()
    names = [stream.name() for _ in range(name_count)]
    start = stream.tell()
    for _ in range(constant_count):
        stream.skip_constant()
    constants = data[start : stream.tell()]
    return Module(header, names, constant_count, constants, _read_function(stream, names))


def write(module: Module) -> bytes:
    """The table has only the names that are used. They keep their order, so no number grows."""
    used = {module.names[0]}
    for function in module.body.walk():
        used.update(function.names, function.keywords, (it.name for it in function.code if it.size))
    names = [name for name in module.names if name in used] + sorted(used - {*module.names})
    head = module.header + _number(len(names)) + _number(module.constant_count)
    body = _written(module.body, {name: place for place, name in enumerate(names)})
    return b"".join([head, *map(_name, names), module.constants, body])


def first_line(lines: bytes) -> bytes:
    """A function's table of lines, if all its code were on the first."""
    kept = b""
    while lines:
        is_long = lines[0] & _MORE  # an entry is 0LLBBBBB or 1LLLBBBB LLLLLLLL, in bytes and lines
        code_bytes = lines[0] & (0x0F if is_long else 0x1F)
        if code_bytes and kept:
            break
        size = 2 if is_long else 1
        kept, lines = kept + bytes([lines[0] - code_bytes]) + lines[1:size], lines[size:]
    return kept


class _Stream(io.BytesIO):
    def run(self) -> bytes:
        """The bytes up to the first that doesn't say that more follow."""
        found = self.read(1)
        while found[-1] & _MORE:
            found += self.read(1)
        return found

    def number(self) -> int:
        return _value(self.run())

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


def _read_function(stream: _Stream, names: list[str]) -> Function:
    size, flags = divmod(stream.number(), 1 << _SIZE_SHIFT)
    body = _Stream(stream.read(size))
    signature, sizes = body.run(), body.run()
    # Each byte has six bits of the notes' size, and below them one of the cells'.
    notes = _Stream(body.read(sum(byte % _MORE >> 1 << 6 * at for at, byte in enumerate(sizes))))
    cells = body.read(sum(byte % 2 << at for at, byte in enumerate(sizes)))
    own, keywords = ([names[notes.number()] for _ in range(n)] for n in _name_counts(signature))
    code = [
        Stretch(before, names[_value(number)], len(number))
        for before, number in _STRETCH.findall(body.read())
    ]
    count = stream.number() if flags & _HAS_CHILDREN else 0
    children = [_read_function(stream, names) for _ in range(count)]
    return Function(flags, signature, own, keywords, notes.read(), cells, code, children)


def _name_counts(signature: bytes) -> tuple[int, int]:
    """Its bytes are xSSSSEAA and then xFSSKAED: A counts positional parameters, K the others."""
    rest = list(enumerate(signature[1:]))
    positional = signature[0] % 4 + sum((byte & 4) << at for at, byte in rest)
    return 1 + positional, sum((byte & 8) >> 3 << at for at, byte in rest)


def _written(function: Function, places: Mapping[str, int]) -> bytes:
    notes = b"".join(_number(places[name]) for name in function.names + function.keywords)
    notes += function.lines
    parts = [function.signature, _sizes(len(notes), len(function.cells)), notes, function.cells]
    for code, name, size in function.code:  # a number keeps its size, since jumps count bytes
        parts += code, _number(places[name]).rjust(size, bytes([_MORE])) if size else b""
    whole = b"".join(parts)
    children = [_written(child, places) for child in function.children]
    count = _number(len(children)) if children else b""
    return b"".join([_number(len(whole) << _SIZE_SHIFT | function.flags), whole, count, *children])


def _sizes(notes: int, cells: int) -> bytes:
    byte = notes % 64 << 1 | cells % 2
    notes, cells = notes // 64, cells // 2
    return bytes([byte | _MORE]) + _sizes(notes, cells) if notes or cells else bytes([byte])


def _value(run: bytes) -> int:
    value = 0
    for byte in run:
        value = value << 7 | byte % _MORE
    return value


@functools.cache
def _number(value: int, more: int = 0) -> bytes:
    high, low = divmod(value, _MORE)
    return (_number(high, _MORE) if high else b"") + bytes([low | more])


def _name(name: str) -> bytes:
    if name in _NUMBERS:
        return _number(2 * _NUMBERS[name] + 1)
    return _number(2 * len(name.encode())) + name.encode() + b"\0"
