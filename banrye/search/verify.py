"""Checks a problem against the solvers that come with it."""

from collections.abc import Iterator

from attrs import evolve, frozen

from ..errors import BanryeError, MissingToolError, ProblemError
from ..judging.references import unhurried
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..sources.own import own_sources
from .building import built
from .events import Listener, Result, Settings, Stop
from .hunt import hunt

RIGHT_CASES = 500


@frozen
class Check:
    known_wrong: bool | None  # None if it is not known to be right or wrong.
    result: Result
    skipped: bool = False

    @property
    def holds(self) -> bool:
        return (
            bool(self.result.failure) if self.known_wrong else self.result.verdict == Verdict.PASS
        )

    @property
    def survives(self) -> bool:
        """Whether it is a wrong solution that passes all the tests of its package."""
        result = self.result
        is_tested = result.task and result.task.layout and result.stored
        return bool(self.known_wrong and is_tested and (result.is_new or result.verdict == "pass"))


def verify(task: Task, settings: Settings, listen: Listener) -> Iterator[Check]:
    """A hunt in each right solver and in each known-wrong one."""
    # A lone reference is run against itself, which still tries the generators and the checker.
    right: tuple[Solver, ...] = task.right or task.oracle.references[:1]
    if not (right or task.wrong):
        left_out = f", apart from {', '.join(task.unjudged)}" if task.unjudged else ""
        raise ProblemError(f"{task.name} has no solutions to verify{left_out}")
    task = built(task, task.wrong, listen)
    # Right solvers must agree with the first reference, and cannot side with another.
    strict = evolve(task, oracle=unhurried(task.oracle))
    if task.right:
        strict = strict.with_oracle(references=task.oracle.references[:1])
    for solver in (*right, *task.wrong):
        wrong = solver in task.wrong
        try:
            solver.prepare()
        except MissingToolError as error:
            skipped = Result(problem=task.name, solution=solver.name, error=str(error))
            yield Check(wrong, skipped, skipped=True)
            continue
        except BanryeError:
            pass  # The hunt reports it.
        if wrong:
            yield Check(True, hunt(task, solver, settings, listen))
        else:
            capped = evolve(
                settings,
                new_cases=None if settings.cases else RIGHT_CASES,
                invent=not own_sources(task.domain),
            )
            result = hunt(strict, solver, capped, listen)
            yield Check(False, result, skipped=result.stop == Stop.EXCUSED)
    for name in task.unjudged:
        why = "banrye cannot run it, or cannot tell what verdict it should get"
        yield Check(None, Result(problem=task.name, solution=name, error=why), skipped=True)
