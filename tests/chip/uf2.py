"""Reading a firmware file into the start of an RP2040's flash."""

import struct

from pocketlines_sim.errors import UserError

FLASH_ADDRESS = 0x10000000
FLASH_BYTES = 2 * 1024 * 1024
RP2040 = 0xE48BFF56
MAGIC = b"UF2\nWQ]\x9e"
# The magic, flags, address, length, number, count of blocks, family, data and more magic.
BLOCK = struct.Struct("<8s6I476s4x")

_LONGEST_FILE = 2 * FLASH_BYTES  # each block is half full
_MEND = "download the Raspberry Pi Pico's .uf2 from circuitpython.org"


def read(path):
    """The flash's bytes up to the firmware's end."""
    try:
        with open(path, "rb") as file:
            data = file.read(_LONGEST_FILE)
    except OSError as error:
        raise UserError(f"can't read {path}: {error.strerror}; {_MEND}") from error
    if not data.startswith(MAGIC):
        raise UserError(f"{path} is not a .uf2 file; {_MEND}")
    blocks = list(BLOCK.iter_unpack(data[: len(data) - len(data) % BLOCK.size]))
    image = bytearray()
    for place, (magic, _, address, length, number, _, family, payload) in enumerate(blocks):
        offset = address - FLASH_ADDRESS
        if magic == MAGIC and family != RP2040:
            raise UserError(f"{path} is for another chip than the RP2040; {_MEND}")
        if magic != MAGIC or number != place or not len(image) <= offset <= FLASH_BYTES - length:
            raise UserError(f"{path} is damaged at block {place}; {_MEND}")
        image += b"\xff" * (offset - len(image)) + payload[:length]
    if not blocks or len(blocks) < blocks[0][5]:
        raise UserError(f"{path} is cut short; {_MEND} again")
    if b"CircuitPython" not in image:
        raise UserError(f"{path} is not CircuitPython; {_MEND}")
    return bytes(image)
