from pocketlines.harvest import rules

SIDE = rules.SIDE
OPTION = None
LESSON = PUZZLES = ""


def thumbnail(position):
    return list(position[: rules.CELLS] or range(1, 1 + rules.CELLS))
