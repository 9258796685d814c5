"""What the references must do on an input for which only a validator vouches."""

import time

from ...errors import BanryeError
from ...problem.case import Skip
from ...problem.solver import Solver
from ...problem.task import Task
from ..events import Failure
from ..oracle import Oracle, ask
from .checks import hazard

WELL_INSIDE = 0.5  # Of the time limit.


def objection(oracle: Oracle, failure: Failure) -> Skip | None:
    """An accepted program that stumbles on an input hints at a rule that the validator lacks."""
    task, case = oracle.task, failure.case
    if failure.expected is None:
        return None
    for reference in task.references:
        start = time.monotonic()
        try:
            outcome = ask(task, reference, case, final=True)
        except BanryeError:
            return _distrusted("crashes on them")
        if isinstance(outcome, Skip):
            return outcome
        took = time.monotonic() - start
        if task.references_are_accepted and took > WELL_INSIDE * _limit(task, reference):
            return _distrusted("is near the time limit on them")
        if not oracle.matches(case, failure.expected, outcome.output):
            return _distrusted("disagrees with another on them")
    if any(hazard(reference, case) for reference in task.references):
        return _distrusted("fails a sanitizer's check on them")
    return None


def _distrusted(what: str) -> Skip:
    return Skip(f"no generator made them, and a reference {what}")


def _limit(task: Task, reference: Solver) -> float:
    """What the judge would give it, with the allowance for its language."""
    same = (solver.seconds for solver in task.right if solver.name == reference.name)
    return next(same, task.limits.seconds)
