"""Looks for other failures from which shrinking may end smaller."""

import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, takewhile

from ..problem.case import Case
from ..problem.oracle import Failure
from ..reduce import size
from ..reduce.foresight import announced
from ..reduce.grids import GLANCE_CELLS
from ..sources.drawn import Drawn
from ..sources.own import examples, own_sources
from .events import Settings
from .trial import Trial

SAMPLES = 250  # Further inputs to draw, among which a better start may be.
# If the failure is large, and no process is needed to make an input. With fewer, a large crash
# stays where a small wrong answer exists, as with the ramps post.
MORE_SAMPLES = 3_000
LONGEST_EXAMPLE = 100_000  # Characters.
READABLE_CELLS = 300  # A larger failure may give way to a smaller one with another verdict.
# Failures of up to this many times the size of the result are shrunk too, as they may end smaller.
MAX_RESTARTS, RESTART_FACTOR = 2, 2
# A result of so few and such low numbers has too little to lose to be worth another start.
PLAIN_CELLS, PLAIN_WEIGHT = 4, 9
HEAVIER = 100  # Times the weight of such a short result, which another start may have.
SAMPLING_SHARE = 0.2  # Of the budget: for drawing samples, and again for judging them.


class Starts:
    def __init__(self, trial: Trial, found: Failure, settings: Settings) -> None:
        self._trial, self._found, self._settings = trial, found, settings
        self._sources = own_sources(trial.task.domain)

    def __iter__(self) -> Iterator[Failure]:
        """The failure or a much smaller one, and then others of about the size of its result."""
        found = self._found
        if found.case.origin.draft:  # Small inputs have had their turn.
            yield found
            return
        if size(found.input).cells > READABLE_CELLS:
            found = next(self._much_smaller(found), found)
        yield found
        best = size(self._trial.best.input)
        if best.cells <= PLAIN_CELLS and best.weight <= PLAIN_WEIGHT:
            return
        # Shrinking a large failure again would take long, so it must be ahead from the start.
        most = RESTART_FACTOR * best.cells if best.cells <= GLANCE_CELLS else best.cells - 1
        cases: Iterable[Case] = takewhile(lambda c: size(c.text).cells <= most, self._samples)
        if best.cells <= PLAIN_CELLS:  # A brute force may take long over a few large numbers.
            cases = (case for case in cases if size(case.text).weight <= HEAVIER * best.weight)
        others = self._failures(cases)
        alike = (f for f in others if f.kind == found.kind and f.input != found.input)
        yield from islice(alike, MAX_RESTARTS)

    def usual_texts(self) -> list[str]:
        """Valid inputs, from which a format can be inferred where none is declared."""
        given = (c for c in self._trial.task.domain.given_cases() if isinstance(c, Case))
        return [c.text for c in (*given, *self._samples) if len(c.text) <= LONGEST_EXAMPLE]

    def _much_smaller(self, found: Failure) -> Iterator[Failure]:
        is_cheap = any(isinstance(source, Drawn) for source in self._sources)
        cases = self._draws(MORE_SAMPLES) if is_cheap else self._samples
        for other in self._failures(c for c in cases if len(c.text) <= len(found.input) // 4):
            is_telling = not (other.broke_a_limit or other.spacing_only)
            if other.kind == found.kind or (is_telling and not self._settings.prefer):
                yield other

    @cached_property
    def _samples(self) -> list[Case]:
        """New inputs, the shortest first."""
        longest = max(LONGEST_EXAMPLE, len(self._found.input))
        cases = {case for case in self._draws(SAMPLES) if len(case.text) <= longest}
        return sorted(cases, key=lambda case: (len(case.text), case.text))

    def _draws(self, count: int) -> Iterator[Case]:
        stream = examples(self._trial.task.domain, (self._settings.seed, "samples"))
        return self._for_a_while(islice(stream, count if self._sources else 0))

    def _failures(self, cases: Iterable[Case]) -> Iterator[Failure]:
        upcoming = announced(self._for_a_while(cases), self._trial.depth, self._trial.expect)
        return filter(None, map(self._trial.failure, upcoming))

    def _for_a_while(self, cases: Iterable[Case]) -> Iterator[Case]:
        seconds = SAMPLING_SHARE * self._settings.shrink_budget
        deadline = min(time.monotonic() + seconds, self._trial.deadline)
        return takewhile(lambda _: time.monotonic() < deadline, cases)
