"""The oracle of a problem that has no reference."""

from typing import Any, Self

from attrs import evolve, field, frozen

from ..problem.case import Case
from ..problem.compare import Comparison, Rule
from ..problem.oracle import Answer, Care, Failure, Judgement
from ..problem.skip import Skip
from ..problem.solver import Solver
from ..problem.task import Task
from .runs import compared, in_every_spelling


@frozen(kw_only=True)
class LimitsAlone:
    """A case that comes with its answer is held to that. On any other, a run need only end well."""

    comparison: Comparison = field(factory=Rule)
    references: tuple[Solver, ...] = ()
    required: tuple[Solver, ...] = ()
    wait: float = 1
    must_answer = False
    checks_outputs = False

    def prepare(self) -> None:
        self.comparison.prepare()

    def replaced(self, **parts: Any) -> Self:
        return evolve(self, **parts)

    def answer(self, case: Case, care: Care) -> Answer | Skip:
        if case.answer is None:
            return Skip("the problem has no reference to answer them")
        return Answer(case.answer)

    def judge(self, solver: Solver, case: Case, care: Care) -> Judgement:
        def judge(spelling: Case) -> Judgement:
            expected = None if spelling.answer is None else Answer(spelling.answer)
            return compared(solver, spelling, care, self.comparison, expected)

        return in_every_spelling(case, judge)

    def objection(self, task: Task, failure: Failure) -> Skip | None:
        return None
