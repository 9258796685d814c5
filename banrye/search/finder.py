"""Feeds inputs to the oracle until one fails and the failure is confirmed."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import closing

from attrs import frozen

from ..errors import BanryeError, ProblemError
from ..problem.case import Case, Skip
from ..problem.solver import Verdict
from . import parallel, sources
from .confirm import confirm, silent_reference
from .events import Confirming, Failure, Listener, Pass, Searching, Settings, Stop
from .oracle import Judgement, Mode, Oracle
from .seen import Seen, digest
from .tally import Tally

# Short cuts can hide a failure, so some inputs are judged without any: the first, the tenth, the
# hundredth and so on, and each that is this many times as long as any that was checked before.
SPOT_CHECK_STEP = 10
LEAST_BLANKS = 10  # So many empty answers, and no other, show that a reference is broken.


@frozen(kw_only=True)
class Search:
    stop: Stop
    failure: Failure | None = None
    error: str | None = None
    compiles: bool = True
    cases: int = 0
    stored: int = 0
    largest: int = 0
    slowest: float = 0  # Seconds, of the runs that passed.
    notes: tuple[str, ...] = ()


@frozen
class _Step:
    """What a worker sends back: it keeps the text of an input that passed."""

    judgement: Judgement | BanryeError
    key: int = 0
    size: int = 0


class _SpotChecks:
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


def find(oracle: Oracle, settings: Settings, listen: Listener) -> Search:
    """Try the stored cases, and then new ones. An error or an interrupt also ends in a result."""
    return _Finder(oracle, settings, listen).run()


class _Finder:
    def __init__(self, oracle: Oracle, settings: Settings, listen: Listener) -> None:
        self._oracle, self._settings, self._listen = oracle, settings, listen
        self._tally, self._spot_checks = Tally(), _SpotChecks()
        self._mode = Mode.COLD if settings.cold else Mode.WARM
        self._minor: Failure | None = None  # It is reported if no graver failure turns up.
        self._seconds_left = settings.budget or math.inf

    def run(self) -> Search:
        failure, error = None, None
        try:
            failure = self._first_grave_failure() or self._minor
            stop = Stop.FOUND if failure else self._why_it_passed()
        except KeyboardInterrupt:
            failure, stop = self._minor, Stop.INTERRUPTED
        except BanryeError as fault:
            stop, error = Stop.ERROR, str(fault)
        tally = self._tally
        return Search(
            stop=stop,
            failure=failure,
            error=error,
            cases=tally.cases,
            stored=tally.stored,
            largest=tally.largest,
            slowest=tally.slowest,
            notes=tally.notes(),
        )

    def _first_grave_failure(self) -> Failure | None:
        for suspect in self._suspects():
            if not (failure := self._confirmed(suspect)):
                continue
            if self._is_minor(failure):
                self._minor = self._minor or failure
                continue
            if self._minor and self._minor.spacing_only:
                self._tally.note("On another input, only its spacing was wrong.")
            elif self._minor:
                self._tally.note(f"It also gets {self._minor.verdict}: hunt without --sanitize.")
            return failure
        return None

    def _is_minor(self, failure: Failure) -> bool:
        return failure.spacing_only or self._settings.prefer not in (None, failure.verdict)

    def _confirmed(self, suspect: Failure) -> Failure | None:
        self._listen(Confirming(suspect.verdict))
        judgement = confirm(self._oracle, suspect)
        if isinstance(judgement, Failure):
            return judgement
        if isinstance(judgement, Skip):
            self._tally.skip(judgement)
        elif suspect.verdict == Verdict.TIME_LIMIT:
            self._tally.note("A run was too slow once, but not when it was repeated alone.")
        elif suspect.warm:
            self._mode = Mode.COLD
            self._tally.note(
                "A warm run and a fresh one disagreed, so every later run was a fresh one."
            )
        return None

    def _why_it_passed(self) -> Stop:
        """Raises ProblemError where a pass would hide that little or nothing was judged."""
        task, tally = self._oracle.task, self._tally
        if obstacle := tally.obstacle():
            raise ProblemError(str(obstacle))
        if task.sources and not task.references:
            raise ProblemError(
                f"{task.name} has no reference to answer new inputs: give one with --reference"
            )
        if tally.blanks == tally.cases >= LEAST_BLANKS:
            raise silent_reference(task.references[0].name)
        stop = Stop.EXHAUSTED if self._seconds_left > 0 else Stop.BUDGET
        if self._is_full():
            stop = Stop.CASES
        if not tally.cases:
            why = "the problem has no generator, and no stored case was tried"
            raise ProblemError(f"no input could be judged: {stop if task.sources else why}")
        return stop

    def _is_full(self) -> bool:
        tally, settings = self._tally, self._settings
        if settings.cases and tally.cases >= settings.cases:
            return True
        return bool(settings.new_cases and tally.cases - tally.stored >= settings.new_cases)

    def _suspects(self) -> Iterator[Failure]:
        """The workers stop at each suspect, so that it is confirmed on a quiet machine."""
        task, settings = self._oracle.task, self._settings
        for case in sources.stored_cases(task, settings.corpus) if settings.replay else ():
            if self._is_full():
                return
            if suspect := self._record(self._try(case, spot_checks=True), stored=True):
                yield suspect
        attempt = 0
        while task.sources and task.references and not self._is_full():
            deadline = time.monotonic() + self._seconds_left
            suspect = self._search(attempt, deadline)
            self._seconds_left, attempt = deadline - time.monotonic(), attempt + 1
            if not suspect:
                return
            yield suspect

    def _search(self, attempt: int, deadline: float) -> Failure | None:
        seen = Seen(self._tally.seen)

        def lane(index: int) -> Iterator[_Step]:
            stream = sources.new_cases(self._oracle.task, (self._settings.seed, attempt, index))
            try:
                yield from self._steps(stream, Seen(seen), deadline, spot_checks=index == 0)
            except BanryeError as error:
                yield _Step(BanryeError(str(error)))  # Not every kind of error can be pickled.

        with closing(parallel.merged(lane, self._settings.jobs)) as steps:
            for step in steps:
                if (suspect := self._record(step, stored=False)) or self._is_full():
                    return suspect
        return None

    def _steps(
        self, stream: Iterable[Case | Skip], seen: Seen, deadline: float, *, spot_checks: bool
    ) -> Iterator[_Step]:
        """One worker's share, up to its first failure."""
        repeats = 0
        answered, ceiling = 1, math.inf  # Lengths of input that the reference can and cannot do.
        for case in stream:
            if time.monotonic() >= deadline or (repeats := repeats + 1) > sources.MAX_REPEATS:
                return
            if isinstance(case, Skip):
                yield _Step(case)
            elif len(case.text) <= ceiling and seen.add(digest(case.text)):
                repeats = 0
                yield (step := self._try(case, spot_checks=spot_checks))
                if isinstance(step.judgement, Failure):
                    return
                if isinstance(step.judgement, Skip) and step.judgement.too_slow:
                    ceiling = max(answered, math.sqrt(answered * step.size))
                else:
                    answered = max(answered, step.size)

    def _try(self, case: Case | Skip, *, spot_checks: bool) -> _Step:
        if isinstance(case, Skip):
            return _Step(case)
        mode = Mode.SPOT_CHECK if spot_checks and self._spot_checks.is_due(case) else self._mode
        judgement = self._oracle.judge(case, mode)
        if isinstance(judgement, Failure) and self._minor and self._is_minor(judgement):
            judgement = Pass()
        return _Step(judgement, digest(case.text), len(case.text))

    def _record(self, step: _Step, *, stored: bool) -> Failure | None:
        if isinstance(step.judgement, BanryeError):
            raise step.judgement
        if isinstance(step.judgement, Skip):
            self._tally.skip(step.judgement)
            return None
        self._tally.count(step.key, step.size, step.judgement, stored=stored)
        self._listen(Searching(self._tally.cases))
        return step.judgement if isinstance(step.judgement, Failure) else None
