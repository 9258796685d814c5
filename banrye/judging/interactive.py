"""The oracle of an interactive problem. Its cases are the interactor's hidden inputs."""

import time
from contextlib import suppress
from typing import Protocol

from attrs import evolve, frozen

from ..errors import BanryeError, ProblemError
from ..problem.case import Case
from ..problem.compare import Mismatch
from ..problem.oracle import FRESH, Care, Failure, Judgement, Pass
from ..problem.skip import Skip
from ..problem.solver import Solver
from ..problem.task import Task
from ..programs.program import Program
from .checker_alone import CheckerAlone
from .dialogue import Dialogue
from .runs import failure_of

NEEDS_AN_INTERACTOR = "Give --interactor, with a --generator of its hidden inputs."


class Interactor(Protocol):
    def prepare(self) -> None:
        """Build whatever it needs, or raise BanryeError."""

    def rule(self, case: Case, dialogue: Dialogue) -> Mismatch | str:
        """Hold the dialogue, and give a refusal, or else the text that a checker would get.

        It refuses nothing where the solution's crash or limit cut it short. Raises ProblemError.
        """


@frozen(kw_only=True)
class Interactive(CheckerAlone):
    interactor: Interactor

    def prepare(self) -> None:
        self.interactor.prepare()
        super().prepare()

    def judge(self, solver: Solver, case: Case, care: Care) -> Judgement:
        if not isinstance(solver, Program):
            raise ProblemError("the solution of an interactive problem must be a program")
        start = time.monotonic()
        with solver.started(case.setup.arguments, seconds=care.seconds) as solution:
            dialogue = Dialogue(solution, hurried=care.warm)
            try:
                ruling = self.interactor.rule(case, dialogue)
            except ProblemError as error:
                return case.origin.blame(error)
            if not isinstance(ruling, Mismatch):
                dialogue.finish()
            outcome, seconds = solution.outcome(), time.monotonic() - start
        judgement: Judgement = Pass(seconds=seconds, notes=outcome.notes)
        if isinstance(ruling, Mismatch):
            # Whatever the solution does after a refusal, it was wrong first.
            judgement = failure_of(solver, case, evolve(outcome, fault=None), seconds)
            said = (f"The interactor says: {ruling.reason}",) if ruling.reason else ()
            judgement = evolve(judgement, notes=(*judgement.notes, *said))
        elif outcome.fault:
            judgement = failure_of(solver, case, outcome, seconds)
        elif self.comparison.is_checker:
            judgement = self.checked(solver, case, evolve(outcome, output=ruling), seconds, care)
        if not isinstance(judgement, Failure):
            return judgement
        notes, shown = (*judgement.notes, *dialogue.notes), dialogue.transcript()
        return evolve(judgement, actual=shown, notes=notes, one_of_many=True, is_dialogue=True)

    def objection(self, task: Task, failure: Failure) -> Skip | None:
        """A new input has no answer file, which the interactor may need."""
        for right in task.right if failure.case.answer is None else ():
            with suppress(BanryeError):
                right.prepare()
                break
        else:
            return None
        if isinstance(self.judge(right, failure.case, FRESH), Pass):
            return None
        return Skip(f"{right.name}, which is known to be right, fails them too")
