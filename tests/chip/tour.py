"""What is played. Each leg starts at the title, on a fresh drive."""

from panels.route import _try as pick

from .targets import CONTINUE, CURSOR, HINT, NEXT_PUZZLE, PAUSE, RESUME, START, UNDO

_MOST_PRESSES = 30  # of one key, to get somewhere


def lines(player):
    _deal(player, "Lines")
    _play(player, "A Lines hint")


def coolline(player):
    _deal(player, "Cool Line")
    _play(player, HINT)


def hints(player):
    """A whole game of Cool Line, by the hint."""
    _deal(player, "Cool Line")
    while not player.game.over:
        _take_the_hint(player, HINT)
    player.press("a")


def aid(player):
    """Cool Line's aid, a trial and the hint's plan."""
    _open(player, "Settings", "Cool Line aid")
    player.press("b")
    _deal(player, "Cool Line")
    for key in ["right", "down", "a", "left", "up", "b", "a", "a"]:
        player.press(key)
        player.call_it("A step with the aid" if len(key) > 1 else "A trial begins or ends")
        _expect_no_allocation(player)
    _pause(player)
    player.choose("Hint")
    player.press("right right b")


def menus(player):
    for path, back in (
        (("Lines", "Scores"), "b"),
        (("Help",), "right b b"),
        (("Cool Line", "Help"), "right b"),
        (("Practice",), "b b"),
        (("Settings", "Diagnostics"), "b b"),
        (("Demo",), "b"),
    ):
        _open(player, *path)
        player.press(back)
    _deal(player, "Lines")
    player.press("b")
    _open(player, "More", "Settings")
    player.press("b")
    _open(player, "Quit")


def lesson(player):
    _open(player, "Cool Line", "Lesson")
    screen = player.app.screen
    while player.app.screen is screen:
        if screen.view.halts:
            pick(player, screen.game.drive_cells[screen._step])
        else:
            pick(player, screen.puzzle.solution[len(screen._moves)])
    _open(player, "Turn it on", "Not now")


def puzzle(player):
    _open(player, "Cool Line", "Puzzles")
    player.press("a a")
    player.call_it("Open a puzzle")
    pick(player, *player.app.screen.puzzle.solution)  # which reads on as far as the next
    player.call_it(NEXT_PUZZLE)
    player.press("b")
    player.choose("Next puzzle")
    player.call_it(NEXT_PUZZLE)


LEGS = {leg.__name__: leg for leg in (lines, coolline, hints, aid, menus, lesson, puzzle)}


def _open(player, *items):
    for item in items:
        player.choose(item)
        player.call_it(f"Open {item}")


def _deal(player, title):
    """Game number 1."""
    _open(player, title, "By number")
    player.press("up a")
    if player.screen == "Dialog":
        player.choose("Skip")
    player.call_it("Deal")


def _play(player, hint):
    for key in "right", "down", "right", "down", "left", "up", "left", "up":
        player.press(key)
        player.call_it(CURSOR)
        _expect_no_allocation(player)
    for _ in range(2):
        _take_the_hint(player, hint)
    _pause(player)
    player.press("b")
    player.call_it(RESUME)
    _pause(player)
    player.choose("Undo")
    player.call_it(UNDO)
    player.press("b")
    _cut_the_power(player)


def _pause(player):
    player.press("b")
    player.call_it(PAUSE)


def _take_the_hint(player, name):
    _pause(player)
    player.choose("Hint")
    player.call_it(name)
    _press_until(player, "b", lambda: player.screen == "Play")  # Cool Line's shows its plan
    made = player.history.index
    _press_until(player, "a", lambda: player.history.index > made)
    player.call_it("A move")
    if not player.game.over:
        _expect_no_allocation(player)


def _expect_no_allocation(player):
    allocated = player.log[-1].answer.allocated_bytes
    if allocated != 0:
        player.fault(f"it allocated {allocated} bytes" if allocated else "it collected garbage")


def _cut_the_power(player):
    position = bytes(player.game.position)
    with player.after_a_cut() as player:
        player.call_it(START)
        player.press("a")
        player.call_it(CONTINUE)
        if player.game.position != position:
            player.fault("the game is not where it was")


def _press_until(player, key, arrived):
    for _ in range(_MOST_PRESSES):
        if arrived():
            return
        player.press(key)
    raise AssertionError(f"{key} leads nowhere from {player.screen}")
