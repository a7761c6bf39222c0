"""A power cut in each erase and program of the flash, in a sitting that writes a whole save."""

from dataclasses import dataclass

from firmware.player import Player
from pocketlines.fields import FILE_NAME
from pocketlines_sim import saves
from pocketlines_sim.emulator.machine import Memory
from vm.saves import fullest

from .twin import Twin

_SECTOR_BYTES = 4096
_BLANK = 0xFF
_REST_MS = 1500  # in which a log that is nearly full gives way to a whole save
_CHANGES_TO_SPARE = 23  # that the log still has room for when the sitting begins
_MOST_CHANGES = 2000


@dataclass
class Cut:
    where: str
    flash: bytes
    positions: list[bytes]  # in any of which the game may resume


class Layout:
    """Where nvm and the save's file lie in the flash."""

    def __init__(self, handheld):
        pico = handheld.pico
        self.nvm = slice(pico.drive_address - _SECTOR_BYTES, pico.drive_address)
        size = len(handheld.files[FILE_NAME])
        marked = b"The save's file".ljust(size, b".")
        pico.install(handheld.files | {FILE_NAME: marked})
        start = pico.flash.index(marked)
        self.file = slice(start, start + size)

    def memory(self, flash):
        return Memory(bytes(flash[self.nvm]), bytes(flash[self.file]))

    def holding(self, memory, flash):
        flash = bytearray(flash)
        flash[self.nvm], flash[self.file] = memory
        return bytes(flash)


def sweep(handheld, battery):
    """Returns the sitting's steps, and for each cut in turn its place and its faults."""
    pico, layout = handheld.pico, Layout(handheld)
    handheld.install()
    handheld.switch_on(not battery)  # CircuitPython writes boot_out.txt only this once
    memory, earlier = _with_the_log_nearly_full(pico.board, battery)
    pico.flash = sound = layout.holding(memory, pico.flash)
    sitting = _sit(handheld, battery, memory, layout)
    cuts = cuts_in(sound, sitting, earlier, battery)
    return sitting, (
        (cut.where, _faults_after(handheld, battery, cut, layout, sound)) for cut in cuts
    )


def _with_the_log_nearly_full(board, battery):
    """The fullest save, after so many changes in the simulator. Also the positions on the way."""
    with Player(board, nvm=fullest(speed=0), computer=not battery, render=False) as player:
        player.settle()
        player.press("a")
        positions = {bytes(player.game.position)}
        _begin_to_undo(player)
        erases, memories = player.nvm.erases, []
        while player.nvm.erases == erases and len(memories) < _MOST_CHANGES:
            memories.append(player.memory())
            positions.add(bytes(player.game.position))
            player.press("right" if len(memories) % 2 else "left")
    # Switching on copies the save to the file, which the sitting's end will show.
    with Player(board, memory=memories[-_CHANGES_TO_SPARE], render=False) as player:
        return player.memory(), list(positions)


def _begin_to_undo(player):
    player.press("b")
    player.choose("Undo")


def _sit(handheld, battery, memory, layout):
    """Undo until nvm has been erased, and once more. Then plug in, and switch on again."""
    steps = []

    def erased():
        writes = [write for step in steps[1:] for write in step.answer.writes]
        return any(write["address"] == layout.nvm.start and not write["bytes"] for write in writes)

    with Twin(handheld, steps, battery, memory=memory) as player:
        player.call_it("To the title, with a full log")
        player.press("a")
        player.call_it("Continue")
        _begin_to_undo(player)
        for _ in range(2 * _CHANGES_TO_SPARE):
            if erased():
                break
            player.rest(_REST_MS)
            player.press("left")
        else:
            player.fault("no whole save was written")
        if battery:
            player.plug_in()
        with player.after_a_cut() as player:
            player.press("a")
    return steps


def cuts_in(flash, sitting, earlier, battery):
    """On its battery a cut may cost the move in hand. A computer leaves only the file's copy."""
    flash = bytearray(flash)
    positions = [next(step.position for step in sitting if step.position)]
    for step in sitting:
        positions.append(step.position or positions[-1])
        allowed = positions[-2:] if battery else earlier + positions
        for write in step.answer.writes:
            for stage, changes in _stages(flash, write):
                for address, byte in changes:
                    flash[address] = byte
                if stage and changes:
                    yield Cut(f"{stage} at {write['address']:#x}", bytes(flash), allowed)


def _stages(flash, write):
    """The halves of a write, as the bytes that each changes. A cut follows one that has a name."""
    start, programmed = write["address"], write["bytes"]
    new = [byte & flash[at] for at, byte in enumerate(programmed or (), start)]
    new = new or [_BLANK] * _SECTOR_BYTES
    changes = [(at, byte) for at, byte in enumerate(new, start) if byte != flash[at]]
    names = ("in a program", "") if programmed else ("in an erase", "after an erase")
    return zip(names, (changes[::2], changes[1::2]), strict=True)


def _faults_after(handheld, battery, cut, layout, sound):
    pico, steps, before = handheld.pico, [], layout.memory(sound)
    if layout.holding(before, cut.flash) != sound:
        return ["the cut has changed the drive outside the save's file"]
    pico.flash = cut.flash
    with Twin(handheld, steps, battery, memory=layout.memory(cut.flash)) as player:
        player.press("a")
        if steps[-1].position not in cut.positions:
            player.fault("the game did not resume")
        if layout.holding(before, pico.flash) != sound:
            player.fault("starting again has changed the drive outside the save's file")
        if _scores(layout.memory(pico.flash)) != _scores(before):
            player.fault("scores were lost")
    return [fault for step in steps for fault in step.faults]


def _scores(memory):
    try:
        return [slot.scores for slot in saves.read(*memory).slots]
    except saves.UnreadableError:
        return None
