"""What a save holds, and the high-score table."""

from pathlib import Path

from models.players import dealt, random_game
from pocketlines import catalogue
from pocketlines.fields import HINTED, PRACTICE, UNDONE, VOLUME
from pocketlines.lines.rules import Rules
from pocketlines.match import Match
from pocketlines.save.packed import pack, parse
from pocketlines.save.payload import PLACES, Save, Slot
from pocketlines_sim import records, saves

LONG_GAME = Path(__file__).parents[1] / "fixtures" / "lines-long.toml"


def finished(name, seed):
    match = Match(dealt(name, seed))
    for move in random_game(name, seed):
        match.history.play(move)
    return match


def scoring(score, seed=1, flags=0):
    match = Match(dealt("lines", seed))
    match.begin(flags)
    match.game.score = score
    return match


def test_a_save_keeps_settings_scores_and_both_matches_with_their_futures():
    save = Save()
    save.settings[VOLUME] = 0
    matches = [finished(name, 999999) for name in catalogue.NAMES]
    for match, slot in zip(matches, save.slots, strict=True):
        match.history.seek(3)
        match.flags, match.cursor = UNDONE | HINTED, 24
        slot.scores = [(123456, 999999, HINTED)]
        slot.match = pack(match).to_bytes()

    loaded = Save(b"".join(save.parts()))
    assert loaded.settings == save.settings != Save().settings
    for match, slot in zip(matches, loaded.slots, strict=True):
        assert slot.scores == [(123456, 999999, HINTED)]
        resumed = Match(type(match.game)())
        parse(slot.match).resume(resumed)
        assert (resumed.flags, resumed.cursor) == (UNDONE | HINTED, 24)
        assert resumed.game.position == match.game.position
        while match.history.redo():
            assert resumed.history.redo()
        assert resumed.game.position == match.game.position and resumed.game.over


def test_the_largest_save_fits():
    record = records.read(LONG_GAME)
    longest = records.Record(record.start, record.moves[: Rules.MOVES_KEPT]).match()
    assert longest.history.length == Rules.MOVES_KEPT
    eleven_rounds = finished("coolline", 1)
    eleven_rounds.history.length = eleven_rounds.game.MOVES_KEPT

    save = Save()
    for slot, match in zip(save.slots, (longest, eleven_rounds), strict=True):
        slot.scores = [(9_999_999, 999_999, UNDONE | HINTED), (9_999_999, 999_999, 0)] * PLACES
        slot.match = pack(match).to_bytes()
    save.owner = bytes(16)
    assert len(saves.to_bytes(save)) == 3421


def test_a_save_from_before_a_setting_or_a_game_was_added_gets_the_defaults():
    loaded = Save(b"\x01\x00" + b"\x00\x00\x00")
    assert loaded.settings == b"\x00" + Save().settings[1:]
    assert [(slot.scores, slot.match) for slot in loaded.slots] == [([], b"")] * 2


def test_a_setting_that_a_later_release_added_is_kept():
    later = Save()
    later.settings.append(9)
    assert Save(b"".join(later.parts())).parts() == later.parts()


def test_the_table_keeps_the_best_five_and_a_tie_goes_to_the_earlier():
    slot = Slot()
    scores = [30, 50, 10, 50, 20, 40, 20, 60]
    places = [slot.enter(scoring(score, seed)) for seed, score in enumerate(scores)]
    assert places == [1, 1, 3, 2, 4, 3, 0, 1]
    assert slot.scores == [(60, 7, 0), (50, 1, 0), (50, 3, 0), (40, 5, 0), (30, 0, 0)]


def test_no_score_and_practice_stay_out_of_the_table():
    slot = Slot()
    assert slot.enter(scoring(0)) == slot.enter(scoring(500, flags=PRACTICE)) == 0
    assert slot.scores == []


def test_a_match_that_goes_on_after_an_undo_keeps_its_clean_entry_and_its_best_other():
    slot = Slot()
    match = scoring(100)
    assert slot.enter(match) == 1
    assert slot.enter(match) == 0

    resumed = Match(Rules())
    pack(match).resume(resumed)
    resumed.flags |= UNDONE
    resumed.game.score = 90
    assert slot.enter(resumed) == 0
    assert slot.scores == [(100, 1, 0)]
    resumed.game.score = 120
    assert slot.enter(resumed) == 1
    resumed.game.score = 130
    assert slot.enter(resumed) == 1
    assert slot.scores == [(130, 1, UNDONE), (100, 1, 0)]


def test_scores_with_undo_or_hints_are_ranked_apart_and_displace_no_clean_one():
    slot = Slot()
    assert slot.enter(scoring(10)) == 1
    places = [slot.enter(scoring(100 * seed, seed, 1 + seed % 3)) for seed in range(1, 8)]
    assert places == [1] * 7
    assert slot.table(assisted=False) == [(10, 1, 0)]
    assert [entry[0] for entry in slot.table(assisted=True)] == [700, 600, 500, 400, 300]
    assert slot.enter(scoring(5)) == 2 and len(slot.scores) == PLACES + 2


def test_the_same_deal_played_again_is_another_entry():
    slot = Slot()
    match = scoring(100)
    slot.enter(match)
    match.begin()
    match.game.score = 80
    assert slot.enter(match) == 2
    assert slot.scores == [(100, 1, 0), (80, 1, 0)]
