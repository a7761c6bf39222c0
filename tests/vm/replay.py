"""Playing a tape on the VM, with a board's files exactly as they are installed."""

import functools

from pocketlines_sim.drive import contents
from pocketlines_sim.hardware.models import KEYS, MODELS
from vm import node, tape as tapes

# The bits of a frame in the rig's trace.
NEW_ROOT = 2
WROTE_NVM = 4

_OLED_ADDRESS = 0x3C
_START = "import sys; sys.path.insert(0, '/job'); import gc, rig"
_COLLECT = "gc.collect()"  # which this VM does once the call has ended
_WEIGH = "rig.weigh()"
_GO_ON = "gc.collect(); rig.play()\nwhile True: app.step()"


@functools.cache
def installed(board_id):
    return contents.files(board_id)


def replay(tape, watch="", drive=None, extra=None, before=(), after=(), **options):
    """`watch` is how play frames are held to allocating nothing: "lock", "count" or "each frame".

    `drive` stands for the installed files, and `extra` has more modules for the calls that come
    `before` and `after` the tape. The "heap" reports are the one before code.py, then the tape's.
    """
    drive = drive or installed(tape.board_id)
    calls = [_START, *before, _COLLECT, _WEIGH, drive[contents.CODE].decode()]
    for weighing in tape.halts:
        calls += [_COLLECT, _WEIGH, _GO_ON] if weighing else [_GO_ON]
    files = drive | _rig(tape, watch) | {f"job/{name}": data for name, data in (extra or {}).items()}
    return node.run(files, [*calls, *after], **options)


def _rig(tape, watch):
    model = MODELS[tape.board_id]
    parts = {pin: part for part, pin in model.wiring.items()}
    pins = {}
    for names in (word.split("=") for word in model.pins.split()):
        pins |= dict.fromkeys(names, next((parts[name] for name in names if name in parts), "spare"))
    job = tapes.ORDERS | {
        "BOARD_ID": tape.board_id,
        "SIZE": model.size,
        "MODULES": ("__future__", *sorted(model.modules)),
        "REDUCED": model.reduced,
        "PINS": pins,
        "SHIFT_REGISTER": model.shift_register,
        "NVM_BYTES": model.chip.nvm_bytes,
        "OLED_ADDRESS": _OLED_ADDRESS,
        "KEYS": KEYS,
        "ANALOGUE": tapes.ANALOGUE,
        "FIRST_SEED": tapes.FIRST_SEED,
        "FIRST_TICKS": tapes.FIRST_TICKS,
        "FIRST_LEVELS": tape.first_levels,
        "CARD": tape.card,
        "FRAMES": len(tape.facts),
        "WATCH": watch,
    }
    files = {f"job/{file.name}": file.read_bytes() for file in (node.HERE / "board").glob("*.py")}
    files["job/job.py"] = "".join(f"{name} = {value!r}\n" for name, value in job.items()).encode()
    files["job/tape"] = tape.orders.tobytes()
    files["job/nvm"] = tape.nvm.ljust(model.chip.nvm_bytes, b"\xff")
    # Some of this VM's own modules give way to a file.
    everywhere = frozenset.union(*(other.modules for other in MODELS.values()))
    for name in everywhere - model.modules:
        files[f"lacking/{name}.py"] = f"raise ImportError('no module named {name}')".encode()
    return files
