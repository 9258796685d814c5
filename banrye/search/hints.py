"""Remarks on a failure that are cheap to make and often the whole story."""

import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from attrs import evolve

from ..errors import BanryeError
from ..inputs.line_ends import plainly_spaced
from ..judging.confirm import UNSTEADY
from ..judging.hazards import hazard
from ..problem.case import Case
from ..problem.compare import same_tokens
from ..problem.oracle import FRESH, WARM, Care, Failure, Pass
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..sources.own import examples

TOLERANCES = (1e-9, 1e-6, 1e-4, 1e-2)
HANGING_SECONDS = 1
LONGEST_RETRIED = 10_000  # Characters.
REPEATS = 3  # Fresh runs of the final input, to see whether the solution repeats itself.
# A solution that passes so few of so many usual inputs may be meant for another problem.
USUAL_INPUTS, FEW_PASSES, LOOKING_SECONDS = 30, 1, 2


LAST_NEWLINE = (
    "It passes if the input lacks its last newline. Judges' inputs mostly have one, so trim what "
    "the program reads."
)
DEPENDS_ON_SPACING = (
    "It depends on the input's spacing: with single spaces and plain line ends, it passes. "
    "Check that the judge's inputs can be spaced like this one."
)


def hints(task: Task, solver: Solver, failure: Failure) -> Iterator[str]:
    if hint := _from_the_outputs(failure):
        yield hint
    if failure.one_of_many and failure.expected is not None:
        yield "Expected is one right answer; the checker allows others."
    with suppress(BanryeError):
        if is_unsteady := failure.is_wrong and _is_unsteady(task, solver, failure):
            yield UNSTEADY
        if _depends_on_spacing(task, solver, failure):
            hint = DEPENDS_ON_SPACING
            yield hint
        elif not (hint or is_unsteady) and _needs_no_last_newline(task, solver, failure):
            hint = LAST_NEWLINE
            yield hint
        if failure.verdict == Verdict.TIME_LIMIT and not failure.is_final:
            yield from _why_it_hangs(solver, failure)
        is_unexplained = not (hint or failure.broke_a_limit)
        # Whatever fails on a planned large input has passed the small ones.
        if (
            is_unexplained
            and not failure.case.origin.draft
            and (question := _wrong_problem(task, solver))
        ):
            yield question


def _why_it_hangs(solver: Solver, failure: Failure) -> Iterator[str]:
    """Its size is not the cause, and in C and C++ an overflow often is."""
    if not failure.is_dialogue and (found := hazard(solver, failure.case, HANGING_SECONDS)):
        where = f"On line {found.line}" if found.line else "On this input"
        yield f"{where}, a sanitizer reports {found.what}. That may make a loop endless."


def _from_the_outputs(failure: Failure) -> str | None:
    if failure.expected is None:
        return None
    expected, actual = failure.expected.split(), failure.actual.split()
    if failure.verdict != Verdict.WRONG_ANSWER:
        return "It printed the right answer before that." if actual and actual == expected else None
    if failure.spacing_only:
        return "Only the spacing differs, but this judge counts that."
    if not actual:
        return "It printed nothing."
    lines = len(failure.expected.strip().splitlines())
    ending = " ".join(failure.actual.strip().splitlines()[-lines:]).split()
    if ending == expected and actual != expected:
        return "The last line is right; the rest looks like debug output."
    if expected and len(actual) > len(expected) and actual[-len(expected) :] == expected:
        return "The output ends with the right answer; what comes before may be a prompt."
    if failure.one_of_many:
        return None
    if failure.expected.lower().split() == failure.actual.lower().split():
        return "The output differs only in upper and lower case."
    if sorted(expected) == sorted(actual):
        return "It has the right words in another order. If any order is right, give --checker."
    if "".join(expected) == "".join(actual):
        return "The output differs only in where it has spaces."
    return _near_numbers(expected, actual)


def _near_numbers(expected: list[str], actual: list[str]) -> str | None:
    differing = "".join(a + b for a, b in zip(expected, actual, strict=False) if a != b)
    if "." not in differing and "e" not in differing:
        return None
    for tolerance in TOLERANCES:
        if same_tokens(expected, actual, tolerance, tolerance):
            suggestion = f"--tolerance {max(tolerance, 1e-6):g}"
            return f"The numbers are nearly equal. If the statement allows that, add {suggestion}."
    return None


def _depends_on_spacing(task: Task, solver: Solver, failure: Failure) -> bool:
    plain = plainly_spaced(failure.input)
    if plain == failure.input or failure.is_official:
        return False
    case = failure.case.origin.derive(task.domain, failure.case, plain)
    return bool(case and isinstance(task.oracle.judge(solver, case, FRESH), Pass))


def _is_unsteady(task: Task, solver: Solver, failure: Failure) -> bool:
    case = evolve(failure.case, answer=failure.expected)
    runs = (task.oracle.judge(solver, case, FRESH) for _ in range(REPEATS))
    if failure.is_dialogue:  # Where it is cut off depends on timing.
        return not all(isinstance(run, Failure) for run in runs)
    return any(not isinstance(run, Failure) or run.actual != failure.actual for run in runs)


def _needs_no_last_newline(task: Task, solver: Solver, failure: Failure) -> bool:
    if not failure.input.endswith("\n") or failure.expected is None or failure.broke_a_limit:
        return False
    case = Case(failure.input.removesuffix("\n"), failure.case.setup, answer=failure.expected)
    is_short = len(case.text) <= LONGEST_RETRIED
    return is_short and isinstance(task.oracle.judge(solver, case, FRESH), Pass)


def _is_close(failure: Failure, *, alone: bool) -> bool:
    """Whether most of its answers agree. One wrong answer to the only sample tells nothing."""
    expected, actual = (failure.expected or "").split(), failure.actual.split()
    if not failure.is_wrong or len(expected) != len(actual):
        return False
    agreeing = sum(one == other for one, other in zip(expected, actual, strict=True))
    return 2 * agreeing >= len(expected) or (alone and len(expected) == 1)


def _wrong_problem(task: Task, solver: Solver) -> str | None:
    stored = islice(task.domain.stored(task.rules), USUAL_INPUTS)
    samples = task.samples.cases or [
        case
        for case in stored
        if isinstance(case, Case) and "sample" in (case.name or "") and case.answer
    ]
    if samples:
        for case in samples:
            judgement = task.oracle.judge(solver, case, WARM)
            if not isinstance(judgement, Failure) or _is_close(judgement, alone=len(samples) == 1):
                return None
        return "It fails every sample too: is this the right problem?"
    deadline = time.monotonic() + LOOKING_SECONDS
    passed, failed = set[str](), set[str]()
    for case in islice(examples(task.domain, "usual"), USUAL_INPUTS):
        judgement = task.oracle.judge(solver, case, Care(warm=True, seconds=LOOKING_SECONDS))
        if isinstance(judgement, Pass | Failure):
            (passed if isinstance(judgement, Pass) else failed).add(case.text)
        if len(passed) > FEW_PASSES or time.monotonic() > deadline:
            break
    if len(passed) <= FEW_PASSES and len(failed) >= USUAL_INPUTS // 3:
        return "It fails on nearly every input: is this the right problem?"
    return None
