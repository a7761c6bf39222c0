"""A firmware file is read whole, or refused in one line before anything is installed or run."""

import pytest

from chip import command, uf2

PROGRAM = b"Adafruit CircuitPython".ljust(1024, b".")
RP2350 = 0xE48BFF59


def packed(program=PROGRAM, family=uf2.RP2040, address=uf2.FLASH_ADDRESS):
    pages = [program[start : start + 256] for start in range(0, len(program), 256)]
    return b"".join(
        uf2.BLOCK.pack(uf2.MAGIC, 0, address + 256 * number, 256, number, len(pages), family, page)
        for number, page in enumerate(pages)
    )


def test_each_block_goes_to_its_address(tmp_path):
    (tmp_path / "pico.uf2").write_bytes(packed(address=uf2.FLASH_ADDRESS + 512))
    assert uf2.read(tmp_path / "pico.uf2") == b"\xff" * 512 + PROGRAM


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "can't read"),
        (b"", "is not a .uf2"),
        (b"<!DOCTYPE html>" * 99, "is not a .uf2"),
        (packed()[:100], "is cut short"),
        (packed()[:-1], "is cut short"),
        (packed()[:-512], "is cut short"),
        (packed()[:512] + bytes(512) + packed()[1024:], "is damaged at block 1"),
        (packed()[:512] + packed()[1024:], "is damaged at block 1"),
        (packed(address=0x20000000), "is damaged at block 0"),
        (packed(family=RP2350), "is for another chip"),
        (packed(b"MicroPython".ljust(256)), "is not CircuitPython"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line(tmp_path, data, cause):
    path = tmp_path / "pico.uf2"
    if data is not None:
        path.write_bytes(data)
    line = command.main([str(path)])
    assert cause in line and str(path) in line and "circuitpython.org" in line
    assert "\n" not in line
