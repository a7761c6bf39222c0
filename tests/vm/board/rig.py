"""Plays a tape (see tape.py) into the stand-ins, a frame at each `time.sleep`, and keeps watch."""

import gc
import sys
from array import array

import hardware
import host
import job
import micropython

import __main__

_NO_FRAME = -1


class Halt(BaseException):
    """Ends a call to the VM, so that it can collect garbage. The host goes on from there."""


with open("/job/tape", "rb") as _file:
    _tape = array("i", _file.read())
_at = 0
_frame = 0  # the one that code.py starts with
_watched_from = _NO_FRAME
_heap_bytes = 0
_early_sleeps = job.EARLY_SLEEPS
trace = bytearray(job.FRAMES)  # what each frame did to the hardware


def report(name, value):
    print(repr((name, value)), file=sys.stderr)


def watch(wanted):
    """Start or end a run of frames that must not allocate."""
    global _watched_from, _heap_bytes
    if wanted == (_watched_from != _NO_FRAME):
        return
    if wanted:
        _watched_from = _frame + 1
        if job.WATCH == "lock":
            micropython.heap_lock()
        else:
            _heap_bytes = gc.mem_alloc()
        return
    if job.WATCH == "lock":
        micropython.heap_unlock()
    elif grown := gc.mem_alloc() - _heap_bytes:
        report("allocated", (_watched_from, _frame, grown))
    _watched_from = _NO_FRAME


def play():
    """Follow the tape to the start of the next frame."""
    global _at, _frame
    while True:
        order = _tape[_at]
        value = _tape[_at + 1]
        _at += 2
        if order <= job.FREE_FRAME:
            hardware.ticks = value
            if job.WATCH == "each frame":
                watch(False)
            watch(bool(job.WATCH) and order == job.PLAY_FRAME)
            _frame += 1
            return
        if order == job.HOLD:
            hardware.hold(value)
        elif order == job.TYPE:
            hardware.console.type(value)
        elif order == job.FAULT:
            play()  # what follows the error is the next frame
            raise RuntimeError("a fault")
        elif order == job.SETTING:
            __main__.app.settings[value >> job.PLACE_SHIFT] = value & job.VALUE_MASK
        elif order == job.HALT:
            if job.HALTING:
                watch(False)
                raise Halt
        elif order == job.END:
            watch(False)
            _finish()
        else:
            hardware.levels[order - job.LEVEL] = value


def sleep(seconds):
    global _early_sleeps
    if _early_sleeps:
        _early_sleeps -= 1
        return
    hardware.notice_new_screen()
    trace[_frame] = hardware.done
    hardware.done = 0
    play()


def reload():
    report("reloaded", True)
    _finish()


def _finish():
    report("long integers", host.long_integers())
    report("trace", bytes(trace))
    report("nvm", bytes(hardware.nvm.image))
    report("file", hardware.save_file.sums())
    raise Halt


hardware.install(sleep, reload)
