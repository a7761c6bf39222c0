"""A program written for 1.0.0: the hints and their parts."""

from pocketlines.coolline import hint as cool_hint
from pocketlines.coolline import rules as cool
from pocketlines.coolline.search import PLAN_SHIFT, Search, first_move
from pocketlines.coolline.weights import OUTLOOK
from pocketlines.lines import hint as lines_hint
from pocketlines.lines import rules as lines
from pocketlines.lines.measures import Board
from pocketlines.lines.weights import FULL, QUICK


def think(hint, *openings):
    hint.start(*openings)
    while not hint.step():
        pass
    return hint.move


game = lines.Rules()
game.start(98)
hint = lines_hint.Hint(game)
for _ in range(10):
    moves = []
    for _ in range(12):
        moves.append(think(hint))
        game.play(moves[-1])
    print(moves, game.score)
print(sorted(hint.moves), sum(QUICK), sum(FULL))

board = Board()
for cell in range(lines.PREVIEW + lines.DROP):
    board.put(cell, game.position[cell])
print([board.gain(cell, 3) for cell in range(lines.CELLS) if not board.cells[cell]])
board.survey()
while not board.appraise():
    pass
print(board.value, board.counts, board.regions.hex(), board.shapes.hex())

game = cool.Rules()
game.start(4)
search = Search(2, 3, 1000, OUTLOOK)
search.start(game)
while not search.done:
    search.step()
best = search.plans[0]
print(search.found, search.plans, search.worths, first_move(best), first_move(best >> PLAN_SHIFT))
print(search.worth(search.after(best)))
hint = cool_hint.Hint(game, OUTLOOK)
print(think(hint, 0b1111), hint.worth)
while not game.over:
    game.play(think(hint))
    print(hint.move, hint.worth, game.score)
