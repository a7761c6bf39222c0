"""Reading and writing a .mpy file. The layout is that of py/persistentcode.c, bc.h and bc0.h."""

import functools
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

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
# An opcode's high digit says what follows it. The first two with an even digit take one more byte.
_WITH_NAME = range(0x10, 0x20)
_NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
_JUMP = rb"(?:[\x00-\x7f]|[\x80-\xff].)"
_STEP = re.compile(
    rb"[\x20\x21]%s.|[\x10-\x3f]%s|[\x40\x41]%s.|[\x42-\x4f]%s|[\x60\x61].|."
    % (_NUMBER, _NUMBER, _JUMP, _JUMP),
    re.DOTALL,
)


@dataclass(slots=True)
class Step:
    """An instruction, whose first byte is its opcode. The rest are the number of any `name`."""

    data: bytes
    name: str | None
    line: int


@dataclass
class Function:
    flags: int
    signature: bytes
    names: list[str]  # its own, and its positional parameters'
    keywords: list[str]  # its other parameters'
    cells: bytes
    code: list[Step]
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
        used.update(
            function.names,
            function.keywords,
        )
        used.update(step.name for step in function.code if step.name is not None)
    names = [name for name in module.names if name in used] + sorted(used - {*module.names})
    head = module.header + _number(len(names)) + _number(module.constant_count)
    body = _written(module.body, {name: place for place, name in enumerate(names)})
    return b"".join([head, *map(_name, names), module.constants, body])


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
    code = list(_steps(body.read(), names, _lines_at(notes)))
    count = stream.number() if flags & _HAS_CHILDREN else 0
    children = [_read_function(stream, names) for _ in range(count)]
    return Function(flags, signature, own, keywords, cells, code, children)


def _steps(code: bytes, names: list[str], lines: Mapping[int, int]) -> Iterator[Step]:
    at, line = 0, 1
    for data in _STEP.findall(code):
        line = lines.get(at, line)
        yield Step(data, names[_value(data[1:])] if data[0] in _WITH_NAME else None, line)
        at += len(data)


def _lines_at(table: _Stream) -> dict[int, int]:
    """Each entry moves on by some bytes and lines. It is 0LLBBBBB, or 1LLLBBBB LLLLLLLL."""
    found, at, line = {}, 0, 1
    while entry := table.read(1):
        if entry[0] & _MORE:
            at, line = at + entry[0] % 16, line + (entry[0] // 16 % 8 << 8 | table.read(1)[0])
        else:
            at, line = at + entry[0] % 32, line + entry[0] // 32
        found[at] = line
    return found


def _lines_of(code: list[Step]) -> bytes:
    table, size, line = bytearray(), 0, 1
    for step in code:
        while line < step.line:
            if step.line - line > 6 and size < 16:
                passed, lines = size, min(step.line - line, 0x7FF)
                table.extend((_MORE | lines >> 8 << 4 | passed, lines % 256))
            else:
                passed, lines = min(size, 31), min(step.line - line, 3) * (size < 32)
                table.append(lines << 5 | passed)
            size, line = size - passed, line + lines
        size += len(step.data)
    return bytes(table)


def _name_counts(signature: bytes) -> tuple[int, int]:
    """Its bytes are xSSSSEAA and then xFSSKAED: A counts positional parameters, K the others."""
    rest = list(enumerate(signature[1:]))
    positional = signature[0] % 4 + sum((byte & 4) << at for at, byte in rest)
    return 1 + positional, sum((byte & 8) >> 3 << at for at, byte in rest)


def _written(function: Function, places: Mapping[str, int]) -> bytes:
    notes = b"".join(_number(places[name]) for name in function.names + function.keywords)
    notes += _lines_of(function.code)
    parts = [function.signature, _sizes(len(notes), len(function.cells)), notes, function.cells]
    for step in function.code:
        data = step.data
        if step.name is not None:  # its number keeps its size, since jumps count bytes
            data = data[:1] + _number(places[step.name]).rjust(len(data) - 1, bytes([_MORE]))
        parts.append(data)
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
