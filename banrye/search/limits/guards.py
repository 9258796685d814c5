"""What must hold before a failure counts on an input for which only a validator vouches."""

from ...errors import BanryeError
from ...inputs.planning.outline import TEST_CASES
from ...problem.case import Case, Skip
from ..events import Failure
from ..oracle import Mode, Oracle, ask
from .checks import hazard
from .invention import Invention

LIKELY_TESTS = 100
FULL_TESTS = 3  # So many test cases of the largest size break most bounds on a sum.


def objection(oracle: Oracle, failure: Failure) -> Skip | None:
    """An accepted program that stumbles on an input hints at a rule that the validator lacks."""
    task, case = oracle.task, failure.case
    if failure.expected is None:
        return None
    for reference in task.references:
        try:
            outcome = ask(task, reference, case, Mode.FINAL)
        except BanryeError:
            return _distrusted("crashes on them")
        if isinstance(outcome, Skip):
            return outcome
        if not oracle.matches(case, failure.expected, outcome.output):
            return _distrusted("disagrees with another on them")
    if any(hazard(reference, case) for reference in task.references):
        return _distrusted("fails a sanitizer's check on them")
    return None


def has_unlikely_tests(invention: Invention, case: Case) -> bool:
    """Where a statement gives no number of test cases, its validator often makes a large one up.

    A bound on the sum of their sizes shows that the number was meant.
    """
    if not (case.doubt and (draft := case.draft)):
        return False
    outline = invention.outline
    inner = {key: outline.uses[key].high for key in outline.sizes if key not in outline.tests}
    counts = (draft.uses[key] for key in outline.tests if key in draft.uses)
    # A count that has a name of its own, such as Q, has it from the statement.
    nameless = (use for use in counts if not use.name or TEST_CASES.fullmatch(use.name))
    if all(use.largest <= LIKELY_TESTS for use in nameless):
        return False
    one, several = (
        invention.drawn(draft.plan.sized(inner | dict.fromkeys(outline.tests, count)))
        for count in (1, FULL_TESTS)
    )
    return bool(several or not one)


def _distrusted(what: str) -> Skip:
    return Skip(f"no generator made them, and a reference {what}")
