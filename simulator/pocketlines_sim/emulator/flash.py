"""`microcontroller.nvm`: one erase block of flash, programmed a page at a time."""

from pocketlines_sim.emulator.fault import HardFault
from pocketlines_sim.emulator.models import Chip
from pocketlines_sim.hardware.power import Fuse, Power


class Flash:
    """The host's view. A write's steps are its erase, if it needs one, and then each page.

    An ESP32 keeps it as one blob, which a write deletes and then stores. Each read or write takes a
    copy of it all, in one piece of the heap.
    """

    def __init__(self, chip: Chip, power: Power, image: bytes) -> None:
        self.erases = 0
        self.writes = 0
        self.blob_reads = 0
        self.size = chip.nvm_bytes
        self.largest_free_bytes = chip.nvm_bytes  # of the heap; a test can make it less
        self._chip = chip
        self._power = power
        self._fuse = Fuse()
        self._blank = bytes([chip.blank])
        self._bytes = bytearray(image[: chip.nvm_bytes].ljust(chip.nvm_bytes, self._blank))

    @property
    def steps(self) -> int:
        """How many steps all writes have taken."""
        return self._fuse.steps

    def cut_after(self, steps: int) -> None:
        """Lose power when this many more steps are done and another is due."""
        self._fuse.blow_after(steps)

    def image(self) -> bytes:
        return bytes(self._bytes)

    def read(self) -> memoryview:
        """The contents, for a program that still has power. It may read them a byte at a time."""
        self._power.require()
        self._require_heap()
        self.blob_reads += self._chip.blob
        return memoryview(self._bytes)

    def write(self, start: int, data: bytes) -> None:
        self._require_heap()
        end = start + len(data)
        wanted = self._bytes.copy()
        wanted[start:end] = data
        if not self._chip.spares_blank or self._bytes[start:end].strip(self._blank):
            self._fuse.step(self._power)
            self.erases += 1
            start, end = 0, len(wanted)
            self._bytes[:] = self._blank * end
        elif self._chip.psram and self._covers_a_page(start, end):
            raise HardFault("a whole page is programmed straight from the heap, which is in PSRAM")
        size = len(wanted) if self._chip.blob else self._chip.page_bytes
        for page in range(start - start % size, end, size):
            self._fuse.step(self._power)
            self._bytes[page : page + size] = wanted[page : page + size]
        self.writes += 1

    def _require_heap(self) -> None:
        if self._chip.blob and self.largest_free_bytes < self.size:
            raise MemoryError(f"memory allocation failed, allocating {self.size} bytes")

    def _covers_a_page(self, start: int, end: int) -> bool:
        size = self._chip.page_bytes
        return start + -start % size + size <= end


class ByteArray:
    """The program's view: indices and slices, and nothing else."""

    __slots__ = ("_flash",)

    def __init__(self, flash: Flash) -> None:
        self._flash = flash

    def __len__(self) -> int:
        return self._flash.size

    def __getitem__(self, index: int | slice) -> int | bytearray:
        if isinstance(index, slice):
            span = self._span(index)
            return bytearray(self._flash.read()[span.start : span.stop])
        return self._flash.read()[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        if isinstance(index, slice):
            span = self._span(index)
            if isinstance(value, int | list | tuple | str):
                raise NotImplementedError("array/bytes required on right side")
            if len(value) != len(span):
                raise ValueError("Slice and value different lengths.")
            self._flash.write(span.start, bytes(value))
        elif isinstance(value, int):
            self._flash.write(range(len(self))[index], bytes([value]))
        else:
            raise TypeError(f"can't convert {type(value).__name__} to int")

    def _span(self, index: slice) -> range:
        if index.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return range(len(self))[index]
