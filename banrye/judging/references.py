"""The oracles that ask references: a brute force, accepted programs, or a built-in pair."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Self

from attrs import evolve, field, frozen

from ..errors import BanryeError, ProblemError
from ..problem.case import Case
from ..problem.compare import Comparison, Rule
from ..problem.oracle import Answer, Care, Failure, Judgement, Oracle
from ..problem.skip import Skip
from ..problem.solver import Outcome, Solver, Verdict
from ..problem.task import Task
from ..text import excerpt
from . import footing
from .asking import ask
from .runs import compared, in_every_spelling, matches

Reply = Outcome | Skip | ProblemError  # The last is a crash.
WELL_INSIDE = 0.5  # Of the time limit, for an accepted program on a doubtful input.
NOT_ASKED = Skip("the reference was not asked")
NO_ANSWER = Skip("an accepted program gives no answer to them in time", too_slow=True)
NEAR_ITS_LIMIT = Skip(
    "no generator made them, and a reference is near the time limit on them", too_slow=True
)


@frozen(kw_only=True)
class BruteForce:
    """The first reference that does not crash answers. It need not keep the problem's limits."""

    references: tuple[Solver, ...]
    comparison: Comparison = field(factory=Rule)
    wait: float = 1
    checks_outputs = True

    @property
    def must_answer(self) -> bool:
        """Whoever gives a reference of their own wants more than the known inputs to be run."""
        return True

    @property
    def required(self) -> tuple[Solver, ...]:
        return ()

    def prepare(self) -> None:
        self.comparison.prepare()

    def replaced(self, **parts: Any) -> Self:
        return evolve(self, **parts)

    def answer(self, case: Case, care: Care) -> Answer | Skip:
        if case.answer is not None:
            return Answer(case.answer)
        if care.wait == 0:
            return NOT_ASKED
        crashes: dict[str, ProblemError] = {}
        for name, reply in self._replies(case, care):
            if isinstance(reply, ProblemError):
                crashes[name] = reply
                continue
            if isinstance(reply, Skip):
                return reply
            notes = (f"{n} fails on some inputs, so another reference answered." for n in crashes)
            return Answer(reply.output, name, tuple(notes), reply.warm)
        raise next(iter(crashes.values()))

    def _replies(self, case: Case, care: Care) -> Iterator[tuple[str, Reply]]:
        """Each reference is run only once its reply is wanted."""
        for solver in self.references:
            try:
                yield solver.name, ask(solver, case, care.wait or self.wait, warm=care.warm)
            except ProblemError as error:
                yield solver.name, error

    def judge(self, solver: Solver, case: Case, care: Care) -> Judgement:
        return in_every_spelling(case, partial(self._judge, solver, care))

    def objection(self, task: Task, failure: Failure) -> Skip | None:
        if failure.expected is None:
            return None
        footing.require_sound_answer(task, failure)
        return footing.near_the_limit_too(task, failure) or footing.distrust(task, failure)

    def _judge(self, solver: Solver, care: Care, case: Case) -> Judgement:
        reply: Answer | Skip | ProblemError
        try:
            reply = self.answer(case, care)
        except ProblemError as error:
            reply = error
        if isinstance(reply, Skip) and reply.disputed:
            return reply
        expected = case.origin.expected(reply)
        if isinstance(expected, Skip):
            return expected
        judgement = compared(solver, case, care, self.comparison, expected)
        if isinstance(judgement, Failure) and judgement.author and judgement.is_wrong:
            return self._with_second_opinions(judgement, care)
        return judgement

    def _with_second_opinions(self, failure: Failure, care: Care) -> Failure | Skip:
        """An output with which any reference agrees is no counterexample."""
        case, expected = failure.case, failure.expected or ""
        agreeing, notes = [str(failure.author)], []
        for other in (solver for solver in self.references if solver.name != failure.author):
            try:
                theirs = ask(other, case, self.wait, warm=care.warm)
            except BanryeError as error:
                theirs = Skip(str(error))
            if isinstance(theirs, Skip):
                notes.append(f"{other.name} gives no answer to this input.")
            elif matches(self.comparison, case, theirs.output, failure.actual):
                detail = (
                    f"the solution disagrees with {failure.author} but agrees with {other.name}.\n"
                    f"Input:\n{excerpt(case.text)}\n{failure.author}:\n{excerpt(expected)}\n"
                    f"{other.name}:\n{excerpt(theirs.output)}"
                )
                return Skip("the references disagree", detail, blocks_pass=not case.origin.doubt)
            elif matches(self.comparison, case, expected, theirs.output):
                agreeing.append(other.name)
            else:
                notes.append(
                    f"The references differ: {other.name} gives {excerpt(theirs.output, 80)}."
                )
        if agreeing != ["reference"]:
            notes.insert(0, f"It disagrees with {', '.join(agreeing)}.")
        return evolve(failure, notes=(*failure.notes, *notes))


@frozen(kw_only=True)
class Accepted(BruteForce):
    """Programs that the judge has accepted. An input on which one breaks a limit proves nothing."""

    @property
    def must_answer(self) -> bool:
        return False

    def objection(self, task: Task, failure: Failure) -> Skip | None:
        if failure.expected is None:
            return NO_ANSWER
        if failure.case.origin.doubt and not self._are_well_inside(task, failure.case):
            return NEAR_ITS_LIMIT
        return super().objection(task, failure)

    def _are_well_inside(self, task: Task, case: Case) -> bool:
        """Each is held to what the judge would give it, with the allowance for its language."""
        own = {solver.name: solver for solver in task.right}
        for reference in self.references:
            limit = own[reference.name].seconds if reference.name in own else task.limits.seconds
            outcome = reference.run(case.text, case.setup, fresh=True, seconds=WELL_INSIDE * limit)
            if outcome.fault == Verdict.TIME_LIMIT:
                return False
        return True


@frozen(kw_only=True)
class Hastened(BruteForce):
    """A quick solver stands in for the reference wherever a short cut may be taken."""

    quick: Solver

    def answer(self, case: Case, care: Care) -> Answer | Skip:
        if not care.warm:
            return super().answer(case, care)
        answer = BruteForce(references=(self.quick,), wait=self.wait).answer(case, care)
        return evolve(answer, warm=True) if isinstance(answer, Answer) and answer.author else answer

    def _with_second_opinions(self, failure: Failure, care: Care) -> Failure | Skip:
        """The reference has its say when the failure is confirmed."""
        return failure


def unhurried(oracle: Oracle) -> Oracle:
    """For a solver that may be the quick one, or may call it."""
    if not isinstance(oracle, Hastened):
        return oracle
    return BruteForce(references=oracle.references, comparison=oracle.comparison, wait=oracle.wait)
