"""The lesson: that it can be taken on any handheld, and that what it says is so."""

import re

import pytest

from firmware.player import dealt, image, switched_on
from pocketlines.coolline.puzzle_data import ENTRIES
from pocketlines.coolline.puzzles import BY_EDGE, BY_ZERO, PUZZLE_COUNT, Puzzle
from pocketlines.fields import AIDS, LESSONS_OFFERED
from pocketlines_sim.games.coolline.puzzles.rounds import STRAIGHT, deal, rounds_from
from puzzles.pupil import COLOURS, HANDHELDS, arrows, learning, steps_of

POSITIONS = [Puzzle(ENTRIES[PUZZLE_COUNT + place]) for place in (0, 1, 2, 3, 6, 4, 5)]
ANSWERS = [move for position in POSITIONS for move in position.solution]
FOLLOWING, STANDING, AIDED, TRYING = 1, 4, 5, 7
PREDICTIONS = 5


def take(pupil, steps):
    """Answer rightly. Returns what was said."""
    said = []
    for step in steps:
        said.append(pupil.read())
        if step == FOLLOWING:
            pupil.press("a")
            for cell in pupil.screen.game.drive_cells[:PREDICTIONS]:
                said.append(pupil.read())
                pupil.pick(cell)
        else:
            pupil.pick(ANSWERS[step])
        said.append(pupil.read())
        assert arrows(pupil.screen.view) == steps_of(pupil.screen.game) != []
        pupil.press("a")
    return " ".join(said)


@pytest.mark.parametrize("handheld", HANDHELDS)
def test_it_is_read_whole_beside_the_board_and_leads_to_a_game(handheld):
    with learning("New game", "Take the lesson", handheld=handheld) as pupil:
        said = take(pupil, range(len(ANSWERS)))
        text = pupil.player.load("pocketlines_ui.games.coolline.lesson_text")
        for part in *(part for step in text.STEPS for part in step), *text.PREDICTIONS:
            for words in re.split(r"#|{\w+}", part):
                assert " ".join(words.split()) in said
        assert "16 * 16 = 256" in said and "(3+3) * 5 = 30" in said and "* 6 * 10 =" in said
        assert "* 11 * 10 = 2640" in said
        assert ("Tap a disc" in said) == (handheld == "touch") == ("Press" not in said)
        assert bool(COLOURS.search(" ".join(pupil.seen))) != pupil.player.layout.MONOCHROME
        pupil.choose("Turn it on", "Not now")
        assert pupil.player.game.position == dealt("coolline", 100).game.position
        assert pupil.player.app.settings[AIDS] == 0b10


def test_with_animation_it_ends_alike_and_may_lead_to_the_puzzles():
    with learning("Lesson", speed=1, aids=1) as pupil:
        take(pupil, range(len(ANSWERS)))
        pupil.choose("Play without it", "Try the puzzles")
        assert (pupil.screen.name, pupil.player.app.settings[AIDS]) == ("puzzles", 0b01)


def test_the_positions_are_as_the_words_say():
    followed = next(
        each for each in rounds_from(deal(POSITIONS[1].seed)) if each.move == ANSWERS[FOLLOWING]
    )
    assert followed.bends[:PREDICTIONS] == (STRAIGHT, STRAIGHT, BY_ZERO, STRAIGHT, BY_EDGE)
    brown = {each.move: 25 - each.greened for each in rounds_from(deal(POSITIONS[AIDED].seed))}
    assert [move for move, left in brown.items() if left <= 6] == [ANSWERS[AIDED]]
    assert brown[ANSWERS[AIDED]] == 6


def test_only_one_move_has_a_complete_for_a_reply_and_it_is_the_second_best():
    def after(*moves):
        return dealt("coolline", POSITIONS[-1].seed, moves).game

    moves = sorted(filter(after().allows, range(25)), key=lambda move: -after(move).points)
    lines = [(first, reply) for first in moves for reply in range(25) if reply != first]
    assert {line[0] for line in lines if after(*line).multiplier > 1} == {moves[1]}
    assert moves[1] == ANSWERS[TRYING]


def test_the_aid_is_explained_on_a_disc_that_shows_all_of_it_but_is_not_the_answer():
    with learning("Lesson") as pupil:
        take(pupil, range(AIDED))
        trial = pupil.screen.view._preview
        assert trial.aligned and trial.source != ANSWERS[AIDED]
        assert arrows(pupil.screen.view) == steps_of(trial) != []


def test_each_wrong_move_has_its_reason_and_another_try():
    drives = {each.move: each.drive for each in rounds_from(deal(POSITIONS[STANDING].seed))}
    wrong = {
        0: {1: "Nothing turned: red faced the edge."},
        2: {18: "Stopped at 1: ", 13: "Stopped at 2: "},
        3: {18: "That aligns none."},
        STANDING: {min(drives, key=drives.get): "Nothing turned"},
        AIDED: {4: "That leaves 9 brown."},
        AIDED + 1: {ANSWERS[AIDED + 1] + 1: "That leaves "},
        TRYING: {0: "No reply to that is a Complete."},
        TRYING + 1: {0: ", not 2000."},
    }
    with learning("Lesson", handheld="160x128") as pupil:
        for step in range(len(ANSWERS)):
            pupil.read()
            start = bytes(pupil.screen.game.position)
            for cell, reason in wrong.get(step, {}).items():
                pupil.pick(cell)
                assert reason in pupil.read()
                assert arrows(pupil.screen.view) == steps_of(pupil.screen.game)
                pupil.press("a")
                assert pupil.screen.game.position == start
            take(pupil, [step])


def test_a_press_too_many_leaves_the_task_in_view():
    with learning("Lesson") as pupil:
        pupil.read()
        task = pupil.page
        pupil.press("a a")
        assert pupil.page == task and task.endswith("will turn another.")


def test_each_wrong_prediction_has_its_reason():
    left, right, up = -1, 1, -5
    wrong = (
        {left: "the way that red faces", up + left: "one square"},
        {right: "Nothing blocks it"},
        {up: "shows 0", right: "its own left"},
        {up: "Nothing blocks it"},
        {up: "its own left"},
    )
    with learning("Lesson", handheld="160x128") as pupil:
        take(pupil, [0])
        pupil.read()
        pupil.press("a")
        steps = steps_of(pupil.screen.game)
        for step, reasons in enumerate(wrong):
            here, onward = steps[step]
            question = pupil.read()
            pupil.press("a")  # too many
            assert pupil.page == question
            for stride, reason in reasons.items():
                pupil.pick(here + stride)
                said = pupil.read()
                assert reason in said and said.endswith(question[-20:])
            assert arrows(pupil.screen.view) == steps[:step]  # which gives nothing away
            pupil.pick(onward)


def test_a_press_that_hurries_a_drive_does_not_skip_its_reason():
    with learning("Lesson", speed=2) as pupil:
        pupil.read()
        pupil.player.go_to(1)
        pupil.player.keys("a wait:100 a")
        pupil.player.settle()
        assert pupil.page.startswith("Nothing turned")


@pytest.mark.parametrize("answer", ["b", "down a", "a b down a"])
def test_it_can_be_skipped_and_is_offered_only_once(answer):
    with switched_on() as player:
        player.choose("Cool Line", "New game")
        player.press(answer)
        assert player.screen == "Play"
        player.stop()
    offered = player.stored().settings[LESSONS_OFFERED]
    with switched_on(nvm=image(lessons_offered=offered)) as player:
        player.choose("Cool Line", "New game")
        assert player.screen == "Play"


def test_the_monochrome_help_shows_its_own_looks_and_names_no_colour():
    with learning("Help") as pupil:
        pages = []
        while pupil.screen.name == "help":
            pages.append(pupil.player.text())
            pupil.press("a")
    text = " ".join(pages)
    assert "dark" in pages[0] and "lit" in pages[0] and "pointer" in text
    assert not COLOURS.search(text)
