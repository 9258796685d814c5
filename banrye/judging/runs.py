"""Runs a solution on one case, and holds its output against an answer."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePath

from attrs import evolve

from ..errors import ProblemError
from ..problem.case import Case
from ..problem.compare import Comparison, Mismatch, Rule
from ..problem.oracle import Answer, Care, Failure, Judgement, Pass
from ..problem.solver import Outcome, Solver, Verdict

ENDLESS_CALLS = re.compile("RecursionError|StackOverflowError|call stack size|stack-overflow")


def in_every_spelling(case: Case, judge: Callable[[Case], Judgement]) -> Judgement:
    """The case's origin also decides whose fault it is if a part of the problem fails."""
    try:
        first = judge(case)
    except ProblemError as error:
        return case.origin.blame(error)
    if not isinstance(first, Failure):
        return first
    for other in case.origin.spellings(case)[1:]:
        with suppress(ProblemError):
            second = judge(other)
            if isinstance(second, Pass):
                return second
            # Where one spelling gives a crash and the other an answer, the crash is the spacing's.
            if isinstance(second, Failure) and second.is_wrong and not first.is_wrong:
                return second
    return first


def compared(
    solver: Solver, case: Case, care: Care, comparison: Comparison, expected: Answer | None
) -> Pass | Failure:
    """Without an answer, only a crash or a broken limit is a failure."""
    outcome, seconds = timed(solver, case, care)
    notes = (*(expected.notes if expected else ()), *outcome.notes)
    mismatch = None
    if expected and not outcome.fault:
        mismatch = _mismatch(comparison, case, expected.text, outcome, care)
    if not (outcome.fault or mismatch):
        if expected and isinstance(comparison, Rule):
            notes += tuple(filter(None, [comparison.warning(expected.text, outcome.output)]))
        return Pass(
            output=outcome.output,
            seconds=seconds,
            notes=notes,
            blank=bool(expected and expected.author and not expected.text),
            answered=bool(expected),
        )
    failure = failure_of(solver, case, outcome, seconds, mismatch)
    if not expected:
        return failure
    is_checked = comparison.is_checker
    has_same_words = expected.text.split() == outcome.output.split()
    return evolve(
        failure,
        expected=expected.text,
        notes=(*expected.notes, *failure.notes),
        author=expected.author,
        warm_answer=bool(mismatch) and (expected.warm or (is_checked and care.warm)),
        spacing_only=bool(mismatch) and has_same_words and not is_checked,
        one_of_many=is_checked,
    )


def timed(solver: Solver, case: Case, care: Care) -> tuple[Outcome, float]:
    start = time.monotonic()
    outcome = solver.run(case.text, case.setup, fresh=not care.warm, seconds=care.seconds)
    return outcome, time.monotonic() - start


def failure_of(
    solver: Solver, case: Case, outcome: Outcome, seconds: float, mismatch: Mismatch | None = None
) -> Failure:
    """As far as it can be told with no expected answer."""
    said = (f"The checker says: {mismatch.reason}",) if mismatch and mismatch.reason else ()
    doubts = mismatch.doubt if mismatch else None, case.origin.doubt
    return Failure(
        verdict=outcome.fault or Verdict.WRONG_ANSWER,
        case=case,
        expected=None,
        actual=outcome.output,
        errors=outcome.errors,
        seconds=seconds,
        notes=(*outcome.notes, *said),
        doubt=" ".join(filter(None, doubts)) or None,
        warm=outcome.warm,
        line=_crash_line(solver.name, outcome),
    )


def matches(comparison: Comparison, case: Case, expected: str, actual: str) -> bool:
    try:
        return not comparison.mismatch(case, expected, actual)
    except ProblemError:  # A checker may balk at a wrong reference's answer.
        return False


def _mismatch(
    comparison: Comparison, case: Case, expected: str, outcome: Outcome, care: Care
) -> Mismatch | None:
    """Of several files that the solution wrote, any may be the one that is meant."""
    mismatch = comparison.mismatch(case, expected, outcome.output, fresh=not care.warm)
    others = list(outcome.files.values())[1:]
    if mismatch and any(matches(comparison, case, expected, text) for text in others):
        return None
    return mismatch


def _crash_line(name: str, outcome: Outcome) -> int | None:
    """A stack runs out on any line. Python lists the innermost call last, and the others first."""
    if outcome.fault != Verdict.RUNTIME_ERROR or ENDLESS_CALLS.search(outcome.errors):
        return None
    lines = re.findall(
        rf'{re.escape(PurePath(name).name)}(?:", line |:)(\d{{1,9}})', outcome.errors
    )
    return int(lines[-1 if "Traceback" in outcome.errors else 0]) if lines else None
