"""The built-in modules of an emulated board's CircuitPython."""

import importlib
import os
import traceback
import zlib
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from pocketlines_sim.emulator import audio, buses, displays, layers, pins, pio, scanners
from pocketlines_sim.emulator.filesystem import Filesystem, VfsFat
from pocketlines_sim.emulator.flash import ByteArray
from pocketlines_sim.emulator.machine import Machine, Pin

_VERSION = (10, 2, 1)
_IN_EVERY_BUILD = ("__future__", "gc", "micropython")  # though no list of modules names them
_FROM_THE_HOST = {  # just the names that a board has too
    "__future__": "annotations",
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "errno": "EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM EPERM errorcode",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil cos e exp fabs floor fmod log pi pow sin sqrt tan trunc",
    "struct": "calcsize pack pack_into unpack unpack_from",
}


class Reload(BaseException):
    """Unwinds the program so that it can start again."""


def built_in(
    machine: Machine,
    files: Filesystem,
    settings: Mapping[str, str | int],
    sleep: Callable[[float], None],
) -> dict[str, ModuleType]:
    """Fresh modules, by name, for one run of a program."""
    contents = _hardware(machine, files) | _system(machine, settings, sleep)
    names = [*machine.model.modules, *_IN_EVERY_BUILD]
    if machine.model.own_keyboard:
        names.append("cardputer_keyboard")
        contents["cardputer_keyboard"] = {  # and KEYBOARD, whose use is a hard fault from 10.0
            "attach_serial": partial(setattr, machine.serial, "attached", True),
            "detach_serial": partial(setattr, machine.serial, "attached", False),
        }
    modules = {}
    for name in names:
        module = modules[name] = ModuleType(name)
        if name in _FROM_THE_HOST:
            hosts = importlib.import_module(name)
            contents[name] = {key: getattr(hosts, key) for key in _FROM_THE_HOST[name].split()}
        vars(module).update(contents[name])
    return modules


def _hardware(machine: Machine, files: Filesystem) -> dict[str, dict[str, Any]]:
    def own(*kinds: type) -> dict[str, Any]:
        return {kind.__name__: machine.own(kind) for kind in kinds}

    def shared(*things: Any) -> dict[str, Any]:
        return {thing.__name__: thing for thing in things}

    scanning = [scanners.Keys, *([] if machine.model.reduced else [scanners.ShiftRegisterKeys])]
    return {
        "analogio": own(pins.AnalogIn),
        "audiobusio": own(audio.I2SOut),
        "audiocore": shared(audio.RawSample),
        "audioio": own(audio.AudioOut),
        "board": _board(machine),
        "busdisplay": own(displays.BusDisplay),
        "busio": own(buses.I2C, buses.SPI),
        "digitalio": own(pins.DigitalInOut) | shared(pins.Pull),
        "displayio": shared(layers.Bitmap, layers.Group, layers.Palette, layers.TileGrid)
        | {
            "release_displays": machine.release_displays,
            "CIRCUITPYTHON_TERMINAL": displays.TERMINAL,
        },
        "fourwire": own(displays.FourWire),
        "framebufferio": own(displays.FramebufferDisplay),
        "i2cdisplaybus": own(displays.I2CDisplayBus),
        "keypad": own(*scanning) | shared(scanners.Event),
        "picodvi": own(displays.Framebuffer),
        "synthio": shared(audio.Note, audio.Synthesizer),
        "microcontroller": {"Pin": Pin, "nvm": ByteArray(machine.flash)}
        | {"reset": machine.reset_chip, "cpu": SimpleNamespace(uid=bytearray(machine.uid))},
        "pwmio": own(audio.PWMOut),
        "rp2pio": own(pio.StateMachine),
        "sdcardio": own(buses.SDCard),
        "storage": shared(VfsFat, files.mount, files.umount, machine.circuitpy.remount)
        | {"getmount": lambda path: machine.circuitpy},
    }


def _board(machine: Machine) -> dict[str, Any]:
    board: dict[str, Any] = {"board_id": machine.board_id, **machine.pins}
    if machine.model.display == "built in":
        board["DISPLAY"] = machine.display or object()  # once released, it has no attributes
    for name, wires in machine.model.buses.items():
        kind = machine.own(buses.I2C) if name.endswith("I2C") else machine.own(buses.SPI)
        machine.board_buses += (kind,)
        board[name] = _board_bus(partial(kind, *(machine.pins[wire] for wire in wires.split())))
    return board


def _board_bus(make: Callable[[], pins.Peripheral]) -> Callable[[], pins.Peripheral]:
    """It gives the same bus each time, until that is released."""
    made: list[pins.Peripheral] = []

    def bus() -> pins.Peripheral:
        if not made or made[-1]._deinited:
            made.append(make())
        return made[-1]

    return bus


class RunReason(Enum):
    STARTUP = auto()
    SUPERVISOR_RELOAD = auto()


class _Runtime:
    """`supervisor.runtime`."""

    _machine: Machine

    @property
    def usb_connected(self) -> bool:
        return self._machine.circuitpy.computer

    @property
    def run_reason(self) -> RunReason:
        return RunReason.SUPERVISOR_RELOAD if self._machine.reloaded else RunReason.STARTUP

    @property
    def serial_connected(self) -> bool:
        return self._machine.serial.connected

    @property
    def serial_bytes_available(self) -> int:
        return self._machine.serial.available()

    @property
    def display(self) -> object:
        return self._machine.display


def _system(
    machine: Machine, settings: Mapping[str, str | int], sleep: Callable[[float], None]
) -> dict[str, dict[str, Any]]:
    def getenv(key: str, default: object = None) -> object:
        if machine.model.reduced:
            raise NotImplementedError
        return settings.get(key, default)

    def urandom(size: int) -> bytes:
        return (next(machine.entropy, None) or os.urandom(size))[:size]

    def reload() -> NoReturn:
        raise Reload

    def nothing() -> None:
        """The host has its own collector, and a heap that says nothing of a board's."""

    def collect() -> None:
        while machine.finalisers:
            machine.finalisers.pop()()

    clock = machine.clock
    console: Any = SimpleNamespace(write=machine.console.append)
    release = ".".join(map(str, _VERSION))
    return {
        "gc": {"collect": collect, "enable": nothing, "disable": nothing}
        | {"mem_free": int, "mem_alloc": lambda: machine.circuitpy.allocated_bytes},
        "micropython": {"const": lambda value: value},
        "os": {"getenv": getenv, "urandom": urandom, "sync": machine.circuitpy.sync},
        "supervisor": {"ticks_ms": lambda: clock.ticks_ms, "reload": reload}
        | {"runtime": machine.own(_Runtime)(), "RunReason": RunReason},
        "sys": {
            "implementation": SimpleNamespace(name="circuitpython", version=(*_VERSION, "")),
            "version": f"3.4.0; CircuitPython {release} simulated",
            "platform": machine.model.chip.platform,
            "stdin": SimpleNamespace(readinto=machine.serial.readinto),
            "stdout": console,
        },
        "time": {"sleep": sleep},
        "traceback": {"print_exception": partial(traceback.print_exception, file=console)},
        "zlib": {"decompress": lambda data: bytearray(zlib.decompress(data))},
    }
