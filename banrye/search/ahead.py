"""Runs a program on the inputs that are likely to come next, on cores that would be idle.

Whoever asks gets the same outcomes in the same order, so the result does not depend on timing.
"""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from ..problem.case import PLAIN, Setup
from ..problem.solver import Outcome, Solver

_Request = tuple[str, Setup, bool, float | None]


class Ahead:
    """A solver that may be told what it will be asked."""

    def __init__(self, solver: Solver, pool: ThreadPoolExecutor, jobs: int) -> None:
        self.name, self.seconds = solver.name, solver.seconds
        self._solver, self._pool, self._most = solver, pool, jobs + 1
        self._started: dict[_Request, Future[Outcome]] = {}

    def prepare(self) -> None:
        self._solver.prepare()

    def expect(self, text: str, setup: Setup, *, fresh: bool, seconds: float | None) -> None:
        if (request := (text, setup, fresh, seconds)) in self._started:
            return
        if len(self._started) == self._most:  # The oldest guess was wrong.
            self._started.pop(next(iter(self._started))).cancel()
        run = self._solver.run
        self._started[request] = self._pool.submit(run, text, setup, fresh=fresh, seconds=seconds)

    def run(
        self, text: str, setup: Setup = PLAIN, *, fresh: bool = False, seconds: float | None = None
    ) -> Outcome:
        if started := self._started.pop((text, setup, fresh, seconds), None):
            return started.result()
        return self._solver.run(text, setup, fresh=fresh, seconds=seconds)


@contextmanager
def running_ahead(solver: Solver, jobs: int) -> Iterator[Ahead]:
    """The solver must be safe to run from several threads."""
    pool = ThreadPoolExecutor(jobs)
    try:
        yield Ahead(solver, pool, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
