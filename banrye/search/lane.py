"""One worker's share of a search: it judges new inputs up to its first failure."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import copy_context

from attrs import evolve, field, frozen

from ..errors import BanryeError
from ..inputs.plans import DEADLINE, Sizes
from ..problem.case import Case
from ..problem.oracle import Care, Failure, Judgement, Pass
from ..problem.skip import Skip
from ..problem.solver import Solver
from ..problem.source import MAX_REPEATS, Attempts, Learner
from ..problem.task import Task
from .patience import Patience
from .reach import Gauge
from .seen import Seen, digest
from .trend import Trend

# Short cuts can hide a failure, so some inputs are judged without any: the first, the tenth, the
# hundredth and so on, and each that is this many times as long as any that was checked before.
SPOT_CHECK_STEP = 10
# On the way from a broken limit to a graver failure, each run that breaks it again takes long.
# After a few, only smaller inputs than those are tried.
FEW_BROKEN_LIMITS, MOST_BROKEN_LIMITS = 10, 30
LOOK_SHARE = 0.2  # Of the time limit.


@frozen
class Step:
    """What a worker sends back: it keeps the text of an input that passed."""

    judgement: Judgement | BanryeError
    key: int = 0
    length: int = 0
    sizes: Sizes = field(factory=dict)
    broke_a_limit: bool = False  # It counts as a pass, since a failure as grave is known.


class SpotChecks:
    def __init__(self) -> None:
        self._count, self._next, self._longest = 0, 1, 0

    def is_due(self, case: Case) -> bool:
        self._count += 1
        if self._count < self._next and len(case.text) < SPOT_CHECK_STEP * self._longest:
            return False
        if self._count >= self._next:
            self._next *= SPOT_CHECK_STEP
        self._longest = max(self._longest, len(case.text), 1)
        return True


@frozen(kw_only=True)
class Lane:
    task: Task
    solver: Solver
    care: Care
    matters: Callable[[Failure], bool]  # Any other failure counts as a pass.
    spot_checks: SpotChecks | None = None
    learners: Sequence[Learner] = ()
    _trend: Trend = field(init=False, factory=Trend)
    _gauge: Gauge = field(init=False, factory=Gauge)

    def steps(
        self, attempts: Attempts, seen: Seen, patience: Patience, deadline: float
    ) -> Iterator[tuple[Case | None, Step]]:
        repeats, unasked, broken = 0, Seen(), list[tuple[int, str]]()
        for case in drawn_by(deadline, attempts):
            repeats += 1
            if time.monotonic() >= deadline or repeats > MAX_REPEATS:
                return
            if isinstance(case, Skip):
                yield None, Step(case)
            if not isinstance(case, Case) or (key := digest(case.text)) in seen:
                continue
            order = len(case.text), case.text
            if len(broken) >= FEW_BROKEN_LIMITS and order > min(broken):
                continue
            # An input that ran without the reference may come again, and be answered then.
            wait = patience.seconds(case.text, deadline)
            if not (seen if wait else unasked).add(key):
                continue
            repeats, start = 0, time.monotonic()
            step = self.step(case, wait)
            if wait and self.task.oracle.references:
                _record_wait(patience, case, step, time.monotonic() - start)
            yield case, step
            if step.broke_a_limit:
                broken.append(order)
            if isinstance(step.judgement, Failure) or len(broken) >= MOST_BROKEN_LIMITS:
                return

    def step(self, case: Case, wait: float | None = None) -> Step:
        is_due = self.spot_checks and self.spot_checks.is_due(case)
        care = Care(warm=self.care.warm and not is_due, seconds=self._seconds(case), wait=wait)
        judgement = self.task.oracle.judge(self.solver, case, care)
        key, length = digest(case.text), len(case.text)
        if isinstance(judgement, Failure) and not self.matters(judgement):
            passed = Pass(seconds=judgement.seconds, is_typical=False)
            return Step(passed, key, length, broke_a_limit=judgement.broke_a_limit)
        if isinstance(judgement, Pass):
            if case.origin.draft:
                self._trend.add(length, judgement.seconds)
            for learner in self.learners:
                learner.observe(case, judgement)
            sizes = self._gauge.sizes(self.task.domain, case, answered=judgement.answered)
            kept = evolve(judgement, output="", is_typical=not case.origin.draft)
            return Step(kept, key, length, sizes)
        return Step(judgement, key, length)

    def _seconds(self, case: Case) -> float | None:
        """A suspect is run again under its full limit, so one that is seen coming is cut short.

        A package's limit is settled only by a run that reaches it.
        """
        if self.care.seconds or not case.origin.draft or self.task.limits.timing:
            return self.care.seconds
        limit = self.solver.seconds
        return LOOK_SHARE * limit if self._trend.feared(len(case.text)) > limit else None


def drawn_by(deadline: float, attempts: Attempts) -> Attempts:
    """A large input that is still being drawn at the deadline is given up."""
    context = copy_context()
    context.run(DEADLINE.set, deadline)
    while not isinstance(attempt := context.run(next, attempts, False), bool):
        yield attempt


def _record_wait(patience: Patience, case: Case, step: Step, seconds: float) -> None:
    judgement = step.judgement
    if isinstance(judgement, Pass):
        patience.record(case.text, seconds - judgement.seconds, answered=judgement.answered)
    elif isinstance(judgement, Skip) and judgement.too_slow:
        patience.record(case.text, seconds, answered=False)
