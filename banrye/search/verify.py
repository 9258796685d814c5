"""Checks a problem against the solvers that come with it."""

from collections.abc import Iterator

from attrs import evolve, frozen

from ..problem.errors import BanryeError, MissingToolError
from ..problem.model import Problem
from ..problem.solver import Solver, Verdict
from .building import built
from .events import Listener, Result, Settings
from .hunt import hunt

RIGHT_CASES = 500


@frozen
class Check:
    known_wrong: bool
    result: Result
    skipped: bool = False

    @property
    def holds(self) -> bool:
        return (
            bool(self.result.failure) if self.known_wrong else self.result.verdict == Verdict.PASS
        )


def against_reference(problem: Problem) -> Problem:
    """The problem with its first reference as the only oracle, to judge its own solvers."""
    parts = evolve(problem.parts, quick=None, references=problem.parts.references[:1])
    return evolve(problem, parts=parts)


def verify(problem: Problem, settings: Settings, listen: Listener) -> Iterator[Check]:
    """A hunt in each right solver and in each known-wrong one."""
    problem = built(problem, problem.parts.wrong, listen)
    parts, strict = problem.parts, against_reference(problem)
    # A lone reference is run against itself, which still tries the generators and the checker.
    right: tuple[Solver, ...] = parts.right or parts.references[:1]
    for solver in (*right, *parts.wrong):
        wrong = solver in parts.wrong
        try:
            solver.prepare()
        except MissingToolError as error:
            skipped = Result(problem=problem.name, solution=solver.name, error=str(error))
            yield Check(wrong, skipped, skipped=True)
            continue
        except BanryeError:
            pass  # The hunt reports it.
        if wrong:
            yield Check(True, hunt(problem, solver, settings, listen))
        else:
            capped = evolve(settings, cases=settings.cases or RIGHT_CASES)
            yield Check(False, hunt(strict, solver, capped, listen))
