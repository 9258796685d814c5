"""The oracle of an interactive problem. Its cases are the interactor's hidden inputs."""

import time
from contextlib import suppress
from typing import NamedTuple, Protocol, runtime_checkable

from attrs import evolve, frozen

from ..errors import BanryeError, ProblemError
from ..problem.case import Case
from ..problem.compare import Mismatch
from ..problem.oracle import FRESH, Care, Failure, Judgement, Pass
from ..problem.skip import Skip
from ..problem.solver import Outcome, Solver
from ..problem.task import Task
from ..programs.program import Program
from .checker_alone import CheckerAlone
from .dialogue import Dialogue
from .runs import failure_of

NEEDS_AN_INTERACTOR = "Give --interactor, with a --generator of its hidden inputs."


@frozen
class NextPass:
    """The solution is to be run once more, on another hidden input."""

    interactor: "Interactor"
    case: Case


# A string accepts the dialogue, and is the text that a checker would get.
Ruling = Mismatch | NextPass | str


class Interactor(Protocol):
    def prepare(self) -> None:
        """Build whatever it needs, or raise BanryeError."""

    def rule(self, case: Case, dialogue: Dialogue) -> Ruling:
        """Hold the dialogue. Raises ProblemError.

        It refuses nothing where the solution's crash or limit cut it short.
        """


@runtime_checkable
class Wirable(Protocol):
    """An interactor that has a quicker way to a pass, which keeps no dialogue."""

    def accepted(self, solution: Program, case: Case) -> Outcome | None:
        """The solution's outcome, whose output is the text for a checker. None tells nothing."""


class _Talk(NamedTuple):
    """How the last pass ended."""

    ruling: Mismatch | str
    outcome: Outcome
    seconds: float
    dialogue: Dialogue


@frozen(kw_only=True)
class Interactive(CheckerAlone):
    interactor: Interactor
    model: Solver | None = None  # What its dialogue ends with is the checker's expected answer.

    def prepare(self) -> None:
        self.interactor.prepare()
        super().prepare()
        if self.model:
            self.model.prepare()

    def judge(self, solver: Solver, case: Case, care: Care) -> Judgement:
        if not isinstance(solver, Program):
            raise ProblemError("the solution of an interactive problem must be a program")
        if care.warm and (passed := self._quick_pass(solver, case, care)):
            return passed
        try:
            ruling, outcome, seconds, dialogue = self._talk(solver, case, care)
        except ProblemError as error:
            return case.origin.blame(error)
        judgement: Judgement
        if isinstance(ruling, Mismatch):
            # Whatever the solution does after a refusal, it was wrong first.
            judgement = failure_of(solver, case, evolve(outcome, fault=None), seconds)
            said = (f"The interactor says: {ruling.reason}",) if ruling.reason else ()
            judgement = evolve(judgement, notes=(*judgement.notes, *said))
        elif outcome.fault:
            judgement = failure_of(solver, case, outcome, seconds)
        else:
            judgement = self._accepted(solver, case, evolve(outcome, output=ruling), seconds, care)
        if not isinstance(judgement, Failure):
            return judgement
        notes, shown = (*judgement.notes, *dialogue.notes), dialogue.transcript()
        return evolve(
            judgement, case=case, actual=shown, notes=notes, one_of_many=True, is_dialogue=True
        )

    def _quick_pass(self, solver: Program, case: Case, care: Care) -> Pass | None:
        interactor, start = self.interactor, time.monotonic()
        outcome = interactor.accepted(solver, case) if isinstance(interactor, Wirable) else None
        if not outcome:
            return None
        judgement = self._accepted(solver, case, outcome, time.monotonic() - start, care)
        return judgement if isinstance(judgement, Pass) else None

    def _accepted(
        self, solver: Solver, case: Case, outcome: Outcome, seconds: float, care: Care
    ) -> Judgement:
        if not self.comparison.is_checker:
            return Pass(seconds=seconds, notes=outcome.notes)
        return self.checked(solver, self._answered(case), outcome, seconds, care)

    def _talk(self, solver: Program, case: Case, care: Care) -> _Talk:
        ruling: Ruling = NextPass(self.interactor, case)
        dialogue = None
        while isinstance(ruling, NextPass):
            start = time.monotonic()
            with solver.started(case.setup.arguments, seconds=care.seconds) as solution:
                dialogue = Dialogue(solution, dialogue, hurried=care.warm)
                ruling = ruling.interactor.rule(ruling.case, dialogue)
                if not isinstance(ruling, Mismatch):
                    dialogue.finish()
                outcome, seconds = solution.outcome(), time.monotonic() - start
            if outcome.fault and isinstance(ruling, NextPass):
                ruling = ""
        assert dialogue
        return _Talk(ruling, outcome, seconds, dialogue)

    def _answered(self, case: Case) -> Case:
        if case.answer is not None or not isinstance(self.model, Program):
            return case
        with suppress(ProblemError):
            ruling, outcome, _, _ = self._talk(self.model, case, FRESH)
            if isinstance(ruling, str) and not outcome.fault:
                return evolve(case, answer=ruling)
        return case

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
