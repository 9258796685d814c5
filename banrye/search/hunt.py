"""A whole hunt: build, find, shrink, confirm, save."""

import time
from collections.abc import Callable
from functools import partial

from attrs import evolve

from .. import interrupts
from ..errors import BanryeError, CompileError, ProblemError, explained
from ..judging.asking import patient
from ..problem.case import Case
from ..problem.oracle import FRESH, Failure, Pass
from ..problem.skip import Skip
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..programs.scratch import workspace
from ..regressions.corpus import Corpus
from .building import built
from .events import Listener, Other, Result, Settings, Stop
from .finder import Search, find
from .formats import fields_of
from .hints import hints
from .samples import vetted
from .saving import saved
from .seen import digest
from .shrinking import Shrinker, Shrunk
from .suspects import confirmed
from .tally import Tally


def hunt(
    task: Task, solver: Solver, settings: Settings, listen: Listener = lambda _: None
) -> Result:
    """Search for an input on which the solver fails."""
    return _run(task, solver, settings, listen, partial(find, settings=settings, listen=listen))


def shrink(
    task: Task, solver: Solver, text: str, settings: Settings, listen: Listener = lambda _: None
) -> Result:
    """Shrink a given input, if the solver fails on it."""
    settings = evolve(settings, invent=False)
    return _run(task, solver, settings, listen, partial(_judge_given, text=text))


def _run(
    task: Task,
    solver: Solver,
    settings: Settings,
    listen: Listener,
    search: Callable[[Task, Solver], Search],
) -> Result:
    """The result is renewed after each step, so an interrupt keeps all that was known before it."""
    start = time.monotonic()
    result = Result(problem=task.name, solution=solver.name, seed=settings.seed)
    try:
        with workspace(), interrupts.never_lost():
            task = built(task.with_domain(seed=settings.seed), [solver], listen)
            task = _ready(task, solver, settings)
            found = search(task, solver)
            result = _after_search(result, task, solver, found)
            if result.failure and result.stop != Stop.INTERRUPTED:
                small = Shrinker(task, solver, found, listen).run(settings)
                result = _after_shrinking(result, task, result.failure, small)
            if result.failure and result.stop != Stop.INTERRUPTED:
                result = _explained(result, task, solver, result.failure)
    except KeyboardInterrupt:
        result = evolve(result, stop=Stop.INTERRUPTED)
    except CompileError as error:
        result = _failed(result, error.log, Verdict.COMPILE_ERROR)
    except (BanryeError, OSError) as error:
        result = _failed(result, explained(error))
    notes = [*task.notes, *result.notes, *(result.failure.notes if result.failure else ())]
    result = evolve(result, task=task, notes=tuple(dict.fromkeys(notes)))
    if settings.corpus and settings.save:
        result = saved(result, Corpus(settings.corpus))
    return evolve(result, seconds=time.monotonic() - start)


def _ready(task: Task, solver: Solver, settings: Settings) -> Task:
    solver.prepare()
    task = vetted(task, solver)
    domain = task.domain
    if settings.invent and domain.samples.cases and not (domain.generators or domain.format):
        from ..sources.guessed import with_guess  # It is slow to import.

        return with_guess(task)
    return task


def _judge_given(task: Task, solver: Solver, text: str) -> Search:
    """Its spacing is tidied, unless it fails only as it stands."""
    tidied, as_given = task.rules.admit(text), task.rules.as_given(text)
    found = _judged_alone(task, solver, tidied)
    return found if found.failure or as_given == tidied else _judged_alone(task, solver, as_given)


def _judged_alone(task: Task, solver: Solver, case: Case) -> Search:
    # A crash or a broken limit needs no answer, so a slow reference is first not waited for.
    judgement = task.oracle.judge(solver, case, FRESH)
    if not isinstance(judgement, Failure):
        judgement = task.oracle.judge(solver, case, patient(task.oracle))
    if isinstance(judgement, Failure):
        judgement = confirmed(task, solver, judgement)
    if isinstance(judgement, Pass) and not judgement.answered:
        judgement = Skip("it runs well, but no reference gives an answer to it")
    if isinstance(judgement, Skip):
        raise ProblemError(f"this input cannot be judged: {judgement}")
    tally = Tally()
    tally.count(digest(case.text), len(case.text), judgement, stored=False)
    failure = judgement if isinstance(judgement, Failure) else None
    return Search(stop=Stop.GIVEN, tally=tally, failure=failure)


def _after_search(result: Result, task: Task, solver: Solver, found: Search) -> Result:
    tally, failure = found.tally, found.failure
    result = evolve(
        result,
        stop=found.stop,
        error=found.error,
        is_new=found.is_new,
        cases=tally.cases,
        stored=tally.stored,
        samples=min(tally.stored, len(task.samples.cases)),
        checked=tally.checked,
        largest=tally.largest,
        reach=found.reach,
        covered=found.covered,
        hazard=found.hazard,
        notes=tally.notes(found.error or ""),
    )
    if not failure:
        is_cut_short = found.stop in (Stop.ERROR, Stop.INTERRUPTED)
        return evolve(result, verdict=None if is_cut_short else Verdict.PASS)
    if solver in task.partial:
        where = failure.case.name or "a new input"
        why = f"it gets {failure.verdict} on {where}, but the package accepts partial solutions"
        return evolve(result, stop=Stop.EXCUSED, error=why)
    sample = failure.case.name if task.samples.include(failure.case) else None
    return evolve(result, verdict=failure.verdict, failure=failure, failed_sample=sample)


def _after_shrinking(result: Result, task: Task, found: Failure, small: Shrunk) -> Result:
    failure = small.failure
    return evolve(
        result,
        verdict=failure.verdict,
        stop=Stop.INTERRUPTED if small.interrupted else Stop.FOUND,
        failure=failure,
        original=None if failure.input == found.input else found,
        nearest=small.nearest,
        others=tuple(map(Other, small.others)),
        validated=failure.case.origin.rules(task.domain).known,
        notes=(*result.notes, *small.notes),
    )


def _explained(result: Result, task: Task, solver: Solver, failure: Failure) -> Result:
    """With the fields of each input, and with hints."""

    def named(failure: Failure) -> Failure:
        return evolve(failure, rows=fields_of(task, failure.case))

    others = tuple(Other(named(other.failure)) for other in result.others)
    notes = (*result.notes, *hints(task, solver, failure))
    return evolve(result, failure=named(failure), others=others, notes=notes)


def _failed(result: Result, error: str, verdict: Verdict | None = None) -> Result:
    nothing_found = evolve(result, failure=None, original=None, others=(), failed_sample=None)
    return evolve(nothing_found, stop=Stop.ERROR, error=error, verdict=verdict)
