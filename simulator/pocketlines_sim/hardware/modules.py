"""The built-in modules of an emulated board's CircuitPython."""

import importlib
import os
import zlib
from collections.abc import Callable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple, NoReturn

from pocketlines_sim.hardware import buses, displays, layers, pins, scanners, sound
from pocketlines_sim.hardware.filesystem import Filesystem, VfsFat
from pocketlines_sim.hardware.flash import ByteArray
from pocketlines_sim.hardware.machine import Machine
from pocketlines_sim.hardware.models import SAMD51

_VERSION = (10, 2, 1)
_IN_EVERY_BUILD = ("__future__", "gc", "micropython")  # though no list of modules names them
_AS_ON_THE_HOST = (
    "__future__",
    "array",
    "binascii",
    "errno",
    "io",
    "json",
    "math",
    "struct",
    "traceback",
)


class Reload(BaseException):
    """Unwinds the program so that it can start again."""


class _Uname(NamedTuple):
    sysname: str
    nodename: str
    release: str
    version: str
    machine: str


def built_in(
    machine: Machine,
    files: Filesystem,
    settings: Mapping[str, str | int],
    sleep: Callable[[float], None],
) -> dict[str, ModuleType]:
    """Fresh modules, by name, for one run of a program."""
    contents = _hardware(machine, files) | _system(machine, settings, sleep)
    modules = {}
    for name in (*machine.model.modules, *_IN_EVERY_BUILD):
        module = modules[name] = ModuleType(name)
        if name in _AS_ON_THE_HOST:  # a copy, so that the program can't alter the host's
            public = vars(importlib.import_module(name)).items()
            contents[name] = {key: value for key, value in public if not key.startswith("_")}
        vars(module).update(contents[name])
    return modules


def _hardware(machine: Machine, files: Filesystem) -> dict[str, dict[str, Any]]:
    def own(*kinds: type) -> dict[str, Any]:
        return {kind.__name__: machine.own(kind) for kind in kinds}

    def shared(*things: Any) -> dict[str, Any]:
        return {thing.__name__: thing for thing in things}

    board: dict[str, Any] = {"board_id": machine.board_id, **machine.pins}
    if isinstance(machine.display, displays.BuiltInDisplay):
        board |= {"DISPLAY": machine.display, "SPI": buses.SPI}
    scanning = [scanners.Keys] if machine.model.reduced else scanners.Scanner.__subclasses__()
    return {
        "analogio": own(pins.AnalogIn),
        "audiocore": shared(sound.RawSample),
        "audioio": own(sound.AudioOut),
        "bitmaptools": shared(layers.arrayblit),
        "board": board,
        "busdisplay": own(displays.BusDisplay),
        "busio": own(buses.I2C),
        "digitalio": own(pins.DigitalInOut),
        "displayio": shared(layers.Bitmap, layers.Group, layers.Palette, layers.TileGrid)
        | {"release_displays": machine.release_displays, "CIRCUITPYTHON_TERMINAL": layers.Group()},
        "i2cdisplaybus": shared(displays.I2CDisplayBus),
        "keypad": own(*scanning) | shared(scanners.Event),
        "microcontroller": {"Pin": pins.Pin, "nvm": ByteArray(machine.flash)},
        "pwmio": own(sound.PWMOut),
        "sdcardio": own(buses.SDCard),
        "storage": shared(VfsFat, files.mount, files.umount),
    }


def _system(
    machine: Machine, settings: Mapping[str, str | int], sleep: Callable[[float], None]
) -> dict[str, dict[str, Any]]:
    def getenv(key: str, default: object = None) -> object:
        if machine.model.reduced:
            raise NotImplementedError
        return settings.get(key, default)

    def urandom(size: int) -> bytes:
        return machine.entropy.popleft()[:size] if machine.entropy else os.urandom(size)

    def reload() -> NoReturn:
        raise Reload

    def nothing() -> None:
        """The host has its own collector, and a heap that says nothing of a board's."""

    clock = machine.clock
    release = ".".join(map(str, _VERSION))
    chip = "samd51" if machine.model.chip is SAMD51 else "rp2040"
    uname = _Uname(chip, chip, release, f"{release} simulated", machine.model.title)
    return {
        "gc": dict.fromkeys(("collect", "enable", "disable"), nothing)
        | dict.fromkeys(("mem_free", "mem_alloc"), int),
        "micropython": {"const": lambda value: value},
        "os": {"getenv": getenv, "urandom": urandom, "uname": lambda: uname},
        "supervisor": {
            "ticks_ms": lambda: clock.ticks_ms,
            "reload": reload,
            "runtime": SimpleNamespace(autoreload=True, serial_connected=True, usb_connected=True),
        },
        "sys": {
            "implementation": SimpleNamespace(name="circuitpython", version=(*_VERSION, "")),
            "version": f"3.4.0; CircuitPython {release} simulated",
            "stdout": SimpleNamespace(write=machine.console.append),
        },
        "time": {"sleep": sleep, "monotonic": lambda: clock.now_ms / 1000},
        "zlib": {"decompress": zlib.decompress},
    }
