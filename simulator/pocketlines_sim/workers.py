"""Long work: a progress bar, and spreading tasks over the computer's cores."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


def with_progress(items: Iterable[Result], total: int, unit: str) -> Iterator[Result]:
    """The same items, with a bar on standard error if that is a terminal."""
    from tqdm import tqdm  # which is slow to import, and most commands show no bar

    yield from tqdm(items, total=total, unit=unit, leave=False, disable=None)


def spread(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None, unit: str
) -> Generator[Result, None, None]:
    """The result of each task, in order, from `jobs` processes or else one for each core."""
    processes = min(jobs or multiprocessing.cpu_count(), len(tasks))
    results: Iterator[Result] = map(work, tasks)
    with ExitStack() as stack:
        if processes > 1:
            # Ctrl+C reaches every process. Only this one should answer, by ending the others.
            pool = multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN))
            results = stack.enter_context(pool).imap(work, tasks)
        yield from with_progress(results, len(tasks), unit)
