"""Runs a source's cases one at a time, so that their times mean something."""

import math
import time
from collections.abc import Generator
from contextlib import suppress
from random import Random

from attrs import evolve

from ..judging.hazards import Hazard, hazard, sanitized
from ..problem.case import Case
from ..problem.oracle import Pass
from ..problem.solver import Solver
from ..problem.source import Attempts, Source
from ..problem.task import Task
from ..reduce import OutOfTime
from ..reduce.halving import halve
from .events import Settings
from .lane import Lane, Step, drawn_by
from .patience import PatienceOnTheWayUp
from .seen import Seen

# They are few, since each costs as much as a thousand small ones.
# A search by count must be quick.
MOST, MOST_BY_COUNT = 120, 10
LONGEST_WAIT = 2  # Seconds, for the reference.
HALVING_SECONDS = 3  # A warning is a side remark, and must not hold the result up.


class Solo:
    """A case that nothing answers is put to the sanitizers."""

    def __init__(self, task: Task, source: Source, settings: Settings) -> None:
        self._patience = PatienceOnTheWayUp(min(task.oracle.wait, LONGEST_WAIT))
        most = MOST if settings.is_timed else MOST_BY_COUNT
        self._attempts = _first(most, source.cases(task.rules, Random(settings.seed)))
        self.hazard: Hazard | None = None  # The first that the sanitizers showed.

    def steps(
        self, lane: Lane, seen: Seen, deadline: float, grace: float = math.inf
    ) -> Generator[Step, None, None]:
        """It goes on where the last call stopped. A draw may take `grace` seconds of overtime."""

        def in_time() -> Attempts:
            """An input that has been drawn is run, since drawing it may have taken seconds.

            So none is drawn unless there is time for it to take as long as the last.
            """
            start, planned = time.monotonic(), deadline
            for case in drawn_by(deadline + grace, self._attempts):
                yield case
                now = time.monotonic()
                if now + (now - start) - (deadline - planned) >= deadline:
                    return
                start, planned = now, deadline

        for case, step in lane.steps(in_time(), seen, self._patience, math.inf):
            passed = step.judgement
            if case and isinstance(passed, Pass):
                if not (passed.answered or self.hazard):
                    start = time.monotonic()
                    sanitized(lane.solver)
                    deadline += time.monotonic() - start  # No build is charged to the budget.
                    self.hazard = _smallest_hazard(lane.task, lane.solver, case)
                step = evolve(step, judgement=evolve(passed, is_typical=False))
            yield step


def _first(count: int, attempts: Attempts) -> Attempts:
    for attempt in attempts:
        yield attempt
        count -= isinstance(attempt, Case)
        if not count:
            return


def _smallest_hazard(task: Task, solver: Solver, case: Case) -> Hazard | None:
    if not (first := hazard(solver, case)):
        return None
    found, deadline = [first], time.monotonic() + HALVING_SECONDS

    def fails(other: Case) -> bool:
        if time.monotonic() > deadline:
            raise OutOfTime
        again = hazard(solver, other)
        if not again or again.line != first.line:
            return False
        found.append(again)
        return True

    with suppress(OutOfTime):
        halve(task.domain, case, fails)
    return min(found, key=lambda one: len(one.input))
