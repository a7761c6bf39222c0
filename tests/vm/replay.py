"""Playing a tape on the VM, with a board's files exactly as they are installed."""

import contextlib
import functools
import textwrap
import zlib

from pocketlines_sim.build import bytecode, contents, packages
from pocketlines_sim.build.installed import GENERIC
from pocketlines_sim.device import CRASH_MARK
from pocketlines_sim.emulator.models import KEYS, MODELS
from vm import handhelds, node
from vm import tape as tapes

# The bits of a frame in the rig's trace.
_NEW_SCREEN = 2
_WROTE_FLASH = 4

_SECTOR_BYTES = 512
_CHECKSUM_BYTES = 4  # at the end of a zlib stream
_START = "import sys; sys.path.insert(0, '/job'); import gc, rig"
_BYTECODE_MARK = b"M"
_GO_ON = "gc.collect(); rig.play()\nwhile True: app.step()"


def installed(board, **options):
    """`contents.files`, but for the first byte of each compiled module, which names the VM."""
    return {
        path: _BYTECODE_MARK + data.removeprefix(bytecode.MARK) if path.endswith(".mpy") else data
        for path, data in contents.files(handhelds.fitted(board).target, **options).items()
    }


def altered(board, module, old, new):
    """A board's files, built with one passage of a module's source changed."""
    source = packages.device_files()[f"lib/{module.replace('.', '/')}.py"].read_text("utf-8")
    assert source.count(old) == 1, f"{module} has {old!r} {source.count(old)} times"
    return installed(board, modules={module: source.replace(old, new)})


def replay(tape, watch="", halting=False, drive=None, before=(), **options):
    """Run code.py to the tape's end.

    `watch` holds play frames to allocating nothing: by "lock", or by a "count" of the heap around
    each run of them or around "each frame".

    If `halting`, the VM leaves code.py after its first frame and steps its `app`, so that
    garbage can be collected and snapshots taken: first before code.py, then as the tape
    says. `drive` stands for the installed files. Other calls may come `before` the tape.
    """
    drive = drive or installed(tape.board)
    code = drive[contents.CODE].decode()
    if watch == "lock":  # the VM hangs if an error leaves it with its heap locked
        code = f"try:\n{textwrap.indent(code, ' ')}\nfinally:\n rig.watch(False)"
    weighed = halting and any(tape.halts)
    calls = [_START, *before, *[node.SNAPSHOT] * weighed, code]
    for weighing in tape.halts if halting else ():
        calls += [node.SNAPSHOT, _GO_ON] if weighing else [_GO_ON]
    rig = _rig(tape, WATCH=watch, HALTING=halting)
    return node.run(drive | rig, calls, **options)


def faults(tape, outcome):
    """What went wrong on the VM, or otherwise than on the simulator, in words."""
    if outcome.error:
        return [outcome.console[-1000:] + outcome.error]
    if not outcome.reports["trace"]:
        return ["it stopped early"]
    (trace,) = outcome.reports["trace"]
    console = outcome.console
    # Errors are worded differently from one Python to another.
    printed = [text.partition(CRASH_MARK)[:2] for text in (console, tape.console)]
    agreements = {
        f"it printed {console[-1000:]}": printed[0] == printed[1],
        "it changed screens in other frames": _frames(trace, _NEW_SCREEN)
        == tape.frames("new screen"),
        "it saved in other frames": _frames(trace, _WROTE_FLASH) == tape.frames("flash"),
        "it made an integer past 30 bits": outcome.reports["long integers"] == [0],
        "it saved other bytes": outcome.reports["nvm"] == [tape.last_nvm]
        and outcome.reports["file"] == [_sums(tape.last_file)],
    }
    return [fault for fault, agreed in agreements.items() if not agreed]


def _sums(file):
    return [sum(file[at : at + _SECTOR_BYTES]) for at in range(0, len(file), _SECTOR_BYTES)]


def _frames(trace, bit):
    return [frame for frame, done in enumerate(trace) if done & bit]


def _rig(tape, **manner):
    fitted = handhelds.fitted(tape.board)
    model = fitted.model
    parts = {pin: part for part, pin in model.wiring.items()}
    pins = {}
    for names in (word.split("=") for word in model.pins.split()):
        pins |= dict.fromkeys(
            names, next((parts[name] for name in names if name in parts), "spare")
        )
    job = (
        tapes.ORDERS
        | manner
        | {
            "BOARD_ID": fitted.board_id,
            "PLATFORM": model.chip.platform,
            "SETTINGS": dict(fitted.settings),
            "BUILT_IN_DISPLAY": model.display == "built in",
            "BUSES": tuple(model.buses),
            "TYPED": bool(model.typed) or fitted.board_id == GENERIC,
            "SIZE": model.size,
            "MODULES": ("__future__", "cardputer_keyboard", *sorted(model.modules)),
            "REDUCED": model.reduced,
            "PINS": pins,
            "SHIFT_REGISTER": model.shift_register,
            "NVM_BYTES": model.chip.nvm_bytes,
            "KEYS": KEYS,
            "ANALOGUE": tapes.ANALOGUE,
            "FIRST_SEED": tapes.FIRST_SEED,
            "FIRST_TICKS": tape.first_ticks,
            "EARLY_SLEEPS": tape.early_sleeps,
            "FIRST_LEVELS": tape.first_levels,
            "CARD": tape.card is not None,
            "CARD_FILES": tuple(tape.card or ()),
            "OWN_CARD_FILES": tuple(tapes.CARD_FILES),
            "SECTOR": _SECTOR_BYTES,
            "UID": tapes.UID[: model.chip.uid_bytes],
            "COMPUTER": tape.computer,
            "FILE_BYTES": len(tape.file),
            "FRAMES": len(tape.facts),
            "CHECKSUM_BYTES": _CHECKSUM_BYTES,
            "PLACE_SHIFT": tapes.PLACE_SHIFT,
            "VALUE_MASK": (1 << tapes.PLACE_SHIFT) - 1,
        }
    )
    files = {f"job/{file.name}": file.read_bytes() for file in (node.HERE / "board").glob("*.py")}
    files["job/job.py"] = "".join(f"{name} = {value!r}\n" for name, value in job.items()).encode()
    files["job/tape"] = tape.orders.tobytes()
    files["job/nvm"] = tape.nvm
    files["job/file"] = tape.file
    files |= {f"job/card/{name.lstrip('/')}": data for name, data in (tape.card or {}).items()}
    files |= _inflated(tape.board)
    # Some of this VM's own modules give way to a file.
    everywhere = frozenset.union(*(other.modules for other in MODELS.values()))
    for name in everywhere - model.modules:
        files[f"lacking/{name}.py"] = f"raise ImportError('no module named {name}')".encode()
    return files


@functools.cache
def _inflated(board):
    """Every zlib stream in the art, as a file that is named by its checksum."""
    files = {}
    for art in (data for path, data in installed(board).items() if path.endswith(".bin")):
        for start in range(len(art)):
            with contextlib.suppress(zlib.error):
                data = zlib.decompress(art[start:])
                files[f"job/inflated/{zlib.adler32(data):08x}"] = data
    return files
