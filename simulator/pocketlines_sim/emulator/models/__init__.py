"""How each emulated board is built. These facts are kept apart from the board files, which they
test, and are checked in turn against circuitpython-stubs."""

from pocketlines_sim.emulator.models import esp32, rp2, samd
from pocketlines_sim.emulator.models.esp32 import ESP32_S3
from pocketlines_sim.emulator.models.model import DIRECTIONS, KEYS, Chip, Model
from pocketlines_sim.emulator.models.rp2 import RP2040, RP2350, generic, with_hat
from pocketlines_sim.emulator.models.samd import SAMD51

__all__ = [
    "DIRECTIONS",
    "ESP32_S3",
    "KEYS",
    "MODELS",
    "RP2040",
    "RP2350",
    "SAMD51",
    "Chip",
    "Model",
    "generic",
    "with_hat",
]

MODELS = samd.MODELS | rp2.MODELS | esp32.MODELS
