"""A program written for 1.0.0: the rules, the history and records."""

import pocketlines
from pocketlines import catalogue, grid, record
from pocketlines.coolline import notation as cool_notation
from pocketlines.coolline import rules as cool
from pocketlines.game import SEED_COUNT, Game
from pocketlines.history import SPACING, History
from pocketlines.lines import notation as lines_notation
from pocketlines.lines import rules as lines

print(pocketlines.VERSION.split(".")[0], catalogue.GAMES, catalogue.NAMES, catalogue.TITLES)
print(grid.cell_name(10, 9), list(grid.neighbours(3, 1, -1)), b"abc"[grid.ALL])
print(catalogue.load("pocketlines.grid") is grid, catalogue.part("lines", "rules") is lines)
with catalogue.Loan():
    print(catalogue.part("coolline", "weights").OUTLOOK[0] > 0)
catalogue.Loan().end()

bare = Game()
bare.reset(SEED_COUNT - 1)
bare.score, bare.draws = 70000, 300
print([bare.chance(bound) for bound in (2, 81, 32768)], bare.seed, bare.score, bare.draws)
bare.finish()
print(bare.over, bare.play(0), bare.position.hex())

game = lines.Rules()
game.start(98)
ball = next(cell for cell in range(lines.CELLS) if game.position[cell])
move = ball << lines.SOURCE_SHIFT | 80
print(game.allows(move), game.step_towards_target(ball), game.flood(80, 80), game.trail.hex())
print(game.play(move), game.play(move), game.source, game.target, lines_notation.move_name(move))
print(list(game.dropped[: game.drop_count]), list(game.dropped_colours[: game.drop_count]))
print(lines_notation.position_keys(game), lines_notation.option_keys(game))
game.reset(1)
game.deal()
game.position[:5] = b"\1\1\1\1\1"
game.clear_trace()
game.find_lines(2)
print(list(game.vanished[: game.vanish_count]), game.scored_by_drop, game.points)

game = cool.Rules()
game.reset(7)
game.deal()
game.position[cool.LIMIT] = 12
print(cool_notation.position_keys(game), cool_notation.option_keys(game))
print(cool.shown(9, 2), cool.turned(9, 3), cool.count(cool.ALL_GREEN), cool_notation.disc_name(9))
start = bytes(game.position)
print(game.move_and_drive(3), game.align(), game.aligned_squares, game.drive_cells.hex())
game.restore(start)
game.green = 0b101
while not game.over:
    move = next(cell for cell in range(game.score % 20, cool.CELLS) if game.allows(cell))
    game.apply(move)
    terms = game.drive, game.aligned, game.greened, game.multiplier, game.points
    print(cool_notation.move_name(move), terms, game.green, game.ended_cycle)
print([game.round_points(index) for index in range(game.rounds)])

game = lines.Rules()
game.start(5)
history = History(game)
every_move = [source << 8 | target for source in range(81) for target in range(80, -1, -1)]
for _ in range(20):
    history.play(next(move for move in every_move if game.allows(move)))
print(history.undo(), history.undo(), history.redo(), history.index, history.length, SPACING)
history.seek(9)
print(game.position.hex(), history.move(8), history.checkpoints[0].hex(), history.moves[0][:6])
print(*record.record_lines(history.oldest(), history.made()), sep="\n")
history.begin()
print(history.undo(), history.redo(), *record.record_lines(game, []), sep="\n")
