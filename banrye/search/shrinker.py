"""Makes a confirmed failure as small as it can: Hypothesis first, then the reducer."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice, takewhile

from ..problem.errors import BanryeError, InputError
from ..problem.solver import Verdict
from ..problem.text import tidy
from . import inputs
from .events import Failure, Listener, Settings, Shrinking
from .judge import Judge, Skip
from .lookalike import Lookalike
from .reducer import OutOfTime, Reduction, reduce, size, walk

SAMPLES = 250  # Further inputs to draw, among which a better start may be.
MORE_SAMPLES = 1_000  # If the failure is too large to check by eye, and inputs are cheap.
READABLE_CELLS = 300
STARTS = 3
MAX_SAMPLE_LENGTH = 100_000
QUICK_VERDICTS = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
HANG_SECONDS = 0.2  # A candidate gets this long, plus twice the slowest run so far.
WALK_SECONDS = 0.008  # A random walk takes so many runs that they must be about this quick.


class Shrinker:
    """`best` is always the smallest failure so far, so that an interruption loses nothing."""

    def __init__(
        self, judge: Judge, failure: Failure, settings: Settings, listen: Listener
    ) -> None:
        self._judge, self._settings, self._listen = judge, settings, listen
        self._problem = judge.problem
        self._first = self._start = self.best = failure
        self._hang = HANG_SECONDS + 2 * judge.slowest
        self._least_passing: tuple[object, ...] | None = None
        self._deadline = time.monotonic() + settings.shrink_budget
        self._sampling = settings.shrink_budget / 5  # For drawing samples, and again for judging.
        self._large = size(failure.input)[0] > READABLE_CELLS
        self.complete = False
        self.lookalike: Lookalike | None = None

    @property
    def validated(self) -> bool:
        return bool(self._problem.read or self._problem.parts.validator)

    def is_simplest(self) -> bool:
        """Whether the solution passed on nothing smaller, though smaller inputs were looked for."""
        least = self._least_passing
        return self.complete and self.validated and (not least or least > size(self.best.input))

    def run(self, *, restart: bool) -> None:
        """With `restart`, other small failures are looked for, and the smallest are shrunk."""
        if not self.validated:
            stored = (tidy(case.text) for case in self._problem.parts.stored())
            examples = [text for text in stored if len(text) <= MAX_SAMPLE_LENGTH]
            self.lookalike = Lookalike([self.best.input, *examples, *self._samples])
        # A problem's own passes get out of the dead ends that several starts are for.
        wanted = 1 if self._problem.parts.passes else STARTS
        starts = [self.best]
        if restart:
            starts += islice(self._other_failures(), wanted - (not self._large))
        starts.sort(key=lambda failure: size(failure.input))
        with suppress(OutOfTime):
            for self._start in starts[:wanted]:
                self._reduce(self._start)
                self.complete = True

    def _reduce(self, start: Failure) -> None:
        self._keep(start)
        reduction = Reduction(start.input, self._valid, self._fails, self._deadline)
        if start.batch is not None:
            inputs.shrink_draw(self._problem, start.batch, start.input, reduction.offer)
        parts = self._problem.parts
        reduce(reduction, parts.passes)
        quick = start.verdict in QUICK_VERDICTS and self._judge.fastest < WALK_SECONDS
        if parts.step and quick and walk(reduction, parts.step):
            reduce(reduction, parts.passes)

    def _valid(self, text: str) -> bool:
        if self.lookalike:
            return self.lookalike.accepts(text)
        with suppress(InputError):
            return self._problem.canonical(text) == text
        return False

    def _fails(self, text: str) -> bool:
        failure = self._judged(text)
        if not failure or failure.verdict != self._start.verdict:
            return False
        self._keep(failure)
        return True

    def _judged(self, text: str) -> Failure | None:
        try:
            gradual = self._start.verdict in (Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)
            failure = self._judge(text, seconds=None if gradual else self._hang)
        except (Skip, BanryeError):
            return None
        if not failure and (not self._least_passing or size(text) < self._least_passing):
            self._least_passing = size(text)
        return failure

    def _keep(self, failure: Failure) -> None:
        if size(failure.input) < size(self.best.input):
            self.best = failure
            self._listen(Shrinking(len(failure.input)))

    def _drawn(self, count: int, longest: int) -> Iterator[str]:
        deadline = time.monotonic() + self._sampling
        with suppress(BanryeError):
            stream = inputs.seeded(self._problem, (self._settings.seed, "samples"))
            for text in islice(stream, count):
                if len(text) <= longest:
                    yield text
                if time.monotonic() > deadline:
                    return

    @cached_property
    def _samples(self) -> list[str]:
        """A generator's inputs, the shortest first."""
        texts = self._drawn(SAMPLES, max(MAX_SAMPLE_LENGTH, len(self._first.input)))
        return sorted(set(texts), key=lambda text: (len(text), text))

    def _other_failures(self) -> Iterator[Failure]:
        """A failure that is too large to check by eye may give way to one of another kind."""
        first, verdicts = self._first.input, [self._first.verdict]
        verdicts += QUICK_VERDICTS if self._large and not self._settings.prefer else ()
        if self._problem.parts.strategy is None:
            texts: Iterable[str] = [text for text in self._samples if len(text) <= 2 * len(first)]
        elif self._large:  # A strategy favours small inputs already, so any that fails will do.
            texts = self._drawn(MORE_SAMPLES, len(first) // 4)
        else:
            texts = self._drawn(SAMPLES, 2 * len(first))
        deadline, tried = time.monotonic() + self._sampling, {first}
        for text in takewhile(lambda _: time.monotonic() < deadline, texts):
            if (
                text not in tried
                and (failure := self._judged(text))
                and failure.verdict in verdicts
            ):
                tried.add(text)
                yield failure
