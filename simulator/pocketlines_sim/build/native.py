"""The names that CircuitPython itself defines, on the kinds of object that the games handle."""

import array
import builtins
import io
import types


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Those that the engine and the firmware may import. A test compares NAMES with their stubs.
MODULES = _words("""
    array binascii displayio errno gc math microcontroller micropython os storage struct
    supervisor sys time traceback vectorio zlib
""")
BUILTINS = frozenset(dir(builtins)) - _words("copyright credits exit help license quit")  # site's
# Those that see nothing but their arguments, and no names in those.
PURE_FUNCTIONS = _words("""
    abs all any bin bool bytearray bytes callable chr classmethod dict divmod enumerate filter float
    hex int isinstance issubclass iter len list map max memoryview min next object oct ord pow
    property range repr reversed round set slice sorted staticmethod str sum super tuple zip
    ArithmeticError AssertionError BaseException EOFError Exception GeneratorExit ImportError
    IndexError KeyboardInterrupt KeyError LookupError MemoryError NotImplementedError OSError
    OverflowError RuntimeError StopIteration SystemExit TimeoutError TypeError UnicodeError
    ValueError ZeroDivisionError
""")

# CPython's have every attribute that a board's have.
_TYPES = (
    *(bytearray, bytes, dict, int, list, memoryview, property, range, set, slice, str, tuple),
    *(array.array, io.BytesIO, types.GeneratorType, OSError, StopIteration),
)
_OF_MODULES = _words("""
    auto_refresh bitmap bits_per_value brightness bus contains convert deinit dirty dither fill
    fill_row flip_x flip_y framebuffer height hidden is_transparent make_opaque make_transparent
    pixel_shader refresh root_group rotation scale tile_height tile_width transpose_xy width x y
    color_index location points radius
    frequency reset_reason temperature uid voltage
    ilistdir label mkdir mkfs mount open readonly remove rename rmdir stat statvfs umount
    autoreload ble_workflow console display rgb_status_brightness run_reason safe_mode_reason
    serial_bytes_available serial_connected usb_connected
    machine name nodename release sysname version
    tm_hour tm_isdst tm_mday tm_min tm_mon tm_sec tm_wday tm_yday tm_year
""")

NAMES = BUILTINS.union(_OF_MODULES, *map(dir, _TYPES))
