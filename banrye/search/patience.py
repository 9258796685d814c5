"""How long a search waits for the reference, so that a slow one cannot use up the budget."""

import math
import time

from .trend import Trend

WASTED_SHARE = 0.3  # Of a search's time, which may go to answers that never come.
# A quick look lasts so many times as long as a usual answer.
QUICK_LOOK, SHORTEST_LOOK = 4, 0.01
LAST_LOOK = 0.2  # Seconds, however near the deadline is.
# A reference that has so far needed less than the first gets the second, at the limits.
QUICK, LONGEST_WAIT = 0.6, 3
MOST_DECLINED = 8  # In a row. If nothing else gets answered, there is no time to save.
HOPELESS = 4  # Times the length of an input that was too slow.


class Patience:
    """One slow input rules out no other of its size: those get a quick look, as time allows."""

    def __init__(self, seconds: float) -> None:
        self._full, self._start, self._wasted = seconds, time.monotonic(), 0.0
        self._shortest_slow, self._longest_answered = math.inf, 0
        self._answers, self._answer_seconds, self._declined = 0, 0.0, 0

    def seconds(self, text: str, deadline: float = math.inf) -> float:
        """At 0, the reference is not to be asked. One that has answered gets no overtime."""
        left = max(LAST_LOOK, deadline - time.monotonic()) if self._answers else math.inf
        return min(left, self._seconds(text))

    def _seconds(self, text: str) -> float:
        if len(text) > HOPELESS * max(self._shortest_slow, self._longest_answered):
            return 0
        spare = WASTED_SHARE * (time.monotonic() - self._start) - self._wasted
        if not self._wasted or spare >= self._full:
            return self._full
        if spare <= 0 and self._declined < MOST_DECLINED and len(text) >= self._shortest_slow:
            self._declined += 1
            return 0
        self._declined = 0
        usual = self._answer_seconds / max(1, self._answers)
        return min(self._full, max(SHORTEST_LOOK, QUICK_LOOK * usual))

    def record(self, text: str, seconds: float, *, answered: bool) -> None:
        if answered:
            self._answers, self._declined = self._answers + 1, 0
            self._answer_seconds += seconds
            self._longest_answered = max(self._longest_answered, len(text))
        else:
            self._wasted += seconds
            self._shortest_slow = min(self._shortest_slow, len(text))


class PatienceOnTheWayUp(Patience):
    """For inputs that grow to the limits, where an accepted program may need its whole time."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self._trend, self._last = Trend(), math.inf

    def record(self, text: str, seconds: float, *, answered: bool) -> None:
        super().record(text, seconds, answered=answered)
        if answered:
            self._trend.add(len(text), seconds)
            self._last = seconds if len(text) >= self._longest_answered else self._last

    def _seconds(self, text: str) -> float:
        if self._trend.feared(len(text)) > LONGEST_WAIT:
            self._shortest_slow = min(self._shortest_slow, len(text))
        if self._shortest_slow == math.inf and self._last < math.inf:
            is_known = len(text) < 2 * self._longest_answered
            return LONGEST_WAIT if is_known or self._last < QUICK else self._full
        is_feared = self._shortest_slow <= len(text) and not self._wasted
        return 0 if is_feared else super()._seconds(text)
