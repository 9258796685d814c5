"""Makes a confirmed failure as small as it can: Hypothesis first, then the reducer."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice, takewhile

from attrs import evolve, frozen

from ..problem.case import Case, Skip
from ..problem.drawn import Drawn
from ..problem.errors import BanryeError, ProblemError
from ..problem.solver import Verdict
from . import sources
from .confirm import confirm
from .events import Confirming, Failure, Listener, Settings, Shrinking
from .lookalike import Lookalike
from .oracle import Answer, Mode, Oracle, answer
from .reducer import OutOfTime, Reduction, reduce, size, walk

SAMPLES = 250  # Further inputs to draw, among which a better start may be.
MORE_SAMPLES = 1_000  # If the failure is too large to check by eye, and inputs are cheap.
READABLE_CELLS = 300
STARTS = 3
MAX_SAMPLE_LENGTH = 100_000
QUICK_VERDICTS = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
HANG_SECONDS = 0.2  # A candidate gets this long, plus twice the slowest run so far.
WALK_SECONDS = 0.008  # A random walk takes so many runs that they must be about this quick.


@frozen
class Shrunk:
    failure: Failure  # It has been confirmed.
    notes: tuple[str, ...] = ()
    interrupted: bool = False


def shrunk(
    oracle: Oracle,
    found: Failure,
    settings: Settings,
    listen: Listener,
    *,
    slowest: float,
    restart: bool,
) -> Shrunk:
    """With `restart`, other small failures are looked for, and the smallest are shrunk."""
    if obstacle := _obstacle(oracle, found):
        return Shrunk(found, (f"It was not shrunk, since {obstacle}.",))
    mode = Mode.COLD if settings.cold else Mode.WARM
    shrinker = _Shrinker(oracle, found, settings, listen, mode, slowest)
    notes, interrupted = [], False
    try:
        if not shrinker.run(restart=restart):
            notes.append(
                f"Shrinking stopped early, after {settings.shrink_budget:g} s: see --shrink-budget."
            )
    except KeyboardInterrupt:
        notes.append("Shrinking was interrupted, so a smaller input may exist.")
        interrupted = True
    best = shrinker.best
    if shrinker.lookalike and best.author:  # An official case needs no such warning.
        notes.append(shrinker.lookalike.caveat())
    if best is found or (interrupted and best.verdict not in QUICK_VERDICTS):
        return Shrunk(found, tuple(notes), interrupted)
    listen(Confirming(best.verdict))
    try:
        final = confirm(oracle, best)
    except ProblemError as error:
        if found.author:
            raise
        # An official case stands on its own answer, whatever goes wrong on other inputs.
        note = f"It was not shrunk, since {str(error).splitlines()[0].rstrip(':.')}."
        return Shrunk(found, (note,), interrupted)
    if isinstance(final, Failure):
        if final.verdict != found.verdict:
            notes.append(f"It also gets {found.verdict}, on a larger input.")
        return Shrunk(final, tuple(notes), interrupted)
    if best.warm and best.verdict != Verdict.TIME_LIMIT and not interrupted:
        again = shrunk(
            oracle, found, evolve(settings, cold=True), listen, slowest=slowest, restart=restart
        )
        note = "A warm run and a fresh one disagreed, so shrinking ran fresh."
        return evolve(again, notes=(note, *again.notes))
    return Shrunk(found, (*notes, "No smaller input failed under the full limits."), interrupted)


def _obstacle(oracle: Oracle, found: Failure) -> str | None:
    """Why the answers to smaller inputs could not be trusted, if an official case was found."""
    if found.author:
        return None
    if not oracle.task.references:
        return "the problem has no reference to answer smaller inputs"
    with suppress(BanryeError):
        own = answer(oracle.task, evolve(found.case, answer=None))
        if isinstance(own, Answer) and oracle.matches(found.case, found.expected, own.text):
            if oracle.matches(found.case, own.text, found.expected):
                return None
            return "the checker needs an answer file that no reference prints"
    return "the reference does not give this case's official answer"


class _Shrinker:
    """`best` is always the smallest failure so far, so that an interruption loses nothing."""

    def __init__(
        self,
        oracle: Oracle,
        failure: Failure,
        settings: Settings,
        listen: Listener,
        mode: Mode,
        slowest: float,
    ) -> None:
        self._oracle, self._settings, self._listen, self._mode = oracle, settings, listen, mode
        self._task = oracle.task
        self._first = self._start = self.best = failure
        ended = failure.verdict != Verdict.TIME_LIMIT
        self._hang = HANG_SECONDS + 2 * max(slowest, failure.seconds if ended else 0)
        self._fastest = math.inf
        self._deadline = time.monotonic() + settings.shrink_budget
        self._sampling = settings.shrink_budget / 5  # For drawing samples, and again for judging.
        self._large = size(failure.input)[0] > READABLE_CELLS
        self.lookalike: Lookalike | None = None

    def run(self, *, restart: bool) -> bool:
        """Says whether it finished in time."""
        if self._first.verdict in QUICK_VERDICTS and not self._judged(self._first.case):
            self._mode = Mode.SPOT_CHECK  # A short cut hides this failure.
        if not self._task.rules.known:
            stored = self._task.stored(self._task.rules)
            examples = [
                c.text for c in stored if isinstance(c, Case) and len(c.text) <= MAX_SAMPLE_LENGTH
            ]
            self.lookalike = Lookalike(
                [self.best.input, *examples, *(c.text for c in self._samples)]
            )
        # A problem's own passes get out of the dead ends that several starts are for.
        wanted = 1 if self._task.passes else STARTS
        starts = [self.best]
        if restart:
            starts += islice(self._other_failures(), wanted - (not self._large))
        starts.sort(key=lambda failure: size(failure.input))
        complete = False
        with suppress(OutOfTime):
            for self._start in starts[:wanted]:
                self._reduce(self._start)
                complete = True
        return complete

    def _reduce(self, start: Failure) -> None:
        self._keep(start)
        task = self._task
        reduction = Reduction(start.input, self._valid, self._fails, self._deadline)
        for source in task.sources:
            if isinstance(source, Drawn):
                source.shrink(task.rules, start.case, reduction.offer)
        reduce(reduction, task.passes)
        quick = start.verdict in QUICK_VERDICTS and self._fastest < WALK_SECONDS
        if task.step and quick and walk(reduction, task.step):
            reduce(reduction, task.passes)

    def _valid(self, text: str) -> bool:
        if self.lookalike and not self.lookalike.accepts(text):
            return False
        with suppress(BanryeError):
            return not self._task.rules.objection(Case(text, self._start.case.setup))
        return False

    def _fails(self, text: str) -> bool:
        failure = self._judged(Case(text, self._start.case.setup))
        if not failure or failure.kind != self._start.kind:
            return False
        self._keep(failure)
        return True

    def _judged(self, case: Case) -> Failure | None:
        gradual = self._start.verdict in (Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)
        try:
            judgement = self._oracle.judge(case, self._mode, None if gradual else self._hang)
        except BanryeError:
            return None
        if not isinstance(judgement, Skip):
            self._fastest = min(self._fastest, judgement.seconds)
        return judgement if isinstance(judgement, Failure) else None

    def _keep(self, failure: Failure) -> None:
        if size(failure.input) < size(self.best.input):
            self.best = failure
            self._listen(Shrinking(len(failure.input)))

    def _drawn(self, count: int, longest: int) -> Iterator[Case]:
        deadline = time.monotonic() + self._sampling
        stream = sources.examples(self._task, (self._settings.seed, "samples"))
        for case in islice(stream, count if self._task.sources else 0):
            if len(case.text) <= longest:
                yield case
            if time.monotonic() > deadline:
                return

    @cached_property
    def _samples(self) -> list[Case]:
        """A generator's inputs, the shortest first."""
        cases = self._drawn(SAMPLES, max(MAX_SAMPLE_LENGTH, len(self._first.input)))
        return sorted(set(cases), key=lambda case: (len(case.text), case.text))

    def _other_failures(self) -> Iterator[Failure]:
        """A failure that is too large to check by eye may give way to one of another kind."""
        first, kinds = self._first.input, [self._first.kind]
        if self._large and not self._settings.prefer:
            kinds += [(verdict, False) for verdict in QUICK_VERDICTS]
        if not any(isinstance(source, Drawn) for source in self._task.sources):
            cases: Iterable[Case] = [c for c in self._samples if len(c.text) <= 2 * len(first)]
        elif self._large:  # A strategy favours small inputs already, so any that fails will do.
            cases = self._drawn(MORE_SAMPLES, len(first) // 4)
        else:
            cases = self._drawn(SAMPLES, 2 * len(first))
        deadline, tried = time.monotonic() + self._sampling, {first}
        for case in takewhile(lambda _: time.monotonic() < deadline, cases):
            if case.text not in tried and (failure := self._judged(case)) and failure.kind in kinds:
                tried.add(case.text)
                yield failure
