"""The kinds of bytes that saves are made of, for the type checker."""

from typing import Protocol, TypeAlias, overload

Bytes: TypeAlias = bytes | bytearray | memoryview

class Image(Protocol):
    """Stored bytes, or a copy of them. `microcontroller.nvm` offers a reader no more than this."""

    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> bytes | bytearray: ...

class Writable(Image, Protocol):
    @overload
    def __setitem__(self, index: int, value: int, /) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Bytes, /) -> None: ...
