"""The tour's steps as text."""

from collections import Counter

from .targets import HEARD_MS, SLOW_MS, START, TARGETS_MS

_TITLES = {"hat": "240x240", "oled": "OLED"}
_STARTS = ("on", "plug")  # plugging in may restart the board
_NO_PRESS = (*_STARTS, "rest")
_IDLE_FRAME_MS = 5
_LEAST_MS = 2  # that is worth a mention


def line(step):
    """A step's times, and where they went."""
    answer = step.answer
    spent, calls = Counter(), Counter()
    for path, total in answer.profile.items():
        innermost = path.rpartition(";")[2]
        work = "Python" if " " in innermost else innermost  # a function's name follows its file's
        spent[work] += total["ms"]
        calls[work] += total["calls"]
    shares = [
        f"{work} {ms:.0f}" + (f" ({calls[work]})" if work != "Python" else "")
        for work, ms in spent.most_common()
        if ms >= _LEAST_MS
    ]
    if erases := sum(not write["bytes"] and write["ms"] >= 0 for write in answer.writes):
        shares.append(f"ERASES {erases}")
    name = step.name or f"{step.key} to {step.screen}"
    times = f"{answer.first_ms:5.0f} {answer.last_ms:6.0f} {answer.free_bytes:8,}"
    return f"{name[:36]:36} {times}  {', '.join(shares)}"


HEADING = f"{'':36} first   last     free  ms up to the last pixel (calls)"


def call_tree(step):
    """Lines that give each call's time, with that of the calls inside it."""
    profile = step.answer.profile
    spent = Counter()
    for path, total in profile.items():
        names = tuple(path.split(";")[1:])
        for depth in range(len(names)):
            spent[names[: depth + 1]] += total["ms"]

    def below(caller):
        for names, ms in spent.most_common():
            if names[:-1] == caller and ms >= _LEAST_MS:
                calls = profile.get(";".join(("", *names)), {}).get("calls")
                yield f"{ms:9.0f} {'  ' * len(names)}{names[-1]}" + (f" ({calls})" if calls else "")
                yield from below(names)

    return list(below(()))


def table(steps_by_panel):
    """The worst of each sort of press beside its target, in Markdown. A miss is in bold."""
    titles = "".join(f" {_TITLES[panel]} | Target |" for panel in steps_by_panel)
    rows = [f"| Emulated ms |{titles}", "|---|" + "--:|--:|" * len(steps_by_panel)]

    def add(name, measure, targets):
        cells = []
        for panel, steps in steps_by_panel.items():
            worst, target = max(measure(steps), default=None), targets.get(panel)
            figure = "" if worst is None else f"{worst:,.0f}"
            missed = figure and target and round(worst) > target
            cells += [f"**{figure}**" if missed else figure, f"{target:,}" if target else ""]
        if any(cells[::2]):
            rows.append(f"| {name} | {' | '.join(cells)} |")

    for name, targets in TARGETS_MS.items():
        add(name, lambda steps, name=name: _last_pixels(steps, name), targets)
    heard = dict.fromkeys(steps_by_panel, HEARD_MS)
    add(f"The first sign of a press that takes over {SLOW_MS}", _first_signs, heard)
    add("From power-on to `code.py`", _leads, {})
    add("Loading ahead, once the title shows", _loadings_ahead, {})
    return "\n".join(rows)


def _last_pixels(steps, name):
    return [step.answer.last_ms for step in steps if step.name == name]


def _first_signs(steps):
    slow = [step for step in steps if step.answer.last_ms > SLOW_MS and step.key not in _NO_PRESS]
    return [step.answer.first_ms for step in slow]


def _leads(steps):
    return [step.answer.lead_ms for step in steps if step.name == START]


def _loadings_ahead(steps):
    """A press that comes at once waits for this too."""
    return [_work_after_the_last_pixel(step.answer) for step in steps if step.name == START]


def _work_after_the_last_pixel(answer):
    lengths = (end_ms - max(start_ms, answer.last_ms) for start_ms, end_ms in answer.frames)
    return sum(ms for ms in lengths if ms > _IDLE_FRAME_MS)


def erasing_frames(steps):
    """The length of each frame of play in which flash was erased."""
    return [
        end_ms - start_ms
        for step in steps
        for start_ms, end_ms in step.answer.frames
        for write in step.answer.writes
        if not write["bytes"] and start_ms <= write["ms"] <= end_ms and step.key not in _STARTS
    ]
