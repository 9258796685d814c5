"""The test that a shrinking input must keep failing, with all that it has seen on the way."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from attrs import evolve

from ..errors import BanryeError
from ..problem.case import Case
from ..problem.oracle import Care, Failure
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..programs.program import Program
from ..reduce import OutOfTime, size
from .ahead import Ahead, running_ahead
from .events import Listener, Settings, Shrinking
from .finder import HANG_SECONDS

LONGEST_REDUCED = 1_000_000  # Characters.


def is_smaller(text: str, other: str) -> bool:
    """The full order is slow to work out for a long input, of which the length tells enough."""
    if max(len(text), len(other)) > LONGEST_REDUCED:
        return len(text) < len(other)
    return size(text) < size(other)


def care_for(found: Failure, settings: Settings, slowest: float) -> Care:
    """A candidate that hangs gets little time. `slowest` is that of the search's small inputs."""
    if found.verdict != Verdict.TIME_LIMIT:
        slowest = max(slowest, found.seconds)
    # Memory and output grow over time, so a short run would not show them.
    is_gradual = found.verdict in (Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)
    is_unhurried = is_gradual or settings.shrink_budget == math.inf
    return Care(
        warm=not settings.cold,
        seconds=None if is_unhurried else HANG_SECONDS + 2 * slowest,
        wait=0 if found.expected is None else None,
    )


class Trial:
    """It keeps the smallest failure so far, so that an interruption loses nothing."""

    def __init__(
        self,
        task: Task,
        solver: Solver,
        found: Failure,
        care: Care,
        seconds: float,
        listen: Listener,
    ) -> None:
        self.task, self.best = task, found
        self.deadline = time.monotonic() + seconds
        self.smallest: dict[object, Failure] = {}  # Of each signature that has turned up.
        self.depth = 0  # How many candidates may be announced ahead of their turn.
        self._solver, self._care, self._listen = solver, care, listen

    def drop_short_cuts_that_hide(self, found: Failure) -> None:
        if not found.broke_a_limit and not self.failure(found.case):
            self._care = evolve(self._care, warm=False)

    @contextmanager
    def on_every_core(self, jobs: int) -> Iterator[None]:
        """Warm runs are too short to gain from it, and a broken limit needs a quiet machine."""
        solver = self._solver
        is_fresh = isinstance(solver, Program) and not (self._care.warm and solver.can_run_warm)
        if not is_fresh or jobs == 1 or self.best.broke_a_limit or self.best.is_dialogue:
            yield
            return
        with running_ahead(solver, jobs) as self._solver:
            self.depth = jobs
            yield

    def expect(self, case: Case | None) -> None:
        if case and isinstance(self._solver, Ahead):
            care = self._care
            self._solver.expect(case.text, case.setup, fresh=not care.warm, seconds=care.seconds)

    def failure(self, case: Case | None) -> Failure | None:
        """How the case fails, if it does so in a way that its origin lets count."""
        if time.monotonic() > self.deadline:
            raise OutOfTime
        domain = self.task.domain
        with suppress(BanryeError):
            judgement = case and self.task.oracle.judge(self._solver, case, self._care)
            if case and isinstance(judgement, Failure):
                if case.origin.objection(domain, judgement):
                    return None
                # Where no rules are known, an edit that fails in a new way has likely broken one.
                if case.origin.rules(domain).known and not judgement.broke_a_limit:
                    known = self.smallest.setdefault(judgement.signature, judgement)
                    if len(judgement.input) < len(known.input):
                        self.smallest[judgement.signature] = judgement
                return judgement
        return None

    def keep(self, failure: Failure) -> None:
        if is_smaller(failure.input, self.best.input):
            self.best = failure
            self._listen(Shrinking(len(failure.input)))
