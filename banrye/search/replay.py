"""Runs stored cases against solvers."""

from collections.abc import Sequence

from attrs import evolve, frozen

from ..errors import BanryeError, CompileError, ProblemError
from ..problem.case import Case, Skip
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..regressions.entry import Entry
from .confirm import confirm
from .events import Failure
from .oracle import Mode, Oracle, answer
from .sources import case_of

# For a case that has no answer: a solver ended well, or it is the brute force, which cannot.
RAN, NOT_RUN = "ran", "not run"
UNDEFEATED = (Verdict.PASS, RAN, NOT_RUN)


@frozen
class Replay:
    problem: str
    solvers: list[str]
    rows: list[tuple[Entry, list[str]]]  # A verdict for each solver, "error", or a word above.
    troubles: list[str]


def replay(task: Task, entries: Sequence[Entry], solvers: Sequence[Solver]) -> Replay:
    """The reference's answer counts, and a stored one that differs from it is called stale."""
    rows: list[tuple[Entry, list[str]]] = []
    troubles = []
    for entry in entries:
        try:
            case = _answered(task, entry)
            if entry.answer is not None and task.comparison.mismatch(
                case, case.answer or "", entry.answer
            ):
                troubles.append(f"{task.name}/{entry.name} has a stale answer")
        except BanryeError as error:
            troubles.append(f"{task.name}/{entry.name} was skipped: {error}")
            continue
        verdicts: list[str] = []
        for solver in solvers:
            try:
                # The first case shows whether the solver also ends well in a process of its own.
                verdicts.append(
                    _verdict(Oracle(task, solver), case, Mode.WARM if rows else Mode.COLD)
                )
            except BanryeError as error:
                verdicts.append(
                    Verdict.COMPILE_ERROR if isinstance(error, CompileError) else "error"
                )
                troubles.append(str(error))
        rows.append((entry, verdicts))
    return Replay(task.name, [s.name for s in solvers], rows, list(dict.fromkeys(troubles)))


def _answered(task: Task, entry: Entry) -> Case:
    case = task.rules.restore(case_of(task, entry))
    if not task.references or entry.answer is None:
        return evolve(case, answer=entry.answer)
    if isinstance(expected := answer(task, case), Skip):
        raise ProblemError(str(expected))
    return evolve(case, answer=expected.text)


def _verdict(oracle: Oracle, case: Case, mode: Mode) -> str:
    task = oracle.task
    if (
        case.answer is None
        and oracle.solver in task.references
        and not task.references_are_accepted
    ):
        return NOT_RUN
    judgement = oracle.judge(case, mode, patience=0)  # Its answer is at hand, if it has one.
    if isinstance(judgement, Failure):
        # Without its answer, the case puts the reference to the test too.
        unanswered = evolve(case, answer=None) if task.references else case
        judgement = confirm(oracle, evolve(judgement, case=unanswered))
    if isinstance(judgement, Skip):
        raise ProblemError(str(judgement))
    if isinstance(judgement, Failure):
        return judgement.verdict
    return Verdict.PASS if judgement.answered else RAN
