"""Drawing calls until the two functions differ, and shrinking that call."""

import math
import time
from collections.abc import Callable
from itertools import count

from attrs import define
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
    _first: Mismatch | None = None
    _least: Mismatch | None = None  # Each failure that Hypothesis tries is smaller than the last.
    _reference_seconds: float = FUNCTION_SECONDS
    _deadline: float = math.inf

    def run(self, calls: st.SearchStrategy[Call]) -> Mismatch | None:
        self._deadline = time.monotonic() + (self.settings.budget or math.inf)
        size = self.settings.new_cases or LONG_BATCH
        for batch in count():
            before = self.answered
            visit_calls(calls, self.settings.seed + batch * BATCH_SEEDS, size, self._visit)
            if self._first and self._least:
                return self._confirmed(self._first, self._least)
            exhausted = self.answered - before < size
            if exhausted or self.settings.new_cases:
                break
        return None

    def _visit(self, call: Call) -> None:
        if time.monotonic() > self._deadline:
            self.out_of_time = True
            raise Enough
        failure = self._shrinking(call, self._first) if self._first else self._looking(call)
        if failure:
            self._least = failure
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
            self._first = outcome
            self._deadline = time.monotonic() + self.settings.shrink_budget
        return outcome

    def _shrinking(self, call: Call, first: Mismatch) -> Mismatch | None:
        """A timeout under the short limit counts only if the first failure was a timeout too."""
        seconds = min(FUNCTION_SECONDS, SHORT_SECONDS + SLOWDOWN * first.seconds)
        outcome = self.pair.judge(call, seconds, seconds)
        if isinstance(outcome, Unanswered):
            reject()
        timed_out = outcome and outcome.verdict == Verdict.TIME_LIMIT
        return None if timed_out and first.verdict != Verdict.TIME_LIMIT else outcome

    def _confirmed(self, first: Mismatch, least: Mismatch) -> Mismatch:
        if least.verdict != Verdict.TIME_LIMIT or least.text == first.text:
            return least
        outcome = self.pair.judge(least.call)
        return outcome if isinstance(outcome, Mismatch) else first
