"""A search's large inputs. They run one at a time, so that their times mean something."""

import math
import time
from collections.abc import Generator, Iterator

from attrs import evolve

from ..problem.case import Case
from .events import Hazard, Pass, Settings
from .lane import Lane, Step
from .limits.checks import seconds_to_build, smallest_hazard
from .limits.invention import Invention
from .oracle import Oracle
from .patience import Patience
from .seen import Seen

# They are few, since each costs as much as a thousand small ones.
# A search by count must be quick.
MOST, MOST_BY_COUNT = 120, 10
PATIENCE = 2  # Seconds, for the reference.


class LargeInputs:
    def __init__(self, oracle: Oracle, invention: Invention, settings: Settings) -> None:
        self._solver, self._invention = oracle.solver, invention
        self._patience = Patience(min(oracle.task.reference_seconds, PATIENCE))
        self._cases = self._drawn(MOST_BY_COUNT if settings.cases or settings.new_cases else MOST)
        self.hazard: Hazard | None = None  # The first that the sanitizers showed.

    def steps(self, lane: Lane, seen: Seen, deadline: float) -> Generator[Step, None, None]:
        """It goes on where the last call stopped."""

        def in_time() -> Iterator[Case | None]:
            """An input that has been drawn is run, since drawing it may have taken seconds."""
            for case in self._cases:
                yield case
                if time.monotonic() >= deadline:
                    return

        for case, step in lane.steps(in_time(), seen, self._patience, math.inf):
            passed = step.judgement
            if case and isinstance(passed, Pass):
                if not (passed.answered or self.hazard):
                    deadline += seconds_to_build(self._solver)  # No build is charged to the budget.
                    self.hazard = smallest_hazard(self._invention, self._solver, case)
                step = evolve(step, judgement=evolve(passed, is_typical=False))
            yield step

    def _drawn(self, left: int) -> Iterator[Case | None]:
        for case in self._invention.large():
            yield case
            if case and not (left := left - 1):
                return
