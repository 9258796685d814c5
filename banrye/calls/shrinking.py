"""Making a failing call smaller: with Hypothesis, and then where Hypothesis gets stuck."""

import time
from itertools import count
from typing import NoReturn

from attrs import define, evolve
from hypothesis import reject

from ..problem.batch import Enough, Fails
from ..problem.solver import Verdict
from ..programs.in_process import FUNCTION_SECONDS
from .arguments import Draws
from .batches import BATCH_SEEDS, visit_calls
from .call import Call
from .pair import Mismatch, Outcome, Pair, Unanswered
from .sizes import weight

# Once something has hung, later calls get a short limit, or each would cost the long one.
SHORT_SECONDS, SLOWDOWN = 0.25, 10
FIRST_SHARE = 0.75  # Of the time. Hypothesis would use all of it on a long sequence.
FRESH_CALLS = 500  # So many calls with no simpler failure among them end the search for one.


@define
class Shrinker:
    pair: Pair
    first: Mismatch
    least: Mismatch
    seconds: float
    started: float

    def visit(self, call: Call) -> None:
        """Each failure that Hypothesis tries is smaller than the last."""
        if self._has_used(FIRST_SHARE):
            raise Enough
        outcome = self._judge(call)
        if isinstance(outcome, Unanswered):
            reject()
        if isinstance(outcome, Mismatch):
            self.keep(outcome)

    def keep(self, failure: Mismatch) -> NoReturn:
        """Hypothesis tells failures apart by the line that raises them, so there is only this."""
        self.least = failure
        raise Fails

    def finish(self, draws: Draws, seed: int) -> Mismatch:
        self._drop_steps()
        if self.least.verdict != Verdict.TIME_LIMIT:
            self._start_afresh(draws, seed)
        if self.least.verdict != Verdict.TIME_LIMIT or self.least is self.first:
            return self.least
        outcome = self.pair.judge(self.least.call)
        return outcome if isinstance(outcome, Mismatch) else self.first

    def _drop_steps(self) -> None:
        """Leave out runs of calls from a sequence, from long runs down to single calls."""
        span = len(self.least.call.then) // 2
        while span:
            before, at = self.least, 0
            while at < len(steps := self.least.call.then) and not self._has_used(1):
                shorter = evolve(self.least.call, then=steps[:at] + steps[at + span :])
                if isinstance(outcome := self._judge(shorter), Mismatch):
                    self.least = outcome
                else:
                    at += span
            if self.least is before:
                span //= 2

    def _start_afresh(self, draws: Draws, seed: int) -> None:
        """Draw until a simpler call fails, shrink that one, and go on while it helps.

        Hypothesis changes few choices at a time, so it gets stuck where values must move together.
        Editing the values would be quicker, but might give a call that the strategies rule out.
        """
        for attempt in count(1):
            best, calls = self.least, draws.below(self.least.call)
            if calls is None:
                return
            bound = weight(best.call)

            def visit(call: Call, bound: tuple[int, int] = bound) -> None:
                if self._has_used(FIRST_SHARE):
                    raise Enough
                if weight(call) < bound:
                    self.visit(call)

            visit_calls(calls, seed - attempt * BATCH_SEEDS, FRESH_CALLS, visit)
            if self.least is best:
                return

    def _judge(self, call: Call) -> Outcome | None:
        """A timeout under the short limit counts only if the first failure was a timeout too."""
        seconds = min(FUNCTION_SECONDS, SHORT_SECONDS + SLOWDOWN * self.first.seconds)
        outcome = self.pair.judge(call, seconds, seconds)
        timed_out = isinstance(outcome, Mismatch) and outcome.verdict == Verdict.TIME_LIMIT
        return None if timed_out and self.first.verdict != Verdict.TIME_LIMIT else outcome

    def _has_used(self, share: float) -> bool:
        return time.monotonic() > self.started + share * self.seconds
