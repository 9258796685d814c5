"""What a reference shows of the rules that a guess from samples has missed."""

import re
from collections.abc import Iterator
from itertools import islice
from random import Random

from ..problem.oracle import Failure
from ..problem.origins import Guessed
from ..problem.skip import Skip
from ..problem.solver import Verdict
from ..problem.source import only_cases
from ..problem.task import Task
from ..reading.guess import Guess, Steps
from ..reading.steps import Unsorted
from ..sources.guessed import Guesswork
from ..text import excerpt
from .asking import PATIENCE
from .runs import matches

PROBES, MANY_CRASHES = 60, 9  # A rare crash is likelier a corner that the statement forbids.
MOST_DRAWS = 5 * PROBES  # Not every draw takes the steps that it may.
MOST_WAITS = 2  # For a reference that gives no answer in time, before the probing ends.
ASSERTION = re.compile(r"AssertionError|Assertion .* failed|assertion failed")
TOO_BOLD = Skip("they go beyond the samples in a way on which the reference often crashes")
NEEDS_ORDER = Skip("they were guessed, and the reference seems to need a list sorted")


def missed_rule(task: Task, guess: Guess, failure: Failure) -> Skip | None:
    """Why a failure on a guessed input is likelier the fault of the guess."""
    if not isinstance(origin := failure.case.origin, Guessed):
        return None
    # A list need not be sorted where the reference gives the same answer in either order.
    if not all(_has_the_same_answer(task, failure, x) for x in _sorted(guess, failure, origin)):
        return NEEDS_ORDER
    if not _often_crashes(task, guess, origin.steps):
        return None
    if not _often_crashes(task, guess, Steps()):
        return TOO_BOLD
    why = "the reference crashes on many guessed inputs, so the guess has missed a rule"
    detail = (
        "see `banrye new` to state the rules. If the statement allows this input, the solution "
        f"gets {failure.verdict} on it.\nInput:\n{excerpt(failure.input)}"
    )
    return Skip(why, detail, blocks_pass=True)


def _sorted(guess: Guess, failure: Failure, origin: Guessed) -> Iterator[str | None]:
    """The input again for each list that only the samples have sorted, with that list sorted."""
    for step in origin.steps:
        if isinstance(step, Unsorted) and guess.accepts(failure.input, origin.steps):
            yield guess.written(step.undone(guess.rows(failure.input, origin.steps)), origin.steps)


def _has_the_same_answer(task: Task, failure: Failure, text: str | None) -> bool:
    if text is None:
        return False
    oracle, case = task.oracle, failure.case
    outcome = oracle.references[0].run(text, case.setup, seconds=PATIENCE * oracle.wait)
    expected = failure.expected or ""
    return not outcome.fault and matches(oracle.comparison, case, expected, outcome.output)


def _often_crashes(task: Task, guess: Guess, steps: Steps) -> bool:
    if steps not in guess.crashes:
        guess.crashes[steps] = _count_crashes(task, guess, steps) >= MANY_CRASHES
    return guess.crashes[steps]


def _count_crashes(task: Task, guess: Guess, steps: Steps) -> int:
    """On inputs that take these steps. A failed assertion is no crash, but a deliberate refusal."""
    source = Guesswork(guess, task.samples, (steps,))
    cases = only_cases(source.cases(task.rules, Random(task.domain.seed), hurried=True))
    draws = islice(cases, MOST_DRAWS)
    probes = (case for case in draws if not (steps and guess.accepts(case.text, Steps())))
    crashes = waits = 0
    for case in islice(probes, PROBES):
        outcome = task.oracle.references[0].run(case.text, case.setup, seconds=task.oracle.wait)
        crashes += outcome.fault == Verdict.RUNTIME_ERROR and not ASSERTION.search(outcome.errors)
        waits += outcome.fault == Verdict.TIME_LIMIT
        if crashes >= MANY_CRASHES or waits >= MOST_WAITS:
            break
    return crashes
