"""Cool Line's figures: every round's points with the Completes marked, and a round's sum."""

import pytest

from firmware.player import dealt, image, playing, switched_on
from panels.route import BEST_MOVES, BEST_SEED
from pocketlines_sim.build.panel import Panel, constants

# What each tile of the tally's sheet shows. A Complete's figures are written here as letters.
COMPLETE_FIGURES = str.maketrans("0123456789", "oabcdefghi")
TILES = " 0123456789oabcdefghi0123456789*.< "
USUAL_IN_COLOUR = "128x128 160x128 240x135 240x240 320x240 480x320 800x480"
WHOLE_GAME = ["160", "8", "*4060", "196", "0", "*2970", "247", "57", "*1980", "36", "*6080"]


def tally(player):
    """Each round's entry as (number or "", points), or [] if no tally shows."""
    sheet, layout = player.app.theme._sheets.get("coolline_tally"), player.layout
    grids = [grid for grid in shown(player.machine.display.root_group) if sheet]
    entries = []
    for grid in (grid for grid in grids if grid.bitmap is sheet.bitmap):
        rows = ["".join(TILES[grid[x, y]] for x in range(grid.width)) for y in range(grid.height)]
        for left in range(0, grid.width, layout.TALLY_COLUMNS + 1):
            cells = [row[left : left + layout.TALLY_COLUMNS] for row in rows]
            entries += [(cell[:-5].strip(), cell[-5:].strip()) for cell in cells if cell.strip()]
    return entries


def shown(group):
    for member in group._layers:
        if not member.hidden:
            yield from [member] if hasattr(member, "bitmap") else shown(member)


def inked(entries):
    return [entry.translate(COMPLETE_FIGURES) if "*" in entry else entry for entry in entries]


def points(player):
    return [entry for _, entry in tally(player)]


def numbered(entries):
    return [(str(number), entry) for number, entry in enumerate(inked(entries), 1)]


@pytest.mark.parametrize("size", USUAL_IN_COLOUR.split())
def test_the_usual_colour_panels_have_the_tally_beside_the_board(size):
    assert constants(Panel.parse(size))["TALLY_IN_PLAY"]


@pytest.mark.parametrize("size", ["160x128", "240x240"])
def test_the_tally_follows_moves_and_undo_and_stays_at_the_end(size):
    nvm = image(dealt("coolline", BEST_SEED, BEST_MOVES[:3]), speed=0)
    with switched_on(None, nvm, panel=size) as player:
        player.press("a")
        assert points(player) == inked([*WHOLE_GAME[:3], "<", *"......"])
        player.press("select")
        assert points(player) == [*WHOLE_GAME[:2], "<", *"......."]
        for move in BEST_MOVES[2:]:
            player.move(move)
        assert player.screen == "Result" and "MOVE" not in player.text()
        assert points(player) == inked(WHOLE_GAME)


@pytest.mark.parametrize("size", ["128x64", "160x80"])
def test_on_the_smallest_panels_the_rounds_are_numbered_and_one_press_away(size):
    nvm = image(dealt("coolline", BEST_SEED, BEST_MOVES[:-1]), speed=0)
    with switched_on(None, nvm, panel=size) as player:
        player.press("a")
        assert tally(player) == []
        player.press("b")
        assert tally(player) == numbered([*WHOLE_GAME[:-1], "<"])
        player.press("b")
        player.move(BEST_MOVES[-1])
        assert player.screen == "Result" and tally(player) == []
        player.press("a")
        assert tally(player) == numbered(WHOLE_GAME) and "15794" in player.text()
        player.press("a a")
        assert player.screen == "Ending"


def test_a_round_shows_its_drive_then_its_alignment_then_its_sum_then_the_complete():
    with playing(dealt("coolline", 2, [20])) as player:
        player.aim(14)
        player.tap("a")
        seen = []
        while player.busy:
            player.wait(30)
            words = (label[0] for label in sorted(player.labels(), key=lambda label: label[2]))
            seen.append(" ".join(words) + " ")
    wanted = [f"DRIVE {count} " for count in range(1, 17)]
    wanted += ["ALIGN 16+8", "LAST 16+8 *7 *10 =1680", "COMPLETE!", "MOVE 1/4"]
    firsts = [next(at for at, text in enumerate(seen) if words in text) for words in wanted]
    assert firsts == sorted(set(firsts))
