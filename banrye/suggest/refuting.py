"""A fresh hunt in the edited file, which has the last word on an edit."""

from contextlib import suppress

from attrs import evolve, frozen

from ..errors import BanryeError
from ..problem.case import Case, Skip
from ..problem.solver import Verdict
from ..problem.task import Task
from ..programs.program import Program
from ..search.events import Failure, Listener, Settings, Stop
from ..search.finder import Search, find
from ..search.limits.invention import Invention
from ..search.oracle import Judgement, Mode, Oracle
from .screen import LONGEST_CASE

FAR_LARGER = 10  # Times the length of the counterexample.
QUICK_LOOK = 1  # Seconds, after which a large input is tried on the unedited program too.
SECOND_BUG = Skip(
    "With or without the edit, it fails on some large input, so it may have a second bug.",
    counted=False,
)
NEW_FAILURE = Skip("Only with the edit, it fails on some large input.", counted=False)


@frozen
class _EditOracle(Oracle):
    """It sets failures on large inputs aside, and says whether the edit had a part in each."""

    unedited: Program
    large_from: int

    def judge(
        self, case: Case, mode: Mode, seconds: float | None = None, patience: float | None = None
    ) -> Judgement:
        edited = Oracle(self.task, self.solver)
        if len(case.text) < self.large_from:
            return edited.judge(case, mode, seconds, patience)
        after = edited.judge(case, mode, QUICK_LOOK, patience)
        if not isinstance(after, Failure):
            return after
        before = self.unedited.run(case.text, case.setup, fresh=not after.warm, seconds=QUICK_LOOK)
        if after.broke_a_limit and before.fault == after.verdict:
            return Skip("they take long, with or without the edit")
        is_same = before.output == after.actual
        if not after.broke_a_limit and (is_same or self._was_undefined(case)):
            return SECOND_BUG
        if after.verdict == Verdict.TIME_LIMIT:
            after = edited.judge(case, mode, seconds, patience)
        return NEW_FAILURE if isinstance(after, Failure) else after

    def _was_undefined(self, case: Case) -> bool:
        """A bad index may do no harm in one build, and crash the next."""
        with suppress(BanryeError):
            if checked := self.unedited.sanitized():
                return checked.run(case.text, case.setup).fault == Verdict.RUNTIME_ERROR
        return False


def is_refuted(found: Search) -> bool:
    """Once a second bug is known, an edit is not blamed for uncovering more of it."""
    is_worse = NEW_FAILURE.reason in found.notes and SECOND_BUG.reason not in found.notes
    return bool(found.failure or found.error or is_worse)


def hunt_in(
    edited: Program,
    unedited: Program,
    task: Task,
    invention: Invention,
    failure: Failure,
    settings: Settings,
    listen: Listener,
) -> Search:
    """`failure` is that of the unedited program. Raises KeyboardInterrupt."""
    # The counterexample goes with the samples, since it may not have been saved.
    samples, first = task.samples, evolve(failure.case, name="the counterexample")
    task = evolve(task, samples=evolve(samples, cases=(first, *samples.cases)))
    large_from = max(LONGEST_CASE, FAR_LARGER * len(failure.input))
    found = find(_EditOracle(task, edited, unedited, large_from), invention, settings, listen)
    if found.stop == Stop.INTERRUPTED:
        raise KeyboardInterrupt
    return found
