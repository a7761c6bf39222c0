"""A review as `review` gives it: for scripts, and for people. Each game's kit finds the marks."""

import textwrap
from collections.abc import Iterator

from pocketlines_sim.games.kit import Mark, Review
from pocketlines_sim.games.playing import after
from pocketlines_sim.records import Record

_WIDTH = 78
_GUTTER = 6


def as_data(record: Record, review: Review) -> dict[str, object]:
    end = record.end()
    return {
        "game": end.NAME,
        "score": end.score,
        "over": end.over,
        "marks": [_mark_data(record, mark) for mark in review.marks],
        "summary": review.summary,
    }


def as_text(record: Record, review: Review) -> Iterator[str]:
    end = record.end()
    yield f"{record.kit.title}, seed {end.seed}: {end.score}{'' if end.over else ' so far'}"
    if review.marks and record.kit.diagram_key:
        yield f"Key: {record.kit.diagram_key}"
    for mark in review.marks:
        yield from ("", f"Move {mark.number}: {mark.cause}", "")
        yield from _both_boards(record, mark)
        yield ""
        yield from _wrapped(mark.reason)
        if mark.line:
            yield "Line: " + " ".join(map(record.kit.notation.move_name, mark.line))
    yield ""
    yield from _wrapped(review.summary)


def _mark_data(record: Record, mark: Mark) -> dict[str, object]:
    notation = record.kit.notation
    game = after(record.start, record.moves[: mark.number - 1])
    data: dict[str, object] = {
        "number": mark.number,
        "played": notation.move_name(mark.played),
        "better": notation.move_name(mark.better),
        "cause": mark.cause,
        "reason": mark.reason,
        **dict(notation.position_keys(game)),
    }
    if mark.line:
        data.update(line=[notation.move_name(move) for move in mark.line], gain=mark.gain)
    return data


def _both_boards(record: Record, mark: Mark) -> Iterator[str]:
    kit = record.kit
    game = after(record.start, record.moves[: mark.number - 1])
    played, better = (
        [f"{label} {kit.notation.move_name(move)}", *kit.diagram(game, move)]
        for label, move in (("Played", mark.played), ("Better", mark.better))
    )
    width = max(map(len, played)) + _GUTTER
    for left, right in zip(played, better, strict=True):
        yield f"{left:{width}}{right}".rstrip()


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, break_on_hyphens=False)  # a move has a hyphen
