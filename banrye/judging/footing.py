"""What references must show before a solution is accused on their word."""

import time
from itertools import islice

from ..errors import BanryeError, ProblemError
from ..problem.case import Case
from ..problem.oracle import Failure
from ..problem.skip import Skip
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..sources.own import examples
from ..text import excerpt
from .asking import PATIENCE, ask
from .hazards import hazard
from .runs import matches

NEAR_THE_LIMIT = 0.75
# A reference is asked again at least once, and for as long as that stays cheap, since one that
# is random may well repeat itself a few times.
REPEATS, REPEAT_SECONDS = 12, 0.1
BLANK_PROBES = 200  # Inputs to look through for one on which the reference prints something.


def require_sound_answer(task: Task, failure: Failure) -> None:
    """Raises ProblemError unless the reference has answered, rightly and repeatably."""
    reference, expected = _author(task, failure), failure.expected or ""
    if not reference:
        return
    if not expected:
        require_some_output(task, failure.case)
    comparison = task.oracle.comparison
    if comparison.is_checker and (no := comparison.mismatch(failure.case, expected, expected)):
        brief = "the checker refuses the reference's own output"
        raise ProblemError(
            f"{brief}, so one of the two is wrong.\nInput:\n{excerpt(failure.input)}\n"
            f"{reference.name} prints:\n{excerpt(expected)}\n"
            f"The checker says: {no.reason or '(nothing)'}",
            brief,
        )
    if failure.is_wrong:
        _require_steady(task, reference, failure)


def near_the_limit_too(task: Task, failure: Failure) -> Skip | None:
    # A package's limit already follows from how its references run on this machine.
    if failure.verdict != Verdict.TIME_LIMIT or task.limits.timing:
        return None
    near = NEAR_THE_LIMIT * task.limits.seconds
    outcome = ask(_author(task, failure) or task.oracle.references[0], failure.case, near)
    if isinstance(outcome, Skip) and outcome.too_slow:
        return Skip("on this machine, the reference too is near the time limit on them")
    return None


def distrust(task: Task, failure: Failure) -> Skip | None:
    """A reference that stumbles on a doubtful input hints at a rule that nobody has stated."""
    oracle, case = task.oracle, failure.case
    if not case.origin.doubt:
        return None
    for reference in oracle.references:
        try:
            outcome = ask(reference, case, PATIENCE * oracle.wait)
        except BanryeError:
            return _distrusted("crashes on them")
        if isinstance(outcome, Skip):
            return outcome
        if not matches(oracle.comparison, case, failure.expected or "", outcome.output):
            return _distrusted("disagrees with another on them")
    if any(hazard(reference, case) for reference in oracle.references):
        return _distrusted("fails a sanitizer's check on them")
    if task.domain.guess:
        from .missed_rules import missed_rule  # It is slow to import.

        return missed_rule(task, task.domain.guess, failure)
    return None


def require_some_output(task: Task, case: Case) -> None:
    """Silence is an answer only from a reference that prints at other times.

    A function that returns its other answers has forgotten to return this one.
    """
    reference = task.oracle.references[0]
    for other in islice(examples(task.domain, "blank"), BLANK_PROBES):
        outcome = ask(reference, other, task.oracle.wait, warm=True)
        if not isinstance(outcome, Skip) and outcome.output:
            if not outcome.returned:
                return
            break
    raise silent_reference(reference.name, case)


def silent_reference(name: str, case: Case | None = None) -> ProblemError:
    shown = f"\nInput:\n{excerpt(case.text)}" if case else ""
    return ProblemError(
        f"{name} gives no answer: it returns None or prints nothing, "
        f"which is a fault of the problem.{shown}",
        brief=f"{name} gives no answer",
    )


def _author(task: Task, failure: Failure) -> Solver | None:
    return next((one for one in task.oracle.references if one.name == failure.author), None)


def _require_steady(task: Task, reference: Solver, failure: Failure) -> None:
    deadline, expected = time.monotonic() + REPEAT_SECONDS, failure.expected or ""
    for _ in range(REPEATS):
        again = ask(reference, failure.case, PATIENCE * task.oracle.wait)
        if isinstance(again, Skip):
            return
        if not matches(task.oracle.comparison, failure.case, expected, again.output):
            brief = f"{reference.name} gives different answers on the same input"
            raise ProblemError(
                f"{brief}, which is a fault of the problem.\nInput:\n{excerpt(failure.input)}\n"
                f"Once:\n{excerpt(expected)}\nThen:\n{excerpt(again.output)}",
                brief,
            )
        if time.monotonic() > deadline:
            return


def _distrusted(what: str) -> Skip:
    return Skip(f"no generator made them, and a reference {what}")
