"""Makes one failure as small as it can: by its sizes, then by Hypothesis, then by the reducer."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..errors import InputError
from ..inputs.line_ends import plainly_ended
from ..problem.case import Case
from ..problem.oracle import Failure
from ..reduce import NOISY, Reduction, reduce, size
from ..reduce.foresight import Foresight
from ..reduce.halving import halve, is_its_size
from ..sources.drawn import Drawn
from .formats import Formats, formats_for
from .seen import digest
from .starts import READABLE_CELLS
from .trial import LONGEST_REDUCED, Trial

HALVED_FROM = 2_000  # Characters.

Likeness = Callable[[Failure], object]  # What must stay the same while the input shrinks.


def by_kind(failure: Failure) -> object:
    """A broken limit may also give way to a small failure that tells more."""
    return failure.kind


def by_signature(failure: Failure) -> object:
    return failure.signature


class _Telling(Exception):
    """A wrong answer or a crash has turned up on the way down from a broken limit."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Descent:
    """Its results go to the trial."""

    def __init__(self, trial: Trial, likeness: Likeness, usual: Callable[[], list[str]]) -> None:
        self._trial, self._domain = trial, trial.task.domain
        self._likeness, self._usual = likeness, usual
        self._known: dict[object, object] = {}  # How each judged text fails.
        self.formats: Formats | None = None  # Those in which the last start was shrunk.

    def run(self, start: Failure) -> None:
        """Raises OutOfTime."""
        start = self._plainly_ended(start)
        self._trial.keep(start)
        if self._domain.format and len(start.input) > HALVED_FROM and not start.broke_a_limit:
            start = self._halved(start)
        if len(start.input) > LONGEST_REDUCED and start.case.origin.draft:
            return
        if len(start.input) > NOISY and not start.broke_a_limit and self._is_its_size(start):
            return
        rules = start.case.origin.rules(self._domain)
        self.formats = formats_for(rules, start.case, self._usual)
        try:
            self._reduce(start, self.formats)
        except _Telling as telling:
            self._trial.best = telling.failure
            self._reduce(telling.failure, self.formats)

    def _plainly_ended(self, start: Failure) -> Failure:
        """A generator's spare spaces stay only where the failure needs them."""
        text = plainly_ended(start.input)
        case = None if text == start.input else self._edit(start, text)
        if not case or self._domain.rules.objection(case, fresh=False):
            return start
        return self._alike(start, case) or start

    def _halved(self, start: Failure) -> Failure:
        found = [start]

        def fails(case: Case) -> bool:
            if failure := self._alike(start, case):
                found[0] = min(failure, found[0], key=lambda one: len(one.input))
                self._trial.keep(found[0])
            return bool(failure)

        halve(self._domain, start.case, fails)
        return found[0]

    def _is_its_size(self, start: Failure) -> bool:
        return is_its_size(self._domain, start.case, lambda case: bool(self._alike(start, case)))

    def _reduce(self, start: Failure, formats: Formats) -> None:
        text, fails, trial = start.input, partial(self._fails, start), self._trial
        for strategy in (one for one in self._domain.generators if isinstance(one, Drawn)):
            failing = strategy.shrink(
                self._domain.rules,
                start.case,
                lambda other: formats.accepts(other) and fails(other),
            )
            text = min([text, *failing], key=size)
        foresight = Foresight(trial.depth, lambda other: trial.expect(self._edit(start, other)))
        for format in formats.each:
            with suppress(InputError):  # A layout may fit the examples, and not this input.
                reduction = Reduction(format, format.parse(text), fails, trial.deadline, foresight)
                reduce(reduction)
                text = reduction.best.text

    def _fails(self, start: Failure, text: str) -> bool:
        key = digest(text), start.case.setup
        if key not in self._known:
            failure = self._trial.failure(self._edit(start, text))
            if failure and start.broke_a_limit and self._likeness is by_kind and _tells(failure):
                raise _Telling(failure)
            self._known[key] = self._likeness(failure) if failure else None
            if failure and self._known[key] == self._likeness(start):
                self._trial.keep(failure)
        return self._known[key] == self._likeness(start)

    def _alike(self, start: Failure, case: Case) -> Failure | None:
        failure = self._trial.failure(case)
        return failure if failure and self._likeness(failure) == self._likeness(start) else None

    def _edit(self, start: Failure, text: str) -> Case | None:
        return start.case.origin.derive(self._domain, start.case, text)


def _tells(failure: Failure) -> bool:
    is_small = size(failure.input).cells <= READABLE_CELLS
    return is_small and not (failure.broke_a_limit or failure.spacing_only)
