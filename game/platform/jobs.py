"""Long work, done on one other thread so that the window never stalls."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Report = Callable[[float], None]


class Job(Generic[T]):
    def __init__(self, pool: ThreadPoolExecutor, work: Callable[[Report], T]) -> None:
        self.progress = 0.0
        self.cancelled = False
        self.future: Future[T] = pool.submit(work, self._report)

    @property
    def result(self) -> T | None:
        return self.future.result() if self.future.done() and not self.cancelled else None

    def cancel(self) -> None:
        self.cancelled = True
        self.future.cancel()

    def _report(self, progress: float) -> None:
        if self.cancelled:
            raise CancelledError
        self.progress = progress


class Jobs:
    def __init__(self) -> None:
        # Each pygame call lets go of the interpreter, and would wait the usual 5 ms to get it back from a job.
        # On Windows a wait under 1 ms is a busy one.
        sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0001)
        self._pool = ThreadPoolExecutor(1)
        self._open: list[Job[Any]] = []

    def start(self, work: Callable[[Report], T]) -> Job[T]:
        """`work` reports its progress from 0 to 1, and is stopped at a report once it is cancelled."""
        job = Job(self._pool, work)
        self._open.append(job)
        return job

    def changed(self) -> bool:
        """Whether any job has run since this was last asked."""
        had = bool(self._open)
        self._open = [job for job in self._open if not job.future.done()]
        return had

    def wait(self) -> None:
        wait([job.future for job in self._open if not job.future.cancelled()])

    def close(self) -> None:
        for job in self._open:
            job.cancel()
        self._pool.shutdown(wait=False)
