"""A fresh hunt in the edited file, which has the last word on an edit."""

from typing import Any, Self

from attrs import evolve, frozen

from ..judging.hazards import hazard
from ..problem.case import Case
from ..problem.compare import Comparison
from ..problem.oracle import Answer, Care, Failure, Judgement, Oracle
from ..problem.skip import Skip
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..programs.program import Program
from ..search.events import Listener, Settings, Stop
from ..search.finder import Search, find
from .screen import LONGEST_CASE

FAR_LARGER = 10  # Times the length of the counterexample.
QUICK_LOOK = 1  # Seconds, after which a large input is tried on the unedited program too.
SECOND_BUG = Skip(
    "With or without the edit, it fails on some large input, so it may have a second bug.",
    counted=False,
)
NEW_FAILURE = Skip("Only with the edit, it fails on some large input.", counted=False)


@frozen
class _AgainstUnedited:
    """An oracle that sets failures on large inputs aside, and says if the edit had a part."""

    oracle: Oracle
    unedited: Program
    large_from: int
    must_answer = False  # The search for an edit counts the answers itself.
    checks_outputs = True

    @property
    def comparison(self) -> Comparison:
        return self.oracle.comparison

    @property
    def references(self) -> tuple[Solver, ...]:
        return self.oracle.references

    @property
    def required(self) -> tuple[Solver, ...]:
        return self.oracle.required

    @property
    def wait(self) -> float:
        return self.oracle.wait

    def prepare(self) -> None:
        self.oracle.prepare()

    def replaced(self, **parts: Any) -> Self:
        return evolve(self, oracle=self.oracle.replaced(**parts))

    def answer(self, case: Case, care: Care) -> Answer | Skip:
        return self.oracle.answer(case, care)

    def objection(self, task: Task, failure: Failure) -> Skip | None:
        return self.oracle.objection(task, failure)

    def judge(self, solver: Solver, case: Case, care: Care) -> Judgement:
        if len(case.text) < self.large_from:
            return self.oracle.judge(solver, case, care)
        after = self.oracle.judge(solver, case, evolve(care, seconds=QUICK_LOOK))
        if not isinstance(after, Failure):
            return after
        answered, look = (
            evolve(case, answer=after.expected),
            evolve(care, seconds=QUICK_LOOK, wait=0),
        )
        before = self.oracle.judge(self.unedited, answered, look)
        earlier = before if isinstance(before, Failure) else None
        if after.broke_a_limit and earlier and earlier.verdict == after.verdict:
            return Skip("they take long, with or without the edit")
        # A bad index may do no harm in one build, and crash the next.
        is_same = earlier and earlier.actual == after.actual
        if not after.broke_a_limit and (is_same or hazard(self.unedited, case)):
            return SECOND_BUG
        if after.verdict == Verdict.TIME_LIMIT:
            after = self.oracle.judge(solver, case, care)
        return NEW_FAILURE if isinstance(after, Failure) else after


def is_refuted(found: Search) -> bool:
    """Once a second bug is known, an edit is not blamed for uncovering more of it."""
    skips = found.tally.uncounted
    return bool(found.failure or found.error or (NEW_FAILURE in skips and SECOND_BUG not in skips))


def hunt_in(
    edited: Program,
    unedited: Program,
    task: Task,
    failure: Failure,
    settings: Settings,
    listen: Listener,
) -> Search:
    """`failure` is that of the unedited program. Raises KeyboardInterrupt."""
    large_from = max(LONGEST_CASE, FAR_LARGER * len(failure.input))
    task = evolve(task, oracle=_AgainstUnedited(task.oracle, unedited, large_from))
    settings = evolve(settings, finds=(failure.case, *settings.finds))  # It may not be saved.
    found = find(task, edited, settings, listen)
    if found.stop == Stop.INTERRUPTED:
        raise KeyboardInterrupt
    return found
