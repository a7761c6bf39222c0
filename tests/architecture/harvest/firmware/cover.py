from pocketlines.harvest import rules

SIDE = rules.SIDE
OPTION = None
LESSON = PUZZLES = ""


def thumbnail(saved, in_play):
    return list(saved.position[: rules.CELLS] or range(1, 1 + rules.CELLS))
