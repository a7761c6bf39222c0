"""Ctrl-C ends long work, wherever it lands."""

import itertools
import multiprocessing
import signal
import sys
import threading
import time

import pytest

from pocketlines_sim import cli, commands, workers
from pocketlines_sim.device import Device
from pocketlines_sim.emulator.program import Program


def interrupting(line):
    """A tracer that raises what Ctrl-C does, before that many lines of `resume` have run."""
    lines = itertools.count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            time.sleep(0.005)  # in which the firmware may take its turn
            raise KeyboardInterrupt
        return trace if frame.f_code is Program.resume.__code__ else None

    return trace


def test_a_device_runs_on_and_stops_wherever_its_host_was_interrupted():
    interruptions = []
    device = Device("raspberry_pi_pico", render=False)

    def host():
        for line in range(20):
            sys.settrace(interrupting(line))
            try:
                device.step()
            except KeyboardInterrupt:
                interruptions.append(line)
            sys.settrace(None)
            device.step()
        device.stop()

    thread = threading.Thread(target=host, daemon=True)  # so that a hang fails the test
    thread.start()
    thread.join(30)
    assert not thread.is_alive() and not device.running
    assert 5 < len(interruptions) < 20


def test_ctrl_c_while_the_workers_start_ends_them_all(monkeypatch):
    start = multiprocessing.Pool

    def interrupted(*arguments):
        pool = start(*arguments)
        signal.raise_signal(signal.SIGINT)
        return pool

    monkeypatch.setattr(multiprocessing, "Pool", interrupted)
    with pytest.raises(KeyboardInterrupt):
        list(workers.spread(time.sleep, [600, 600], 2, "nap"))
    assert not multiprocessing.active_children()


class Interrupted:
    def __set_name__(self, *_):
        raise KeyboardInterrupt


class InterruptedLast:
    def __del__(self):
        raise KeyboardInterrupt


@pytest.mark.parametrize(
    "step",
    [lambda: type("Made", (), {"field": Interrupted()}), InterruptedLast],
    ids=["as a class is made", "in a finaliser"],
)
def test_ctrl_c_ends_a_command_quietly_where_python_would_wrap_or_drop_it(
    step, monkeypatch, capsys
):
    def run(words):
        step()
        for _ in range(1000):
            time.sleep(0.01)

    monkeypatch.setattr(commands, "run", run)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    status = cli.main([])
    signal.signal(signal.SIGINT, usual)
    assert (status, *capsys.readouterr()) == (130, "", "")
