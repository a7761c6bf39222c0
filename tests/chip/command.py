"""Play the games on a real CircuitPython in an emulated Pico, beside the simulator."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from pocketlines_sim.errors import UserError
from published import publish

from . import report, uf2
from .handheld import PANELS, Handheld
from .pico import Pico
from .tour import LEGS
from .twin import Twin

_BOARDS = ("raspberry_pi_pico", "raspberry_pi_pico_w")
_INTERRUPTED = 130


def main(words=None):
    parser = _parser()
    options = parser.parse_args(words)
    if options.publish and options != parser.parse_args([str(options.firmware), "--publish"]):
        parser.error("--publish takes no other option")
    try:
        with closing(Pico(uf2.read(options.firmware))) as pico:
            return _run(pico, options)
    except UserError as error:
        return f"pocketlines: {error}"
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parser():
    parser = argparse.ArgumentParser("tests/chip/run.py", description=__doc__)
    add = parser.add_argument
    add("firmware", type=Path, metavar="FIRMWARE.uf2", help="a Pico's or a Pico W's")
    add("--panel", choices=PANELS, help="only this panel")
    add("--only", nargs="+", choices=LEGS, metavar="LEG", help=f"of: {', '.join(LEGS)}")
    add("--profile", nargs="+", default=[], metavar="WORD", help="list the calls in such presses")
    add("--names", action="store_true", help="keep the source's names, which is a little slower")
    add("--every", action="store_true", help="list the presses that only move through menus too")
    add("--pictures", type=Path, metavar="FOLDER", help="keep each screen there")
    add("--battery", action="store_true", help="with no computer, and so no serial console")
    add("--cuts", action="store_true", help="in place of the tour, cut the power in each write")
    add("--source", action="store_true", help="install .py files")
    add("--publish", action="store_true", help="put the whole tour's table in the docs")
    add("--checkout", type=Path, metavar="FOLDER", help="play the games of another checkout")
    return parser


def _run(pico, options):
    print(f"CircuitPython {pico.version} for {pico.board}: {pico.free_bytes:,} bytes of heap")
    if pico.board not in _BOARDS:
        raise UserError(f"the parts of {pico.board} aren't emulated; use a Pico's or a Pico W's")
    return _cut(pico, options) if options.cuts else _tour(pico, options)


def _cut(pico, options):
    from . import cuts  # it needs more of a checkout than the tour does

    handheld = Handheld(pico, options.panel or "oled", options.source, options.names)
    sitting, outcomes = cuts.sweep(handheld, options.battery)
    _show(sitting, "sitting", options)
    print(f"\nA whole save takes {max(report.erasing_frames(sitting), default=0):.0f} ms.\n")
    count = failures = 0
    for where, faults in outcomes:
        print(f"A cut {where}: {'; '.join(faults) or 'the game resumes'}", flush=True)
        count, failures = count + 1, failures + bool(faults)
    print(f"\n{count} cuts, {failures} with faults")
    return failures > 0 or any(step.faults for step in sitting)


def _tour(pico, options):
    steps_by_panel = {}
    for panel in [options.panel] if options.panel else PANELS:
        handheld = Handheld(pico, panel, options.source, options.names)
        steps_by_panel[panel] = [
            step for leg in options.only or LEGS for step in _walk(handheld, leg, options)
        ]
    table = report.table(steps_by_panel)
    print(f"\n{table}\n")
    if options.publish:
        publish(table)
    for panel, steps in steps_by_panel.items():
        least = min(step.answer.free_bytes for step in steps)
        faults = sum(len(step.faults) for step in steps)
        print(f"{panel}: {len(steps)} screens, {faults} faults, at least {least:,} bytes free")
    return any(step.faults for steps in steps_by_panel.values() for step in steps)


def _walk(handheld, leg, options):
    steps = []
    handheld.install()
    with Twin(handheld, steps, options.battery) as player:
        player.call_it("The first start")
        LEGS[leg](player)
    _show(steps, f"{handheld.panel}-{leg}", options)
    return steps


def _show(steps, title, options):
    print(f"\n{title}\n{report.HEADING}")
    for number, step in enumerate(steps):
        if step.name or step.faults or options.every:
            print(report.line(step), *(f"FAULT: {fault}" for fault in step.faults), sep="\n")
        if step.faults and step.answer.console:
            print(step.answer.console)
        if any(word.lower() in step.name.lower() for word in options.profile):
            print(*report.call_tree(step), sep="\n")
        if options.pictures:
            _keep_pictures(step, options.pictures / f"{title}-{number:02}")
    sys.stdout.flush()


def _keep_pictures(step, stem):
    stem.parent.mkdir(parents=True, exist_ok=True)
    step.answer.picture.save(f"{stem}.png")
    if step.faults and step.expected:
        step.expected.save(f"{stem}-simulator.png")


if __name__ == "__main__":
    sys.exit(main())
