"""Builds what a problem needs before it is used."""

from collections.abc import Sequence

from attrs import evolve

from ..problem.errors import ProblemError
from ..problem.model import Problem
from ..problem.solver import Solver
from ..programs.program import prepare_all
from .events import Building, Listener


def built(problem: Problem, solutions: Sequence[Solver], listen: Listener) -> Problem:
    """The problem without the references that do not build. Solutions are built alongside."""
    parts = problem.parts
    errors = prepare_all(
        [*parts.tools, *parts.references, *solutions],
        lambda done, total: listen(Building(done, total)),
    )
    references = tuple(solver for solver in parts.references if solver not in errors)
    for solver in (*parts.tools, *(() if references else parts.references)):
        if solver in errors:
            raise ProblemError(f"the problem cannot be built: {errors[solver]}")
    notes = tuple(
        f"The reference {solver.name} was left out: {_first_line(errors[solver])}"
        for solver in parts.references
        if solver in errors
    )
    return evolve(problem, parts=evolve(parts, references=references, notes=parts.notes + notes))


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].strip(":")
