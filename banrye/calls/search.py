"""Drawing calls until the two functions differ, and shrinking that call."""

import math
import time
from collections.abc import Callable
from itertools import count

from attrs import define, field
from hypothesis import reject
from hypothesis import strategies as st
from hypothesis.errors import Flaky, Unsatisfiable

from ..errors import BanryeError
from ..problem.batch import Enough, Fails, run_batch
from ..problem.solver import Verdict
from ..programs.in_process import FUNCTION_SECONDS
from ..search.events import Settings
from .call import Call
from .pair import Mismatch, Pair, Unanswered

LONG_BATCH = 2_000  # Hypothesis remembers a whole batch, so a long hunt takes many.
BATCH_SEEDS = 2**64  # So far apart that no two searches share a batch.
# Once something has hung, later calls get a short limit, or each would cost the long one.
SHORT_SECONDS, SLOWDOWN = 0.25, 10


def visit_calls(
    calls: st.SearchStrategy[Call], seed: int, most: int, visit: Callable[[Call], None]
) -> None:
    try:
        run_batch(calls, seed, most, visit)
    except (Flaky, Unsatisfiable):
        return  # The visitor has seen every call, so it knows about either.
    except BanryeError:
        raise
    except Exception as error:
        raise BanryeError(f"a strategy failed: {type(error).__name__}: {error}") from error


@define
class Search:
    """One search, which owns the counts of what it tried."""

    pair: Pair
    settings: Settings
    answered: int = 0
    skipped: int = 0  # The reference raised or hung, and not by `assume`.
    first_skipped: Unanswered | None = None
    out_of_time: bool = False
    _failures: list[Mismatch] = field(factory=list)  # The first, and the latest.
    _reference_seconds: float = FUNCTION_SECONDS
    _deadline: float = math.inf

    def run(self, calls: st.SearchStrategy[Call]) -> Mismatch | None:
        self._deadline = time.monotonic() + (self.settings.budget or math.inf)
        size = self.settings.new_cases or LONG_BATCH
        for batch in count():
            before = self.answered
            visit_calls(calls, self.settings.seed + batch * BATCH_SEEDS, size, self._visit)
            if self._failures:
                return self._confirmed()
            exhausted = self.answered - before < size
            if exhausted or self.settings.new_cases:
                break
        return None

    def _visit(self, call: Call) -> None:
        if time.monotonic() > self._deadline:
            self.out_of_time = True
            raise Enough
        if failure := self._shrinking(call) if self._failures else self._looking(call):
            self._failures[1:] = [failure]
            raise Fails

    def _looking(self, call: Call) -> Mismatch | None:
        outcome = self.pair.judge(call, reference_seconds=self._reference_seconds)
        if isinstance(outcome, Unanswered):
            if not outcome.on_purpose:
                self.skipped += 1
                self.first_skipped = self.first_skipped or outcome
            if outcome.timed_out:
                self._reference_seconds = SHORT_SECONDS
            reject()
        self.answered += 1
        if outcome:
            self._failures = [outcome]
            self._deadline = time.monotonic() + self.settings.shrink_budget
        return outcome

    def _shrinking(self, call: Call) -> Mismatch | None:
        """A timeout under the short limit counts only if the first failure was a timeout too."""
        first = self._failures[0]
        seconds = min(FUNCTION_SECONDS, SHORT_SECONDS + SLOWDOWN * first.seconds)
        outcome = self.pair.judge(call, seconds, seconds)
        if isinstance(outcome, Unanswered):
            reject()
        if outcome and outcome.verdict == Verdict.TIME_LIMIT != first.verdict:
            return None
        return outcome

    def _confirmed(self) -> Mismatch:
        first, least = self._failures
        if least.verdict != Verdict.TIME_LIMIT or least.text == first.text:
            return least
        outcome = self.pair.judge(least.call)
        return outcome if isinstance(outcome, Mismatch) else first
