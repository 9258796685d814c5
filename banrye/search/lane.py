"""One worker's share of a search: it judges new inputs up to its first failure."""

import time
from collections.abc import Callable, Iterable, Iterator

from attrs import evolve, field, frozen

from ..errors import BanryeError
from ..inputs.plans import Sizes, Whole
from ..problem.case import Case, Skip
from . import sources
from .events import Failure, Pass
from .limits.reach import Gauge
from .oracle import Judgement, Mode, Oracle
from .patience import Patience
from .seen import Seen, digest

# Short cuts can hide a failure, so some inputs are judged without any: the first, the tenth, the
# hundredth and so on, and each that is this many times as long as any that was checked before.
SPOT_CHECK_STEP = 10
# On the way from a broken limit to a graver failure, each run that breaks it again takes long.
# After a few, only smaller inputs than those are tried.
FEW_BROKEN_LIMITS, MOST_BROKEN_LIMITS = 10, 30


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
    oracle: Oracle
    mode: Mode
    format: Whole | None
    matters: Callable[[Failure], bool]  # Any other failure counts as a pass.
    spot_checks: SpotChecks | None = None
    seconds: float | None = None  # Replaces the solution's time limit.
    _gauge: Gauge = field(init=False)

    @_gauge.default
    def _new_gauge(self) -> Gauge:
        return Gauge(self.format)

    def steps(
        self, stream: Iterable[Case | Skip | None], seen: Seen, patience: Patience, deadline: float
    ) -> Iterator[tuple[Case | None, Step]]:
        repeats, unasked, broken = 0, Seen(), list[tuple[int, str]]()
        for case in stream:
            if time.monotonic() >= deadline or (repeats := repeats + 1) > sources.MAX_REPEATS:
                return
            if isinstance(case, Skip):
                yield None, Step(case)
            if not isinstance(case, Case) or (key := digest(case.text)) in seen:
                continue
            order = len(case.text), case.text
            if len(broken) >= FEW_BROKEN_LIMITS and order > min(broken):
                continue
            # An input that ran without the reference may come again, and be answered then.
            wait = patience.seconds(case.text)
            if not (seen if wait else unasked).add(key):
                continue
            repeats, start = 0, time.monotonic()
            step = self.step(case, wait)
            if wait and isinstance(passed := step.judgement, Pass) and self.oracle.task.references:
                waited = time.monotonic() - start - passed.seconds
                patience.record(case.text, waited, answered=passed.answered)
            elif wait and isinstance(step.judgement, Skip) and step.judgement.too_slow:
                patience.record(case.text, time.monotonic() - start, answered=False)
            yield case, step
            if step.broke_a_limit:
                broken.append(order)
            if isinstance(step.judgement, Failure) or len(broken) >= MOST_BROKEN_LIMITS:
                return

    def step(self, case: Case, patience: float | None = None) -> Step:
        is_due = self.spot_checks and self.spot_checks.is_due(case)
        mode = Mode.SPOT_CHECK if is_due else self.mode
        judgement = self.oracle.judge(case, mode, self.seconds, patience)
        step = Step(judgement, digest(case.text), len(case.text))
        if isinstance(judgement, Failure) and not self.matters(judgement):
            passed = Pass(seconds=judgement.seconds, is_typical=False)
            return evolve(step, judgement=passed, broke_a_limit=judgement.broke_a_limit)
        if isinstance(judgement, Pass):
            return evolve(step, sizes=self._gauge.sizes(case, answered=judgement.answered))
        return step
