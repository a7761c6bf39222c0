"""Long work: a progress bar, and spreading tasks over the computer's cores."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.pool import IMapIterator
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_WAIT_SECONDS = 0.2


def with_progress(items: Iterable[Result], total: int, unit: str) -> Iterator[Result]:
    """The same items, with a bar on standard error if that is a terminal."""
    from tqdm import tqdm  # which is slow to import, and most commands show no bar

    yield from tqdm(items, total=total, unit=unit, leave=False, disable=None)


def spread(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None, unit: str
) -> Generator[Result, None, None]:
    """The result of each task, in order, from `jobs` processes or else one for each core."""
    processes = min(jobs or multiprocessing.cpu_count(), len(tasks))
    if processes <= 1:
        yield from with_progress(map(work, tasks), len(tasks), unit)
        return
    with ExitStack() as stack:
        # Ctrl+C reaches every process. Only this one should answer, by ending the others.
        with _ctrl_c_put_off():
            pool = multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN))
            stack.enter_context(pool)
        results = pool.imap(work, tasks)
        yield from with_progress((_next(results) for _ in tasks), len(tasks), unit)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Until the body ends. A process forked in it can't be interrupted while it starts."""
    heard: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if heard:
        signal.raise_signal(signal.SIGINT)


def _next(results: "IMapIterator[Result]") -> Result:
    """Windows doesn't hear Ctrl+C during a wait, so each is short."""
    while True:
        with suppress(multiprocessing.TimeoutError):
            return results.next(_WAIT_SECONDS)
