"""Spreading games over the computer's cores, with a progress bar."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack
from typing import TypeVar

from tqdm import tqdm

Task = TypeVar("Task")
Result = TypeVar("Result")


def spread(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None, unit: str
) -> Generator[Result, None, None]:
    """The result of each task, in order, from `jobs` processes or else one for each core.

    The bar is drawn on standard error, if that is a terminal.
    """
    processes = min(jobs or multiprocessing.cpu_count(), len(tasks))
    results: Iterator[Result] = map(work, tasks)
    with ExitStack() as stack:
        if processes > 1:
            # Ctrl+C reaches every process. Only this one should answer, by ending the others.
            pool = multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN))
            results = stack.enter_context(pool).imap(work, tasks)
        yield from tqdm(results, total=len(tasks), unit=unit, leave=False, disable=None)
