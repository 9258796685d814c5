"""Holds the problem to its samples, before any solution is held to the problem."""

import time
from contextlib import suppress

from attrs import evolve

from ..errors import InputError, ProblemError
from ..problem.case import Case, Skip
from ..problem.solver import Solver
from ..problem.task import Task
from ..text import excerpt, last_line
from .events import Failure
from .oracle import Mode, Oracle, ask

NAMES_SHOWN = 3
LONGEST_START = 5  # Seconds.
SLOW = "the reference gives no answer in time"


def vetted(task: Task, solver: Solver) -> Task:
    """The task with the samples that are its own. Raises ProblemError if it fails one of those.

    A folder is often shared by several problems, so a sample that was only found may be another's.
    """
    admitted, refused = _admitted(task)
    task = _with_time_to_start(task, admitted)
    oracle = Oracle(task, solver)
    faults = {case: _fault_of_the_reference(oracle, case) for case in admitted}
    has_passed_one = any(case.answer is not None and not fault for case, fault in faults.items())
    kept, foreign = [], []
    for case, fault in faults.items():
        # A brute force is too slow for a large sample, which casts no doubt on either.
        if not fault or (fault == SLOW and has_passed_one):
            kept.append(case)
        elif not task.samples.named and _fails(oracle, case):
            foreign.append(case)
        elif fault == SLOW:
            kept.append(case)
        else:
            raise ProblemError(_complaint(task, case, fault))
    notes = [*task.notes]
    if refused:
        why = f"the problem refuses the input ({next(iter(refused.values()))})"
        notes.append(_set_aside(list(refused), why))
    if foreign:
        notes.append(_set_aside(foreign, "the reference and the solution both fail"))
    return evolve(task, samples=evolve(task.samples, cases=tuple(kept)), notes=tuple(notes))


def _with_time_to_start(task: Task, samples: list[Case]) -> Task:
    """A reference may fill a table before it reads anything. The shortest sample shows that."""
    if not (samples and task.references):
        return task
    shortest, start = min(samples, key=lambda case: len(case.text)), time.monotonic()
    with suppress(ProblemError):
        outcome = ask(task, task.references[0], shortest, Mode.WARM, seconds=LONGEST_START)
        if not isinstance(outcome, Skip):
            seconds = max(task.reference_seconds, 2 * (time.monotonic() - start))
            return evolve(task, reference_seconds=seconds)
    return task


def _admitted(task: Task) -> tuple[list[Case], dict[Case, str]]:
    """The samples as solutions get them, and why each of the others is refused."""
    admitted, refused = [], {}
    for case in task.samples.cases:
        try:
            admitted.append(evolve(task.rules.admit(case.text), name=case.name, answer=case.answer))
        except InputError as error:
            if task.samples.named:
                raise ProblemError(
                    f"the sample {case.name} is refused, which is a fault of the problem: {error}"
                ) from error
            refused[case] = str(error)
    return admitted, refused


def _fault_of_the_reference(oracle: Oracle, case: Case) -> str | None:
    task = oracle.task
    if case.answer is None or not task.references:
        return None
    try:
        outcome = ask(task, task.references[0], case, Mode.WARM)
        if not isinstance(outcome, Skip) and not _is_right(oracle, case, outcome.output):
            outcome = ask(task, task.references[0], case, Mode.FINAL)  # It may have run warm.
    except ProblemError as error:
        return f"It crashes: {excerpt(last_line(str(error)))}"
    if isinstance(outcome, Skip):
        return SLOW
    if _is_right(oracle, case, outcome.output):
        return None
    printed = excerpt(outcome.output) or "(nothing)"
    return (
        f"Expected:\n{excerpt(case.answer)}\nIt printed:\n{printed}\n"
        "If that is right too, the problem needs --checker, --tolerance or --compare."
    )


def _is_right(oracle: Oracle, case: Case, output: str) -> bool:
    """A sample's spacing seldom survives being copied from a page."""
    answer = case.answer or ""
    return answer.split() == output.split() or oracle.matches(case, answer, output)


def _fails(oracle: Oracle, case: Case) -> bool:
    try:
        return isinstance(oracle.judge(case, Mode.SPOT_CHECK), Failure)
    except ProblemError:  # A checker balks at another problem's input.
        return True


def _complaint(task: Task, case: Case, fault: str) -> str:
    name = task.references[0].name
    way_out = "" if task.samples.named else "\nIf it is no sample of this problem, see --samples."
    return (
        f"{'the ' if name == 'reference' else 'the reference '}{name} fails the sample "
        f"{case.name}, which is a fault of the problem.\nInput:\n{excerpt(case.text)}\n"
        f"{fault}{way_out}"
    )


def _set_aside(cases: list[Case], why: str) -> str:
    names = ", ".join(str(case.name) for case in cases[:NAMES_SHOWN])
    more = f" and {len(cases) - NAMES_SHOWN:,} more" if len(cases) > NAMES_SHOWN else ""
    return f"Set aside as another problem's samples, since {why}: {names}{more}."
