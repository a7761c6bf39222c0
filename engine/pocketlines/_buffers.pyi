"""The kinds of bytes that saves are made of, for the type checker."""

from typing import Protocol, TypeAlias, overload

Bytes: TypeAlias = bytes | bytearray | memoryview

class Image(Protocol):
    """Save memory or a copy of it. `microcontroller.nvm` offers no more than this to a reader."""

    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> bytes | bytearray: ...

class Nvm(Image, Protocol):
    @overload
    def __setitem__(self, index: int, value: int, /) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Bytes, /) -> None: ...
