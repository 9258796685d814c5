"""The oracle of a problem that has a checker and no reference."""

from attrs import evolve, frozen

from ..errors import ProblemError
from ..problem.case import Case
from ..problem.compare import AnyAnswer, Comparison, Mismatch
from ..problem.oracle import Care, Judgement, Oracle, Pass
from ..problem.solver import Outcome, Solver
from .limits_alone import LimitsAlone
from .runs import failure_of, timed

ALONE = "There is no reference, so the checker judged each output with an empty expected answer."
NEEDS_AN_ANSWER = "The checker needs the expected answer to judge some outputs: give --reference."


def without_references(comparison: Comparison) -> Oracle:
    can_judge = comparison.is_checker and not isinstance(comparison, AnyAnswer)
    return (CheckerAlone if can_judge else LimitsAlone)(comparison=comparison)


@frozen(kw_only=True)
class CheckerAlone(LimitsAlone):
    """A checker that reads the empty answer may refuse a right output, or crash.

    So a refusal counts only if it stands, word for word, when the output is the answer too.
    """

    checks_outputs = True

    def judge(self, solver: Solver, case: Case, care: Care) -> Judgement:
        if case.answer is not None:
            return super().judge(solver, case, care)
        outcome, seconds = timed(solver, case, care)
        if outcome.fault:
            return failure_of(solver, case, outcome, seconds)
        return self.checked(solver, case, outcome, seconds, care)

    def checked(
        self, solver: Solver, case: Case, outcome: Outcome, seconds: float, care: Care
    ) -> Judgement:
        output = outcome.output
        notes = (*outcome.notes, ALONE) if case.answer is None else outcome.notes
        passed = Pass(output=output, seconds=seconds, notes=notes)
        if not (reply := self._reply(case, case.answer or "", output, care)):
            return passed
        other = output if output.strip() else "0\n"
        if case.answer is None and str(reply) != str(self._reply(case, other, output, care)):
            return evolve(passed, notes=(*outcome.notes, NEEDS_AN_ANSWER), answered=False)
        if isinstance(reply, ProblemError):
            return case.origin.blame(reply)
        failure = failure_of(solver, case, outcome, seconds, reply)
        return evolve(failure, one_of_many=True, warm_answer=care.warm)

    def _reply(
        self, case: Case, expected: str, actual: str, care: Care
    ) -> Mismatch | ProblemError | None:
        try:
            return self.comparison.mismatch(case, expected, actual, fresh=not care.warm)
        except ProblemError as error:
            return error
