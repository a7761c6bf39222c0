"""A route through every screen, with the longest figures that each can have."""

from functools import cache

from firmware.player import GAMES, cell, dealt, image, random_game, spot_named
from pocketlines.catalogue import TITLES
from pocketlines.fields import HINTED, SPEED, UNDONE

_LAST_SEED = 999_999
# The best game of the best deal: four Completes, an eleventh round and 15,794 points.
BEST_SEED = 276_792
BEST_MOVES = [
    cell(name, 5) for name in ["e1", "c1", "b3", "c5", "a3", "e2", "b3", "d3", "d1", "d4", "e2"]
]
_SCORES = [(99_999, _LAST_SEED, flags) for flags in [0] * 5 + [UNDONE | HINTED] * 5]


def follow(tour):
    for leg in _lines, _coolline, _study, _troubles:
        leg(tour)


@cache
def _saves():
    moves = random_game("lines", _LAST_SEED)
    lines = dealt("lines", _LAST_SEED, moves[:-2])
    lines.game.score = 99_990
    lines.begin()
    coolline = dealt("coolline", BEST_SEED, BEST_MOVES[:-2])
    return {
        "lines": (image(lines, scores=_SCORES, speed=0, aids=1, volume=0), moves[-2:]),
        "coolline": (image(coolline, scores=_SCORES, speed=1, aids=1, volume=0), BEST_MOVES[-2:]),
    }


def _lines(tour):
    nvm, moves = _saves()["lines"]
    with tour.visit(nvm) as tourist:
        tourist.browse()
        tourist.open("Settings", "Diagnostics")
        tourist.press("a b b")
        tourist.open("Demo", "Back")
        _game(tourist, "lines", moves)
        tourist.crash(MemoryError("memory allocation failed, allocating 512 bytes " + "x" * 99))


def _coolline(tour):
    nvm, moves = _saves()["coolline"]
    with tour.visit(nvm) as tourist:
        _game(tourist, "coolline", moves)


def _game(tourist, game, last_moves):
    """From the title, by way of the game's own menu, to its end."""
    tourist.open(TITLES[GAMES.index(game)], "Help")
    tourist.press_until("a", "game_menu")
    tourist.open("Scores")
    tourist.press("b")
    tourist.open("By number")
    tourist.press("down left a b")
    if spot_named(tourist.app.screen, "Practice") >= 0:
        tourist.open("Practice")
        tourist.press("b")
    tourist.open("Continue")
    if game == "coolline":
        tourist.press("b")
        tourist.open("Hint")
        tourist.press("right right b")
    tourist.move(last_moves[0])
    tourist.press("b")
    tourist.browse()
    tourist.open("Undo")
    tourist.press("right b b")
    tourist.open("More", "Settings", "Record")
    tourist.press("b")
    tourist.open("New game")
    tourist.press("b b b")
    tourist.move(last_moves[1])
    tourist.press_until("a", "ending")
    tourist.browse()
    tourist.open("More")
    tourist.press("b")
    menu = tourist.app.screen.menu
    menu.aim(spot_named(tourist.app.screen, "Watch hint"))
    tourist.press("a", most_frames=3)


def _study(tour):
    """With a damaged save, which leaves a first game and so the offer of the lesson."""
    with tour.visit(image(dealt("lines"))[:-1]) as tourist:
        tourist.press("a")
        tourist.app.settings[SPEED] = 0
        tourist.open("Cool Line", "Scores")
        tourist.press("b")
        tourist.open("New game", "Take the lesson")
        tourist.press("b b")
        _try(tourist, tourist.app.screen.puzzle.solution[0] ^ 1)
        while tourist.app.screen.name == "lesson":
            lesson = tourist.app.screen
            if lesson.view.halts:
                _try(tourist, lesson.game.drive_cells[lesson._step])
            else:
                _try(tourist, lesson.puzzle.solution[len(lesson._moves)])
        tourist.open("Turn it on", "Try the puzzles")
        tourist.press("up a")
        tourist.browse()
        tourist.press("a")
        for _ in "nudge", "tell":
            tourist.press("b")
            tourist.open("Hint")
        for move in tourist.app.screen.puzzle.solution:
            _try(tourist, move)


def _try(tourist, cell):
    """Read the note to its end, pick a square, and read on until there is another choice."""
    screen = tourist.app.screen
    for picking in False, True:
        if picking:
            tourist.go_to(cell)
            tourist.press("a")
            if screen.view.trying:
                tourist.press("a")
        while tourist.app.screen is screen and not screen.asking:
            tourist.press("a")


def _troubles(tour):
    nvm, _ = _saves()["lines"]
    with tour.visit(nvm) as tourist:
        app = tourist.app
        tourist.see_the_erase_mark()
        recovery = tourist.load("pocketlines_ui.saving.recovery")
        for trouble in recovery.NEWER, recovery.BAD_FILE:
            app.autosave.trouble = trouble
            tourist.rest()
            tourist.browse()
            tourist.press("b")
