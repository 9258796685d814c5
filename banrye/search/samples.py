"""Holds the problem to its samples, before any solution is held to the problem."""

import time
from contextlib import suppress

from attrs import evolve

from ..errors import InputError, ProblemError
from ..judging.asking import PATIENCE, ask
from ..judging.runs import matches
from ..problem.case import Case
from ..problem.compare import Rule
from ..problem.oracle import FRESH, Failure
from ..problem.origins import Sample
from ..problem.skip import Skip
from ..problem.solver import Solver
from ..problem.task import Task
from ..text import excerpt, tidy

NAMES_SHOWN = 3
LONGEST_START = 5  # Seconds.
SEVERAL = "Several answers may be right: if so, give a program that judges them with --checker."
Fault = str | Skip | None  # What a reference does wrong on a sample. A Skip means it is too slow.


def vetted(task: Task, solver: Solver) -> Task:
    """The task with the samples that are its own. Raises ProblemError if it fails one of those.

    A folder is often shared by several problems, so a sample that was only found may be another's.
    """
    admitted, refused = _admitted(task)
    task = _with_time_to_start(task, admitted)
    faults = dict(_as_the_reference_takes_it(task, case) for case in admitted)
    has_passed_one = any(case.answer is not None and not fault for case, fault in faults.items())
    kept, foreign = [], []
    for case, fault in faults.items():
        # A brute force is too slow for a large sample, which casts no doubt on either.
        if not fault or (isinstance(fault, Skip) and has_passed_one):
            kept.append(case)
        elif not task.samples.named and _fails(task, solver, case):
            foreign.append(case)
        elif isinstance(fault, Skip):
            kept.append(case)
        else:
            raise ProblemError(_complaint(task, case, fault))
    for reference in task.oracle.required[1:]:
        _require_a_pass(task.with_oracle(references=(reference,)), kept)
    if refused:
        why = f"the problem refuses the input ({next(iter(refused.values()))})"
        task = task.noting(_set_aside(list(refused), why))
    has_inputs = kept or task.domain.generators or task.rules.known
    if foreign and task.oracle.must_answer and not has_inputs:
        raise ProblemError(
            f"the reference and the solution both fail the samples: {_names(foreign)}. {SEVERAL} "
            "If those samples are not this problem's, name the right ones with --samples."
        )
    if foreign:
        task = task.noting(_set_aside(foreign, "the reference and the solution both fail"))
        task = _doubting_its_rule(task, solver, foreign)
    return task.with_domain(samples=evolve(task.samples, cases=tuple(kept)))


def _require_a_pass(task: Task, samples: list[Case]) -> None:
    for case in samples:
        if isinstance(fault := _as_the_reference_takes_it(task, case)[1], str):
            raise ProblemError(_complaint(task, case, fault))


def _with_time_to_start(task: Task, samples: list[Case]) -> Task:
    """A reference may fill a table before it reads anything. The shortest sample shows that."""
    oracle = task.oracle
    if not (samples and oracle.references):
        return task
    shortest, start = min(samples, key=lambda case: len(case.text)), time.monotonic()
    with suppress(ProblemError):
        asked = oracle.required or oracle.references[:1]
        if not any(isinstance(ask(one, shortest, LONGEST_START, warm=True), Skip) for one in asked):
            return task.with_oracle(wait=max(oracle.wait, 2 * (time.monotonic() - start)))
    return task


def _admitted(task: Task) -> tuple[list[Case], dict[Case, str]]:
    """The samples as solutions get them, and why each of the others is refused."""
    admitted, refused = [], {}
    for case in task.samples.cases:
        try:
            admitted.append(_in_both_spellings(task, case))
        except InputError as error:
            if task.samples.named:
                raise ProblemError(
                    f"the sample {case.name} is refused, which is a fault of the problem: {error}"
                ) from error
            refused[case] = str(error)
    return admitted, refused


def _in_both_spellings(task: Task, saved: Case) -> Case:
    """The tidy one leads only if a reference or a rule can show that it is the same input."""
    valid = task.rules.admit(saved.text if task.rules.known else tidy(saved.text).lstrip("\n"))
    answer = saved.answer
    if answer and not task.oracle.comparison.is_checker:
        answer = tidy(answer).lstrip("\n")
    spellings = [(valid.text, answer), (saved.text, saved.answer)]
    if not (task.oracle.references or task.rules.known):
        spellings.reverse()
    (text, answer), other = spellings
    origin = Sample(other_spelling=None if other == (text, answer) else other)
    return Case(text, valid.setup, saved.name, answer, origin)


def _as_the_reference_takes_it(task: Task, case: Case) -> tuple[Case, Fault]:
    """The sample in a spelling that the reference passes, or else with the reference's fault."""
    fault = _fault_of_the_reference(task, case)
    for other in case.origin.spellings(case)[1:] if isinstance(fault, str) else ():
        if not _fault_of_the_reference(task, other):
            return other, None
    return case, fault


def _doubting_its_rule(task: Task, solver: Solver, foreign: list[Case]) -> Task:
    """Where two programs run well on a sample and give two further answers, each may be right."""
    rule = task.oracle.comparison
    if not isinstance(rule, Rule):
        return task
    for case in foreign:
        with suppress(ProblemError):
            judgement = task.oracle.judge(solver, Case(case.text, case.setup), FRESH)
            if isinstance(judgement, Failure) and judgement.is_wrong:
                doubt = f"The solution, the reference and {case.name} all differ. {SEVERAL}"
                return task.with_oracle(comparison=evolve(rule, doubt=doubt))
    return task


def _fault_of_the_reference(task: Task, case: Case) -> Fault:
    oracle = task.oracle
    if case.answer is None or not oracle.references:
        return None
    try:
        outcome = ask(oracle.references[0], case, oracle.wait, warm=True)
        if not isinstance(outcome, Skip) and not _is_right(task, case, outcome.output):
            outcome = ask(oracle.references[0], case, PATIENCE * oracle.wait)
    except ProblemError as error:
        return error.brief
    if isinstance(outcome, Skip):
        return outcome
    if _is_right(task, case, outcome.output):
        return None
    printed = excerpt(outcome.output) or "(nothing)"
    return (
        f"Expected:\n{excerpt(case.answer)}\nIt printed:\n{printed}\n"
        f"{SEVERAL} See also --tolerance and --compare."
    )


def _is_right(task: Task, case: Case, output: str) -> bool:
    """A sample's spacing seldom survives being copied from a page."""
    answer = case.answer or ""
    return answer.split() == output.split() or matches(task.oracle.comparison, case, answer, output)


def _fails(task: Task, solver: Solver, case: Case) -> bool:
    try:
        return isinstance(task.oracle.judge(solver, case, FRESH), Failure)
    except ProblemError:  # A checker balks at another problem's input.
        return True


def _complaint(task: Task, case: Case, fault: str) -> str:
    name = task.oracle.references[0].name
    way_out = "" if task.samples.named else "\nIf it is no sample of this problem, see --samples."
    return (
        f"{'the ' if name == 'reference' else 'the reference '}{name} fails the sample "
        f"{case.name}, which is a fault of the problem.\nInput:\n{excerpt(case.text)}\n"
        f"{fault}{way_out}"
    )


def _set_aside(cases: list[Case], why: str) -> str:
    return f"Set aside as another problem's samples, since {why}: {_names(cases)}."


def _names(cases: list[Case]) -> str:
    more = f" and {len(cases) - NAMES_SHOWN:,} more" if len(cases) > NAMES_SHOWN else ""
    return ", ".join(str(case.name) for case in cases[:NAMES_SHOWN]) + more
