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

# The names that a .mpy file gives by number, in a byte or two, and that cost a board no heap.
_KNOWN_WORDS = """
    * / <module> _ __call__ __class__ __delitem__ __enter__ __exit__ __getattr__ __getitem__
    __hash__ __init__ __int__ __iter__ __len__ __main__ __module__ __name__ __new__ __next__
    __qualname__ __repr__ __setitem__ __str__ ArithmeticError AssertionError AttributeError
    BaseException EOFError Ellipsis Exception GeneratorExit ImportError IndentationError IndexError
    KeyError KeyboardInterrupt LookupError MemoryError NameError NoneType NotImplementedError
    OSError OverflowError RuntimeError StopIteration SyntaxError SystemExit TypeError ValueError
    ZeroDivisionError abs all any append args bool builtins bytearray bytecode bytes callable chr
    classmethod clear close const copy count dict dir divmod end endswith eval exec extend find
    format from_bytes get getattr globals hasattr hash id index insert int isalpha isdigit
    isinstance islower isspace issubclass isupper items iter join key keys len list little locals
    lower lstrip main map micropython next object open ord pop popitem pow print range read readinto
    readline remove replace repr reverse rfind rindex round rsplit rstrip self send sep set setattr
    setdefault sort sorted split start startswith staticmethod step stop str strip sum super throw
    to_bytes tuple type update upper utf-8 value values write zip
"""
KNOWN = ("no name", "", "__dir__", "\n", " ", *_KNOWN_WORDS.split())
# Those that neither the compiler nor the VM looks for, in a program that doesn't spell them.
_SOUGHT = _words("_ bytecode close const keys micropython range self send super throw")
SPARE = tuple(
    name for name in KNOWN if name.isidentifier() and "__" not in name and name not in _SOUGHT
)
