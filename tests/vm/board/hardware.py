"""Stand-ins for CircuitPython's modules. Like those, they allocate only when they are made.

They check nothing: that is the simulator's work. `job` has the facts of the board in hand.
"""

import builtins
import sys

import displayio
import job

# What a frame can do, as bits of `done`.
NEW_SCREEN = 2
WROTE_FLASH = 4

_EVENTS = 64
_EVENT_BYTES = 2
_CARD_IS_READY = 1
_NO_ANSWER = 0xFF
_MOST_TYPED = 1024
_MOST_FILE_BYTES = 4096
_NO_SUCH_FILE = 2
_SAVE_PATH = "/pocketlines.sav"
_MAP_WORDS = 10  # so that it takes 48 bytes, as the map of a file in one piece does
_open = open

ticks = job.FIRST_TICKS
levels = list(job.FIRST_LEVELS)  # of the parts in `job.ANALOGUE`
done = 0
_held = 0
_scanner = None
_seeds_drawn = 0
_display = _top_screen = None


def hold(keys):
    global _held
    _held = keys
    if _scanner:
        _scanner.scan()


class Display:
    def __init__(self, *arguments, **options):
        self.width, self.height = job.SIZE
        self.auto_refresh = True
        self.brightness = 1.0
        self.rotation = 0
        self.root_group = None
        self.bus = self
        global _display
        _display = self

    def refresh(self):
        pass

    def send(self, command, data):
        pass


def notice_new_screen():
    """The root holds the screens that show, and then the app's notice."""
    global done, _top_screen
    root = _display and _display.root_group
    top = root[-2] if root and len(root) > 1 else root
    if top is not _top_screen:
        done |= NEW_SCREEN
    _top_screen = top


class Memory:
    def __init__(self):
        self.image = bytearray(job.NVM_BYTES)
        with open("/job/nvm", "rb") as file:
            file.readinto(self.image)

    def __len__(self):
        return len(self.image)

    def __getitem__(self, index):
        return self.image[index]

    def __setitem__(self, index, value):
        global done
        done |= WROTE_FLASH
        self.image[index] = value


class Event:
    def __init__(self):
        self.key_number = 0
        self.pressed = True


class Keys:
    """It is its own queue of events. A pin is the name of the part that is wired to it."""

    def __init__(self, pins, **options):
        global _scanner
        _scanner = self.events = self
        self._bits = [1 << job.KEYS.index(pin) for pin in pins]
        self._queue = bytearray(_EVENTS * _EVENT_BYTES)
        self.clear()
        self.reset()

    def clear(self):
        self._head = self._count = 0
        self.overflowed = False

    def reset(self):
        self._seen = 0
        self.scan()

    def scan(self):
        for number in range(len(self._bits)):
            if not (_held ^ self._seen) & self._bits[number]:
                continue
            if self._count == _EVENTS:
                self.overflowed = True
            else:
                pressed = bool(_held & self._bits[number])
                self._queue[(self._head + self._count) % _EVENTS] = number << 1 | pressed
                self._count += 1
        self._seen = _held

    def get_into(self, event):
        if not self._count:
            return False
        event.key_number = self._queue[self._head] >> 1
        event.pressed = bool(self._queue[self._head] & 1)
        self._head = (self._head + 1) % _EVENTS
        self._count -= 1
        return True


class Console:
    """`supervisor.runtime` and `sys.stdin`."""

    serial_connected = False
    usb_connected = job.COMPUTER

    def __init__(self):
        self._typed = bytearray(_MOST_TYPED)
        self._head = self.serial_bytes_available = 0

    def type(self, byte):
        self._typed[(self._head + self.serial_bytes_available) % _MOST_TYPED] = byte
        self.serial_bytes_available += 1

    def readinto(self, buffer):
        buffer[0] = self._typed[self._head]
        self._head = (self._head + 1) % _MOST_TYPED
        self.serial_bytes_available -= 1


class Input:
    """A pin whose level is on the tape."""

    def __init__(self, pin):
        self._index = job.ANALOGUE.index(pin)

    @property
    def value(self):
        return levels[self._index]

    def deinit(self, level=None):
        pass

    switch_to_input = switch_to_output = deinit


# A board makes a touch screen's pins afresh for each tap, since its API has no other way. These
# are made beforehand, so that anything else that a tap allocates is caught.
_PLATES = {pin: Input(pin) for pin in job.ANALOGUE if pin.startswith("touch")}


def _analog_in(pin):
    return _PLATES.get(pin) or Input(pin)


def _digital_in_out(pin):
    return _PLATES.get(pin) or Output()


class Output:
    """A pin, a sample or a sound output. It has room for whatever is set on it."""

    def __init__(self, *arguments, **options):
        self.value = self.sample_rate = self.frequency = self.duty_cycle = self.amplitude = 0

    def switch_to_output(self, value=False):
        pass

    switch_to_input = press = run = restart = switch_to_output

    def play(self, sample, *, loop=False):
        pass

    def stop(self):
        pass

    def deinit(self):
        pass


class Bus:
    """I2C with a display on it, or SPI with or without a card."""

    def __init__(self, *arguments, **options):
        pass

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def readinto(self, buffer, write_value):
        for index in range(len(buffer)):
            buffer[index] = _CARD_IS_READY if job.CARD else _NO_ANSWER

    configure = write = writeto = __init__
    deinit = unlock


class File:
    """One on the card, which has room for its bytes beforehand."""

    def __init__(self, name):
        self.room = memoryview(bytearray(_MOST_FILE_BYTES))
        self.size = 0
        if name in job.CARD_FILES:
            with open("/job/card/" + name, "rb") as file:
                self.size = file.readinto(self.room)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        pass

    def seek(self, offset, whence=0):
        return self.size if whence else offset

    def read(self, size):
        return bytes(self.room[: min(size, self.size)])

    def write(self, data):
        self.size = len(data)
        self.room[: self.size] = data
        return self.size


class Volume:
    def __init__(self, card):
        pass

    def open(self, path, mode):
        file = _card.get(path)
        if "r" in mode and not (file and file.size):
            raise OSError(_NO_SUCH_FILE)
        return file


class SaveFile:
    """The drive's, and the drive itself. All that open it share one place in it."""

    readonly = True

    def __init__(self):
        self.image = bytearray(job.FILE_BYTES)
        self._offset = 0
        self._map = ()
        with open("/job/file", "rb") as file:
            file.readinto(self.image)

    def open(self, path, mode="r"):
        if path != _SAVE_PATH:
            return _open(path, mode)
        if mode == "rb":
            self._map = (0,) * _MAP_WORDS
        return self

    def sums(self):
        image = memoryview(self.image)
        return [sum(image[at : at + job.SECTOR]) for at in range(0, len(image), job.SECTOR)]

    def seek(self, offset, whence=0):
        self._offset = len(self.image) if whence else offset
        return self._offset

    def read(self, size):
        return bytes(memoryview(self.image)[self._offset : self._offset + size])

    def write(self, data):
        global done
        done |= WROTE_FLASH
        for at in range(len(data)):
            self.image[self._offset + at] = data[at]
        self._offset += len(data)


def _nothing(*arguments, **options):
    pass


def _sync():
    pass


def _urandom(size):
    global _seeds_drawn
    _seeds_drawn += 1
    return (job.FIRST_SEED + _seeds_drawn - 1).to_bytes(size, "little")


def _decompress(data):
    """Done beforehand. This VM's own way takes a 32 KB window, which CircuitPython's doesn't."""
    with open(f"/job/inflated/{data[-job.CHECKSUM_BYTES :].hex()}", "rb") as file:
        return bytearray(file.read())


def install(sleep, reload):
    """Offer the modules that the board has, and none of this VM's that it lacks."""
    board = dict(job.PINS, board_id=job.BOARD_ID)
    board.update({name: Bus for name in job.BUSES})
    if job.BUILT_IN_DISPLAY:
        board["DISPLAY"] = Display()
    keypad = {"Event": Event, "Keys": Keys}
    system = {"urandom": _urandom, "sync": _sync}
    builtins.open = save_file.open
    if job.REDUCED:
        for name in ("complex", "delattr", "frozenset"):
            setattr(builtins, name, None)
    else:
        keypad["ShiftRegisterKeys"] = lambda **options: Keys(job.SHIFT_REGISTER)
        system["getenv"] = lambda key, default=None: job.SETTINGS.get(key, default)
    cpu = type("cpu", (), {"uid": job.UID})
    modules = {
        "__future__": {"annotations": None},
        "analogio": {"AnalogIn": _analog_in},
        "audiobusio": {"I2SOut": Output},
        "audiocore": {"RawSample": Output},
        "audioio": {"AudioOut": Output},
        "board": board,
        "busdisplay": {"BusDisplay": Display},
        "busio": {"I2C": Bus, "SPI": Bus},
        "cardputer_keyboard": {"attach_serial": _nothing},
        "digitalio": {"DigitalInOut": _digital_in_out, "Pull": type("Pull", (), {"UP": 1})},
        "fourwire": {"FourWire": Bus},
        "framebufferio": {"FramebufferDisplay": Display},
        "i2cdisplaybus": {"I2CDisplayBus": Bus},
        "keypad": keypad,
        "microcontroller": {"nvm": nvm, "Pin": str, "cpu": cpu, "reset": _sync},
        "os": system,
        "picodvi": {"Framebuffer": Bus},
        "pwmio": {"PWMOut": Output},
        "rp2pio": {"StateMachine": Output},
        "sdcardio": {"SDCard": Output},
        "storage": {"VfsFat": Volume, "getmount": lambda _: save_file, "remount": _nothing},
        "supervisor": {
            "ticks_ms": lambda: ticks,
            "reload": reload,
            "RunReason": None,
            "runtime": console,
        },
        "synthio": {"Note": Output, "Synthesizer": Output},
        "time": {"sleep": sleep},
        "traceback": {"print_exception": sys.print_exception},
        "zlib": {"decompress": _decompress},
    }
    for name, contents in modules.items():
        if name in job.MODULES:
            sys.modules[name] = type(name, (), contents)
    if job.TYPED:
        same = {name: getattr(sys, name) for name in ("implementation", "modules")}
        sys.modules["sys"] = type("sys", (), dict(same, platform=job.PLATFORM, stdin=console))
    sys.modules["displayio"] = displayio
    sys.path[:] = ["/lacking", "", "/lib", "/job"]


nvm = Memory()
save_file = SaveFile()
console = Console()
_card = {"/" + name: File(name) for name in job.OWN_CARD_FILES}
