"""A whole hunt: build, find, shrink, confirm, save."""

import time
from collections.abc import Callable
from pathlib import Path, PurePath

from attrs import evolve

from ..problem.case import PLAIN, Skip
from ..problem.errors import BanryeError, CompileError, ProblemError
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..problem.text import excerpt
from ..programs.scratch import workspace
from ..regressions.corpus import Corpus
from ..regressions.entry import Defeat, Entry
from .building import built
from .confirm import confirm
from .events import Failure, Listener, Result, Settings, Stop
from .finder import Search, find
from .hints import hints
from .oracle import Mode, Oracle
from .shrinker import shrunk


def hunt(
    task: Task, solver: Solver, settings: Settings, listen: Listener = lambda _: None
) -> Result:
    """Search for an input on which the solver fails."""
    return _run(task, solver, settings, listen, lambda oracle: find(oracle, settings, listen))


def shrink(
    task: Task, solver: Solver, text: str, settings: Settings, listen: Listener = lambda _: None
) -> Result:
    """Shrink a given input, if the solver fails on it."""
    return _run(task, solver, settings, listen, lambda oracle: _judge_given(oracle, text))


def _run(
    task: Task,
    solver: Solver,
    settings: Settings,
    listen: Listener,
    search: Callable[[Oracle], Search],
) -> Result:
    start = time.monotonic()
    result = Result(problem=task.name, solution=solver.name, seed=settings.seed)
    try:
        with workspace():
            oracle = Oracle(built(task, [solver], listen), solver)
            solver.prepare()
            found = search(oracle)
            result = _with_search(result, oracle.task, found)
            if found.failure and found.stop != Stop.INTERRUPTED:
                result = _with_shrinking(result, oracle, found, settings, listen)
            if result.failure and result.stop != Stop.INTERRUPTED:
                result = _noted(result, *hints(oracle, result.failure))
    except KeyboardInterrupt:
        result = evolve(result, stop=Stop.INTERRUPTED)
    except CompileError as error:
        result = evolve(result, verdict=Verdict.COMPILE_ERROR, error=error.log)
    except BanryeError as error:
        result = evolve(result, verdict=None, failure=None, stop=Stop.ERROR, error=str(error))
    if result.failure:
        result = _noted(result, *result.failure.notes)
        if settings.corpus and settings.save:
            result = _saved(result, settings.corpus)
    return evolve(result, seconds=time.monotonic() - start)


def _judge_given(oracle: Oracle, text: str) -> Search:
    case = oracle.task.rules.admit(text)
    judgement = oracle.judge(case, Mode.SURE)
    if isinstance(judgement, Failure):
        judgement = confirm(oracle, judgement)
    if isinstance(judgement, Skip):
        raise ProblemError(f"this input cannot be judged: {judgement}")
    failure = judgement if isinstance(judgement, Failure) else None
    notes = () if failure else judgement.notes
    return Search(stop=Stop.GIVEN, failure=failure, cases=1, largest=len(case.text), notes=notes)


def _with_search(result: Result, task: Task, search: Search) -> Result:
    ended_early = search.stop in (Stop.ERROR, Stop.INTERRUPTED)
    return evolve(
        result,
        verdict=search.failure.verdict if search.failure else None if ended_early else Verdict.PASS,
        stop=search.stop,
        error=search.error,
        failure=search.failure,
        validated=task.rules.known,
        cases=search.cases,
        stored=search.stored,
        largest=search.largest,
        notes=(*task.notes, *search.notes),
    )


def _with_shrinking(
    result: Result, oracle: Oracle, search: Search, settings: Settings, listen: Listener
) -> Result:
    found, restart = search.failure, search.stop != Stop.GIVEN
    assert found
    small = shrunk(oracle, found, settings, listen, slowest=search.slowest, restart=restart)
    return evolve(
        _noted(result, *small.notes),
        verdict=small.failure.verdict,
        stop=Stop.INTERRUPTED if small.interrupted else Stop.FOUND,
        failure=small.failure,
        original=found if small.failure.input != found.input else None,
    )


def _noted(result: Result, *notes: str) -> Result:
    return evolve(result, notes=tuple(dict.fromkeys([*result.notes, *notes])))


def _saved(result: Result, corpus: Path) -> Result:
    failure, name = result.failure, PurePath(result.solution).name
    assert failure
    original = result.original.input if result.original else None
    entry = Entry(
        problem=str(result.problem),
        name="",
        input=failure.input,
        answer=failure.expected,
        why=f"{name} gets {failure.verdict} on it.",
        source=f"A hunt with seed {result.seed}.",
        like=None if failure.case.setup == PLAIN else failure.case.setup.origin,
        defeats=(Defeat(name, str(failure.verdict), excerpt(failure.actual, 2000)),),
    )
    try:
        return evolve(result, saved=Corpus(corpus).save(entry, original))
    except BanryeError as error:
        return _noted(result, f"The case was not saved: {error}")
