"""Confirms a suspect as it will be shown: a broken limit, at a size that clearly fails."""

import math

from attrs import evolve

from ...problem.case import Skip
from ...problem.solver import Verdict
from ..confirm import confirm
from ..events import Failure, Pass
from ..oracle import NEAR_ITS_LIMIT, Judgement, Oracle
from .growth import clarified
from .guards import has_unlikely_tests
from .invention import Invention
from .scaling import scale_of

CLEARLY = 1.5  # Times the limit. Closer than this, the judge's machine may well be quick enough.
FAIRER_SHARES = (0.6, 0.25)  # Of the sizes.
UNUSUAL = Skip("no generator made them, and they break a rule that all generated inputs keep")


def confirmed(oracle: Oracle, invention: Invention, suspect: Failure) -> Judgement:
    if suspect.case.invented and not invention.keeps_habits(suspect.input):
        return UNUSUAL
    is_guessed = suspect.case.invented and oracle.task.guessed_read
    if is_guessed and suspect.verdict == Verdict.RUNTIME_ERROR and invention.upsets_the_reference:
        why = "it crashes on them, but the reference crashes on many others, so a rule was missed"
        return Skip(why, repr(suspect.input))
    if not suspect.broke_a_limit:
        return _at_a_fair_size(oracle, invention, suspect)
    if has_unlikely_tests(invention, suspect.case):
        why = f"it gets {suspect.verdict} on very many test cases, which only the validator allows"
        return Skip(why, "check how many the statement allows")
    scale = scale_of(invention, suspect.case)
    clear = scale and clarified(oracle, invention.outline, scale, suspect)
    cases, notes = (clear.cases, (clear.note,) if clear.note else ()) if clear else ((), ())
    judgement: Judgement | None = None
    for case in cases:
        if not case.invented or invention.keeps_habits(case.text):
            judgement = _clearly(oracle, evolve(suspect, case=case, expected=None, author=None))
        if isinstance(judgement, Failure):
            return evolve(judgement, notes=(*notes, *judgement.notes), is_final=True)
    if not suspect.case.invented:
        judgement = confirm(oracle, suspect)
    elif not (judgement and any(case.text == suspect.input for case in cases)):
        judgement = _clearly(oracle, suspect)
    if isinstance(judgement, Failure) and clear:
        return evolve(judgement, notes=(*notes, *judgement.notes), is_final=True)
    return judgement


def _at_a_fair_size(oracle: Oracle, invention: Invention, suspect: Failure) -> Judgement:
    """On a slow machine, a reference is near its limit at full size. A smaller input may do."""
    judgement = confirm(oracle, suspect)
    if judgement != NEAR_ITS_LIMIT or not (scale := scale_of(invention, suspect.case)):
        return judgement
    for share in FAIRER_SHARES:
        case = scale.at({key: math.ceil(size * share) for key, size in scale.sizes.items()})
        if case and invention.keeps_habits(case.text):
            smaller = confirm(oracle, evolve(suspect, case=case))
            if isinstance(smaller, Failure) and not smaller.broke_a_limit:
                return smaller
    return judgement


def _clearly(oracle: Oracle, suspect: Failure) -> Judgement:
    if suspect.verdict != Verdict.TIME_LIMIT:
        return confirm(oracle, suspect)
    limit = oracle.solver.seconds
    judgement = confirm(oracle, suspect, CLEARLY * limit)
    if isinstance(judgement, Pass) and judgement.seconds > limit:
        why = f"one took {judgement.seconds:.1f} s of {limit:g} s"
        return Skip("on this machine, it is just over the time limit on them", why)
    return judgement
