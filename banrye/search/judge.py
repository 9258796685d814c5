"""Judges one solution on one input, keeping the problem's faults apart from the solution's."""

import math
import time

from attrs import evolve

from ..problem.errors import ProblemError
from ..problem.model import Problem
from ..problem.solver import Outcome, Solver, Verdict
from ..problem.text import excerpt
from .events import Failure

NEAR_THE_LIMIT = 0.75
CONFIRMING_PATIENCE = 30  # Times the patience that a reference gets while searching.


class Skip(Exception):
    """This input says nothing about the solution. The message says why."""


class TooSlow(Skip):
    pass


class Dispute(Skip):
    """The references disagree, and the solution sides with one of them."""


def answer(problem: Problem, text: str, solver: Solver | None = None, *, sure: bool = True) -> str:
    """A reference's output. Unless it has to be `sure`, it runs warm and gets little time."""
    if not problem.parts.references:
        raise Skip("the problem has no reference to answer them")
    solver = solver or problem.parts.references[0]
    seconds = problem.parts.patience * (CONFIRMING_PATIENCE if sure else 1)
    outcome = solver.run(text, fresh=sure, seconds=seconds)
    if outcome.warm and outcome.fault == Verdict.RUNTIME_ERROR:
        outcome = solver.run(text, fresh=True, seconds=seconds)
    if outcome.fault == Verdict.RUNTIME_ERROR:
        raise ProblemError(
            f"{solver.name} crashed, which is a fault of the problem.\n"
            f"Input:\n{excerpt(text)}\nIt said:\n{excerpt(outcome.errors, 2000)}"
        )
    if outcome.fault:
        kind = TooSlow if outcome.fault == Verdict.TIME_LIMIT else Skip
        raise kind(f"the reference broke its {outcome.fault} on them")
    return outcome.output


class Judge:
    def __init__(self, problem: Problem, solver: Solver, *, cold: bool) -> None:
        self.problem, self.solver, self.cold = problem, solver, cold
        self.answers: dict[str, str] = {}  # The problem's own answers to its stored inputs.
        self.notes: dict[str, None] = {}
        self.fastest, self.slowest = math.inf, 0.0  # Seconds, of the runs that ended by themselves.

    def __call__(
        self, text: str, *, sure: bool = False, seconds: float | None = None
    ) -> Failure | None:
        """How the solution fails on a valid input, if it does. `sure` takes no short cut."""
        parts = self.problem.parts
        expected = self.answers.get(text)
        if expected is None:
            expected = answer(self.problem, text, None if sure else parts.quick, sure=sure)
        start = time.monotonic()
        outcome = self.solver.run(text, fresh=sure or self.cold, seconds=seconds)
        self.notes.update(dict.fromkeys(outcome.notes))
        if outcome.fault != Verdict.TIME_LIMIT:
            took = time.monotonic() - start
            self.fastest, self.slowest = min(self.fastest, took), max(self.slowest, took)
        if not outcome.fault and self.problem.accepts(text, expected, outcome.output):
            return None
        verdict = outcome.fault or Verdict.WRONG_ANSWER
        failure = Failure(verdict, text, expected, outcome.output, outcome.errors, outcome.warm)
        if sure and verdict == Verdict.TIME_LIMIT and parts.references:
            start = time.monotonic()
            answer(self.problem, text)
            if time.monotonic() - start > NEAR_THE_LIMIT * self.problem.time_limit:
                raise Skip("on this machine, the reference too is near the time limit on them")
        if text in self.answers or (outcome.fault and not sure):
            return failure
        if sure and parts.check and not self.problem.accepts(text, expected, expected):
            raise ProblemError(
                f"the checker refuses the reference's own output.\nInput:\n{excerpt(text)}"
            )
        return evolve(failure, notes=self._second_opinions(text, expected, outcome, sure))

    def stands(self, failure: Failure) -> bool:
        """Whether a run that does not repeat was a failure all the same."""
        if failure.verdict != Verdict.WRONG_ANSWER:
            return failure.verdict == Verdict.RUNTIME_ERROR and "SIGKILL" not in failure.errors
        text = failure.input
        expected = self.answers[text] if text in self.answers else answer(self.problem, text)
        return expected == failure.expected

    def _second_opinions(
        self, text: str, expected: str, outcome: Outcome, sure: bool
    ) -> tuple[str, ...]:
        first, *others = self.problem.parts.references
        agreeing, notes = [first.name], []
        for other in others:
            try:
                theirs = answer(self.problem, text, other, sure=False)
            except (Skip, ProblemError):
                notes.append(f"{other.name} gives no answer to this input.")
                continue
            if not outcome.fault and self._matches(text, theirs, outcome.output):
                raise Dispute(
                    f"the references disagree: the solution disagrees with {first.name} but "
                    f"agrees with {other.name}.\nInput:\n{excerpt(text)}\n"
                    f"{first.name}:\n{excerpt(expected)}\n{other.name}:\n{excerpt(theirs)}"
                )
            if self._matches(text, expected, theirs):
                agreeing.append(other.name)
            else:
                notes.append(f"The references differ: {other.name} gives {excerpt(theirs, 80)}.")
        if not outcome.fault and first.name != "reference":
            notes.insert(0, f"It disagrees with {', '.join(agreeing)}.")
        return tuple(notes)

    def _matches(self, text: str, expected: str, actual: str) -> bool:
        try:
            return self.problem.accepts(text, expected, actual)
        except ProblemError:  # A checker may balk at a wrong reference's answer.
            return False
