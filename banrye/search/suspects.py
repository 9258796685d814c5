"""Confirms a suspect as it will be shown: a broken limit, at a size that clearly fails."""

import math
from itertools import chain

from attrs import evolve

from ..judging.confirm import confirm, recheck
from ..problem.case import Case
from ..problem.oracle import Care, Failure, Judgement, Pass
from ..problem.origins import CLEARLY
from ..problem.skip import Skip
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from .growth import Clarified, clarified

HALVINGS = 8  # Of the range of sizes. Timings are too rough to tell finer steps apart.
ROUGHNESS = 5  # A time that growth predicts may be so many times too long.


def confirmed(task: Task, solver: Solver, suspect: Failure) -> Judgement:
    origin = suspect.case.origin
    if objection := origin.objection(task.domain, suspect):  # It spares the runs that follow.
        return objection
    if not suspect.broke_a_limit:
        return _at_a_fair_size(task, solver, suspect)
    clear = clarified(task, solver, suspect)
    made = (make() for make in (clear.cases if clear else ()))
    resized = ((case, CLEARLY) for case in made if case and case.text != suspect.input)
    for case, margin in chain(resized, [(suspect.case, origin.margin)]):
        judgement = _by_a_margin(task, solver, case, suspect.verdict, margin)
        if isinstance(judgement, Failure):
            break
    if isinstance(judgement, Failure) and _needs_more_room(solver, judgement, clear):
        largest = (clear and clear.cases[-1]()) or suspect.case
        judgement = _by_a_margin(task, solver, largest, suspect.verdict, origin.lone_margin)
    if not (clear and isinstance(judgement, Failure)):
        return judgement
    return evolve(judgement, notes=(*filter(None, [clear.note]), *judgement.notes), is_final=True)


def _needs_more_room(solver: Solver, failure: Failure, clear: Clarified | None) -> bool:
    """Whether it is a timeout that neither a quicker reference nor its own growth bears out."""
    margin = failure.case.origin.lone_margin
    is_alone = failure.verdict == Verdict.TIME_LIMIT and failure.expected is None
    is_hopeless = bool(clear and clear.seconds > ROUGHNESS * margin * solver.seconds)
    return is_alone and margin > CLEARLY and not is_hopeless


def _at_a_fair_size(task: Task, solver: Solver, suspect: Failure) -> Judgement:
    """A reference may be near its limit at full size. Some smaller input may be fair, and fail."""
    judgement, case = recheck(task, solver, suspect), suspect.case
    if not (isinstance(judgement, Skip) and judgement.too_slow):
        return judgement
    sizes, passing, unfair = task.domain.sizes(case), 0.0, 1.0  # These two are shares of the sizes.
    for _ in range(HALVINGS if sizes else 0):
        share = (passing + unfair) / 2
        lowered = {key: math.ceil(size * share) for key, size in sizes.items()}
        smaller = case.origin.resized(task.domain, case, lowered)
        again = confirm(task, solver, smaller) if smaller else None
        if isinstance(again, Failure) and not again.broke_a_limit:
            return again
        passing, unfair = (share, unfair) if isinstance(again, Pass) else (passing, share)
    return judgement


def _by_a_margin(
    task: Task, solver: Solver, case: Case, verdict: Verdict, margin: float
) -> Judgement:
    if verdict != Verdict.TIME_LIMIT or margin == 1:
        return confirm(task, solver, case)
    limit = solver.seconds
    judgement = confirm(task, solver, case, Care(seconds=margin * limit))
    if isinstance(judgement, Pass) and judgement.seconds > limit:
        why = f"one took {judgement.seconds:.1f} s of {limit:g} s"
        return Skip("on this machine, it is just over the time limit on them", why)
    return judgement
