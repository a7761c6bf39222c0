"""What is made of the chip's answers: the cuts to try, and the table of times."""

from types import SimpleNamespace

from chip import cuts, report
from chip.targets import PAUSE


def step(position=b"", name="", **answer):
    return SimpleNamespace(key="a", name=name, position=position, answer=SimpleNamespace(**answer))


def test_each_write_is_cut_half_way_and_an_erase_also_at_its_end():
    erase, program = {"address": 0, "bytes": None}, {"address": 2, "bytes": [1, 2]}
    idle = {"address": 256, "bytes": [0xFF]}
    sitting = [
        step(b"first", writes=[]),
        step(b"second", writes=[]),
        step(b"third", writes=[erase, program, idle]),
        step(writes=[{"address": 4096, "bytes": None}]),
    ]
    found = list(cuts.cuts_in(bytes(8192), sitting, [], battery=True))
    assert [cut.flash[:4].hex() for cut in found[:4]] == [
        "ff00ff00",
        "ffffffff",
        "ffff01ff",
        "ffff0102",
    ]
    assert found[1].flash[4096:] == bytes(4096)
    allowed = [set(cut.positions) for cut in found]
    assert allowed == [{b"second", b"third"}] * 3 + [{b"third"}] * 2


def test_the_table_has_the_worst_press_of_each_sort_and_marks_a_miss():
    pauses = [step(name=PAUSE, first_ms=30, last_ms=ms) for ms in (90, 150, 120)]
    slow = step(first_ms=101, last_ms=201)
    assert report.table({"hat": pauses, "oled": [*pauses, slow]}).splitlines()[2:] == [
        "| Pause | 150 | 200 | **150** | 100 |",
        "| The first sign of a press that takes over 200 |  | 100 | **101** | 100 |",
    ]
