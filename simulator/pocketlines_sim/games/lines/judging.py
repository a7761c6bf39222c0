"""The hint's full measure, applied to any move."""

from pocketlines.lines.measures import Board
from pocketlines.lines.rules import DROP, PREVIEW, SOURCE_SHIFT, TARGET_MASK

CELL = 100  # what the weights give for one more empty cell


def value_after(board: Board, position: bytes | bytearray, move: int) -> int:
    """Make a move on the board and take off its lines. Returns the full measure of what is left."""
    for cell in range(PREVIEW + DROP):
        if board.cells[cell] != position[cell]:
            board.put(cell, position[cell])
    board.put(move & TARGET_MASK, position[move >> SOURCE_SHIFT])
    board.put(move >> SOURCE_SHIFT, 0)
    board.trial.clear_trace()
    board.trial.find_lines(move & TARGET_MASK)
    for cell in board.trial.vanished[: board.trial.vanish_count]:
        board.put(cell, 0)
    board.survey()
    while not board.appraise():
        pass
    return board.value
