"""The compiler's output, as CircuitPython will read it."""

import pytest

from pocketlines_sim.build import bytecode, contents, mpy, native, text
from pocketlines_sim.errors import UserError


def test_a_module_has_circuitpythons_header_and_no_native_code():
    assert bytecode.compiled("print(1)\n", "one.py")[:4] == b"C\x06\x00\x1f"


def test_short_text_is_a_constant_and_not_a_name():
    module = bytecode.compiled("print('Undo', ('Undo', \"it's\"), 'title', b'Raw')\n", "text.py")
    assert module.count(b"\x05\x04Undo\0") == 2 and b"\x05\x04it's\0" in module
    assert b"\x0atitle\0" in module and b"\x06\x03Raw\0" in module
    assert b"\x1f" not in module[4:].partition(b"Raw")[0]


def test_what_the_compiler_refuses_is_told_in_a_line():
    with pytest.raises(UserError, match=r"^two.py, line 2: CircuitPython can't .*SyntaxError"):
        bytecode.compiled(text.paged(["", "\nprint([*range(2)])\n"]), "one+two.py")


def test_the_compiler_gives_each_known_name_by_its_number():
    words = [name for name in native.KNOWN if name.isidentifier()]
    module = bytecode.compiled_verbatim("it." + ".".join(words), "names.py")
    numbers = (2 * native.KNOWN.index(word) + 1 for word in words)
    assert b"".join(bytes([0x80 | n >> 7, n & 0x7F] if n >> 7 else [n]) for n in numbers) in module


def test_a_compiled_module_is_written_as_it_was_read():
    files = contents.files("pygamer", short_names=False)  # which are as the compiler gave them
    modules = [data for path, data in files.items() if path.endswith(".mpy")]
    many_names = "def f(a, b, c, d, e, *, g=1, h):" + "".join(
        f"\n if a: a.n{n}" for n in range(200)
    )
    modules.append(bytecode.compiled_verbatim(many_names, "large.py"))
    read = list(map(mpy.read, modules))
    assert len(read) > 40 and [mpy.read(mpy.write(module)) for module in read] == read
