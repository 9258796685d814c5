"""Settles which of several solutions vote, and makes their majority the oracle of each."""

from collections.abc import Sequence

from attrs import evolve

from ..errors import BanryeError
from ..judging.limits_alone import LimitsAlone
from ..judging.vote import LEAST_VOTERS, Vote
from ..problem.oracle import FRESH, Failure
from ..problem.solver import Solver
from ..problem.task import Task
from ..programs.program import Program
from ..programs.scratch import workspace
from ..text import counted
from .samples import vetted
from .together import Entrant


def voting(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Raises BanryeError unless enough of them may vote."""
    if any(entrant.task.oracle.checks_outputs for entrant in entrants):
        raise BanryeError("--vote is for a problem that has no reference and no interactor")
    with workspace():
        faults = {one.solver: _fault(one.task, one.solver) for one in entrants}
    notes = [f"{one.name} does not vote: it {fault}." for one, fault in faults.items() if fault]
    # A copy votes, since a solver that is its own reference is spared the large inputs.
    voters = tuple(
        solver.within(lambda limits: limits)
        for solver, fault in faults.items()
        if isinstance(solver, Program) and not fault
    )
    if len(voters) < LEAST_VOTERS:
        need = f"--vote needs {LEAST_VOTERS} solutions of one problem that pass its samples"
        raise BanryeError(" ".join([f"{need}, and has {len(voters)}.", *notes]))
    note = f"There is no reference, so the majority of {counted(len(voters), 'solution')} answered."

    def with_vote(task: Task) -> Task:
        oracle = Vote(references=voters, comparison=task.oracle.comparison)
        return evolve(task, oracle=oracle).noting(note, *notes)

    return [evolve(entrant, task=with_vote(entrant.task)) for entrant in entrants]


def _fault(task: Task, solver: Solver) -> str | None:
    try:
        solver.prepare()
    except BanryeError:
        return "cannot be built"
    oracle = LimitsAlone(comparison=task.oracle.comparison)
    try:
        for case in vetted(task, solver).samples.cases:
            if isinstance(oracle.judge(solver, case, FRESH), Failure):
                return f"fails the sample {case.name}"
    except BanryeError:
        return "cannot be judged on the samples"
    return None
