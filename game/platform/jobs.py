"""Long work, done on one other thread so that the window never stalls."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from threading import Event
from typing import Any, Generic, TypeVar

from game.platform.memory import release_freed_memory

T = TypeVar("T")
Report = Callable[[float], None]


class Job(Generic[T]):
    def __init__(self, pool: ThreadPoolExecutor, work: Callable[[Report], T], may_run: Event) -> None:
        self._may_run = may_run
        self.progress = 0.0
        self.cancelled = False
        self.future: Future[T] = pool.submit(self._run, work)

    @property
    def result(self) -> T | None:
        return self.future.result() if self.future.done() and not self.cancelled else None

    def cancel(self) -> None:
        self.cancelled = True
        self.future.cancel()

    def _run(self, work: Callable[[Report], T]) -> T:
        self._report(0)
        # This thread has a heap of its own, so it cannot reuse what drawing has freed, nor drawing what it frees.
        release_freed_memory()
        result = work(self._report)
        release_freed_memory()
        return result

    def _report(self, progress: float) -> None:
        self._may_run.wait()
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
        self._may_run = Event()
        self._may_run.set()

    def start(self, work: Callable[[Report], T]) -> Job[T]:
        """`work` reports its progress from 0 to 1, and is stopped at a report once it is cancelled."""
        job = Job(self._pool, work, self._may_run)
        self._open.append(job)
        return job

    def hold(self, held: bool) -> None:
        """While a player waits for a picture, jobs neither start nor go past their next report."""
        if held:
            self._may_run.clear()
        else:
            self._may_run.set()

    def changed(self) -> bool:
        """Whether any job has run since this was last asked."""
        had = bool(self._open)
        self._open = [job for job in self._open if not job.future.done()]
        return had

    def wait(self) -> None:
        self.hold(False)
        wait([job.future for job in self._open if not job.future.cancelled()])

    def close(self) -> None:
        for job in self._open:
            job.cancel()
        self.hold(False)
        self._pool.shutdown(wait=False)
