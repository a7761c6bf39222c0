"""However the program is asked to end, the last move is saved."""

import os
import signal
import sys

import pytest

from pocketlines_sim import cli
from pocketlines_sim.player import save_file, signals
from pocketlines_sim.player.session import Session
from pocketlines_sim.saves import match_in
from simulator.desk import dummy_desktop, post, pygame  # noqa: F401

NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK", "SIGXCPU", "SIGUSR1", "SIGUSR2")
SIGNALS = [number for number in signal.Signals if number.name in NAMES]
PLAY = ["play", "--game", "coolline", "--seed", "3", "--save", "game.sav"]


def saved_moves(tmp_path):
    return match_in(save_file.read(tmp_path / "game.sav"), "coolline").history.index


@pytest.fixture
def after_a_move(monkeypatch):
    """Has something happen as soon as a move is made, before it is stored."""

    def arrange(happening):
        store = Session.store
        keys = [pygame.K_LEFT, pygame.K_SPACE]

        def watching(session):
            match = session.device.app.autosave.match
            if match and match.history.index:
                monkeypatch.setattr(Session, "store", store)
                happening(session)
            elif pygame.display.get_init() and not session.device.busy:
                while keys:
                    key = keys.pop(0)
                    post(pygame.KEYDOWN, key=key)
                    post(pygame.KEYUP, key=key)
            return store(session)

        monkeypatch.setattr(Session, "store", watching)

    return arrange


@pytest.fixture
def unheard():
    """Stands in for the default handlers, which would end the tests."""
    numbers = []
    kept = {each: signal.signal(each, lambda number, _: numbers.append(number)) for each in SIGNALS}
    yield numbers
    for number, handler in kept.items():
        signal.signal(number, handler)


def test_each_signal_is_heard(unheard):
    for number in SIGNALS:
        with pytest.raises(SystemExit, match=str(128 + number)), signals.awaited():
            signal.raise_signal(number)
    assert not unheard


@pytest.mark.parametrize("words", [[], ["--headless", "--keys", "left a wait:86400000"]])
@pytest.mark.parametrize("number", SIGNALS[:2])
def test_a_signal_saves_and_ends(number, words, after_a_move, unheard, tmp_path):
    def send(_):
        signal.raise_signal(number)
        signal.raise_signal(number)  # a second doesn't cut the save short
        assert not unheard

    after_a_move(send)
    with pytest.raises(SystemExit) as ending:
        cli.main(PLAY + words)
    assert (ending.value.code, saved_moves(tmp_path)) == (128 + number, 1)


def test_an_ignored_signal_stays_ignored(unheard):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with signals.awaited() as end:
        signal.raise_signal(signal.SIGTERM)
        assert not end.asked
    signal.raise_signal(signal.SIGINT)
    assert unheard == [signal.SIGINT]


@pytest.mark.parametrize("words", [[], ["--headless", "--keys", "left a"]])
def test_a_closed_standard_output_saves(words, after_a_move, monkeypatch, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as broken, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", broken)
        after_a_move(lambda session: session.device.machine.console.append("a word\n"))
        assert cli.main(PLAY + words) == 141
    assert saved_moves(tmp_path) == 1
