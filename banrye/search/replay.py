"""Runs known cases against solvers."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import evolve

from ..errors import BanryeError, ProblemError
from ..judging.asking import patient
from ..judging.confirm import confirm
from ..problem.case import Case
from ..problem.oracle import FRESH, Care, Failure, Judgement
from ..problem.skip import Skip
from ..problem.solver import Solver
from ..problem.task import Task
from ..programs.scratch import workspace
from ..regressions.entry import Defeat, Entry
from ..regressions.table import Table
from ..sources.stored import case_of
from .building import built
from .events import Listener, Replaying
from .saving import defeat_of, recorded_name


class Replayer:
    """Solvers share mistakes, so the problem is asked only once about each wrong answer."""

    def __init__(self) -> None:
        self._wrong: set[tuple[Case, str]] = set()

    def judge(
        self, task: Task, solver: Solver, case: Case, expected: str | None, *, warm: bool
    ) -> Judgement:
        """`expected` spares a pass the reference. A failure has been confirmed."""
        oracle, answered = task.oracle, evolve(case, answer=expected)
        judgement = oracle.judge(solver, answered, Care(warm=warm, wait=0))
        if not isinstance(judgement, Failure):
            return judgement
        if self._is_known(case, judgement):
            again = oracle.judge(solver, answered, Care(wait=0)) if warm else judgement
            if isinstance(again, Failure) and self._is_known(case, again):
                return again
        judgement = confirm(task, solver, case, FRESH if expected is None else patient(oracle))
        if isinstance(judgement, Failure) and judgement.is_wrong:
            self._wrong.add((case, judgement.actual))
        return judgement

    def _is_known(self, case: Case, failure: Failure) -> bool:
        return failure.is_wrong and (case, failure.actual) in self._wrong


def replay(
    task: Task, entries: Sequence[Entry], solvers: Sequence[Solver], listen: Listener
) -> Table:
    """The reference's answer counts, and a stored one that differs from it is called stale."""
    with workspace():
        task = built(task, solvers, listen)
        cases, troubles = _answered(task, entries)
    replayer, judged = Replayer(), []
    defeats: dict[str, list[Defeat]] = defaultdict(list)
    for done, solver in enumerate(solvers):
        listen(Replaying(done, len(solvers)))
        with workspace():  # One for each solver, or a hundred warm processes would pile up.
            failures, errors = _run(replayer, task, solver, cases)
        for name, failure in failures.items():
            defeats[name].append(defeat_of(solver.name, failure))
        troubles += errors
        if not errors:
            judged.append(recorded_name(solver.name))
    rows = [_with_defeats(e, defeats[e.name]) for e in entries if e.name in cases]
    return Table(task.name, rows, judged, list(dict.fromkeys(troubles)))


def _with_defeats(entry: Entry, defeats: list[Defeat]) -> Entry:
    first = next((defeat.solver for defeat in entry.defeats), None)
    return evolve(entry, defeats=tuple(defeats), kept_for=first)


def _answered(task: Task, entries: Sequence[Entry]) -> tuple[dict[str, Case], list[str]]:
    """The cases by their names, and what is wrong with any entry."""
    cases, troubles = {}, []
    for entry in entries:
        try:
            case = evolve(task.rules.restore(case_of(task.domain, entry)), answer=entry.answer)
            if task.oracle.references and entry.answer is not None:
                expected = task.oracle.answer(evolve(case, answer=None), patient(task.oracle))
                if isinstance(expected, Skip):
                    raise ProblemError(str(expected))
                case = evolve(case, answer=expected.text)
                if task.oracle.comparison.mismatch(case, expected.text, entry.answer):
                    troubles.append(f"{task.name}/{entry.name} has a stale answer")
            cases[entry.name] = case
        except BanryeError as error:
            troubles.append(f"{task.name}/{entry.name} was skipped: {error}")
    return cases, troubles


def _run(
    replayer: Replayer, task: Task, solver: Solver, cases: dict[str, Case]
) -> tuple[dict[str, Failure], list[str]]:
    failures, errors = {}, []
    for index, (name, case) in enumerate(cases.items()):
        if case.answer is None and solver in task.oracle.references:
            continue  # A brute force need not keep the limits.
        # Without its answer, a failing case puts the reference to the test too.
        bare = evolve(case, answer=None) if task.oracle.references else case
        try:
            # The first case shows whether the solver also ends well in a process of its own.
            judgement = replayer.judge(task, solver, bare, case.answer, warm=index > 0)
        except BanryeError as error:
            errors.append(str(error))
            continue
        if isinstance(judgement, Skip):
            errors.append(f"{task.name}/{name} cannot judge {solver.name}: {judgement}")
        elif isinstance(judgement, Failure):
            failures[name] = judgement
    return failures, errors
