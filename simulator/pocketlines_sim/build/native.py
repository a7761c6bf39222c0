"""The names that CircuitPython itself defines, on the kinds of object that the games handle."""

import array
import builtins
import io
import types

_ADDED_BY_SITE = {"copyright", "credits", "exit", "help", "license", "quit"}
# CPython's have every attribute that a board's have.
_TYPES = (
    *(bytearray, bytes, dict, int, list, memoryview, property, range, set, slice, str, tuple),
    *(array.array, io.BytesIO, types.GeneratorType, OSError, StopIteration),
)
_OF_DISPLAYIO = """
    auto_refresh bitmap bits_per_value brightness bus contains convert deinit dirty dither fill
    fill_row flip_x flip_y framebuffer height hidden is_transparent make_opaque make_transparent
    pixel_shader refresh root_group rotation scale tile_height tile_width transpose_xy width x y
"""

NAMES = frozenset(_OF_DISPLAYIO.split()).union({*dir(builtins)} - _ADDED_BY_SITE, *map(dir, _TYPES))
