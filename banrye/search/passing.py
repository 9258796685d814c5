"""A pass must not hide that little or nothing was judged."""

from ..errors import ProblemError
from ..judging.footing import silent_reference
from ..problem.task import Task
from ..text import excerpt
from .events import Stop
from .tally import Tally

LEAST_BLANKS = 10  # So many empty answers, and no other, show that a reference is broken.
DESCRIBE = "Describe the input in a problem file (see `banrye new`), or give --generator."


def require_a_check(task: Task, tally: Tally, stop: Stop, *, has_sources: bool) -> None:
    """Raises ProblemError, or else notes how many inputs went without an answer."""
    references = task.oracle.references
    if obstacle := tally.obstacle():
        raise ProblemError(str(obstacle))
    if tally.disputed > tally.checked:
        raise ProblemError(
            "most inputs were dropped, so this is no pass: the references agree on "
            f"{tally.checked:,} of {tally.checked + tally.disputed:,}. Mend the one that is wrong, "
            "or leave it out. If several answers may be right, give --checker."
        )
    if tally.blanks == tally.answered >= LEAST_BLANKS:
        raise silent_reference(references[0].name)
    is_unchecked = task.oracle.must_answer and not tally.checked
    if is_unchecked and (why := _why_unchecked(task, tally, stop, has_sources)):
        raise ProblemError(f"no new input was checked, so this is no pass: {why}")
    if not tally.cases:
        why = "the problem has no generator, and no sample or stored case was tried"
        raise ProblemError(f"no input could be judged: {stop if has_sources else why}")
    if references and not tally.answered:
        raise ProblemError("no input could be judged: the reference answered none in time")
    tally.note_unanswered(has_reference=bool(references))


def _why_unchecked(task: Task, tally: Tally, stop: Stop, has_sources: bool) -> str | None:
    domain = task.domain
    if tally.cases > tally.stored:
        return (
            "the reference answered none in time. Try a quicker one, or a --generator of "
            "smaller inputs."
        )
    if not has_sources:
        samples = "" if domain.samples.cases else " Samples, with --samples, may also do."
        return f"nothing says what an input looks like. {DESCRIBE}{samples}"
    if skip := tally.commonest_skip():
        way_out = "Mend that, or give another --generator." if domain.generators else DESCRIBE
        return f"all were skipped, as {excerpt(str(skip))}. {way_out}"
    has_seen_all = stop == Stop.EXHAUSTED and domain.format and not domain.generators
    if stop == Stop.CASES or has_seen_all:
        return None  # No new input was asked for, or the known ones are all that there are.
    if stop == Stop.EXHAUSTED:
        way_out = "Give another --generator." if domain.generators else DESCRIBE
        return f"each that was made is a sample or a stored input. {way_out}"
    return f"none came before {stop}. Try a larger --budget, or another --generator."
