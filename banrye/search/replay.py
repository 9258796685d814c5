"""Runs stored cases against solvers."""

from collections.abc import Sequence

from attrs import frozen

from ..problem.errors import BanryeError, CompileError
from ..problem.model import Problem
from ..problem.solver import Solver, Verdict
from ..regressions.entry import Entry
from .judge import Judge, Skip, answer


@frozen
class Replay:
    problem: str
    solvers: list[str]
    rows: list[tuple[Entry, list[str]]]  # A verdict for each solver, or "error".
    troubles: list[str]


def replay(problem: Problem, entries: Sequence[Entry], solvers: Sequence[Solver]) -> Replay:
    """The reference's answer counts, and a stored one that differs from it is called stale."""
    judges = [Judge(problem, solver, cold=False) for solver in solvers]
    rows, troubles = [], []
    for entry in entries:
        try:
            text = problem.canonical(entry.input)
            expected = answer(problem, text) if problem.parts.references else entry.answer
            if not problem.accepts(text, expected, entry.answer):
                troubles.append(f"{problem.name}/{entry.name} has a stale answer")
        except (BanryeError, Skip) as error:
            troubles.append(f"{problem.name}/{entry.name} was skipped: {error}")
            continue
        verdicts: list[str] = []
        for judge in judges:
            judge.answers = {text: expected}
            try:
                judge.solver.prepare()
                failure = judge(text) and judge(text, sure=True)
                verdicts.append(failure.verdict if failure else Verdict.PASS)
            except (BanryeError, Skip) as error:
                verdicts.append(
                    Verdict.COMPILE_ERROR if isinstance(error, CompileError) else "error"
                )
                troubles.append(str(error))
        rows.append((entry, verdicts))
    return Replay(problem.name, [s.name for s in solvers], rows, list(dict.fromkeys(troubles)))
