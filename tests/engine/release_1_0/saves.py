"""A program written for 1.0.0: matches and saves. The bytes that it writes are free to change."""

import sys

from pocketlines import catalogue, envelope, fields, packing
from pocketlines.coolline.rules import Rules
from pocketlines.match import Match
from pocketlines.save import PLACES, Save, Slot


def played(seed, flags=0):
    game = Rules()
    game.start(seed)
    match = Match(game)
    match.begin(flags)
    while not game.over:
        match.history.play(next(cell for cell in range(game.score % 20, 25) if game.allows(cell)))
    return match


def show(save):
    print(list(save.settings[: fields.LAST_GAME + 1]))
    for name, slot in zip(catalogue.NAMES, save.slots, strict=True):
        print(name, [tuple(entry) for entry in slot.scores], packing.unfinished_score(slot.match))
        if slot.match:
            match = Match(catalogue.part(name, "rules").Rules())
            packing.unpack(match, slot.match)
            print(match.flags, match.cursor, match.entered, match.game.position.hex())
            print(match.history.index, match.history.length, match.history.made()[-5:])


slot = Slot()
print([slot.enter(played(seed)) for seed in range(PLACES + 2)], slot.scores)
print(slot.enter(played(9, fields.PRACTICE)), Slot().enter(played(9, fields.UNDONE)))

match = played(3, fields.HINTED)
print(packing.unfinished_score(packing.pack(match)), packing.unfinished_score(b""))
match.history.undo()
match.cursor = 7
slot.match = packing.pack(match)
save = Save()
show(save)
save.slots[1] = slot
save.settings[fields.VOLUME] = save.settings[fields.LAST_GAME] = 1

older, newer = envelope.seal(Save().pack(), 6), envelope.seal(save.pack(), 7)
found = envelope.Newest([older, b"\xff" * envelope.PAGE + newer])
print(found.state == envelope.WHOLE, found.sequence, found.version == envelope.FORMAT_VERSION)
show(Save(found.payload))
print(envelope.Newest([newer[:-1]]).state == envelope.DAMAGED)
print(envelope.Newest([b"\xff" * envelope.CAPACITY]).state == envelope.NOTHING)

with open(sys.argv[1], "rb") as file:  # a save that 1.0.0 wrote
    found = envelope.Newest([file.read()])
print(found.state, found.version, found.sequence)
show(Save(found.payload))
