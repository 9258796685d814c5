"""The endless, seeded stream of a problem's inputs."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from ..problem.errors import BanryeError, InputError, ProblemError, blame
from ..problem.model import Problem
from ..problem.text import as_text, excerpt

# A Hypothesis draw costs more than a warm run, so where the strategy's recipe can also run on a
# plain seed, a batch of draws is followed by many such cases. The first round is a short one.
BATCH = 40
FIRST_BATCH = 8
SEEDED_PER_DRAW = 30
# Calls for Hypothesis's shrinker. The reducer is quicker, but cannot follow a custom strategy.
RECIPE_SHRINK_CALLS, CUSTOM_SHRINK_CALLS = 20, 500

Input = tuple[str, int | None]


class _Fails(Exception):
    pass


class _Enough(BaseException):
    """Not an Exception, so that Hypothesis lets it through."""


def stream(problem: Problem, seed: object) -> Iterator[Input]:
    """Valid inputs, each with the seed of its batch if Hypothesis drew it."""
    parts, rng = problem.parts, Random(str(seed))
    count = FIRST_BATCH
    while parts.strategy is not None or parts.generate:
        if parts.strategy is not None:
            batch = rng.getrandbits(48)
            drawn: list[str] = []
            _run(problem, batch, count, drawn.append, shrink=False)
            yield from ((text, batch) for text in drawn)
        if parts.generate:
            yield from ((parts.generate(rng), None) for _ in range(count * SEEDED_PER_DRAW))
        count = BATCH


def seeded(problem: Problem, seed: object) -> Iterator[str]:
    """Valid inputs as quickly as they can be made."""
    rng = Random(str(seed))
    while problem.parts.generate:
        yield problem.parts.generate(rng)
    yield from (text for text, _ in stream(problem, seed))


def shrink_draw(problem: Problem, batch: int, text: str, fails: Callable[[str], bool]) -> None:
    """Draw the batch again up to the failing input, and let Hypothesis shrink it."""
    calls = 0

    def test(drawn: str) -> None:
        nonlocal calls
        if calls or drawn == text:
            calls += 1
            if calls > (RECIPE_SHRINK_CALLS if problem.parts.generate else CUSTOM_SHRINK_CALLS):
                raise _Enough
            if fails(drawn):
                raise _Fails

    with suppress(ProblemError):  # Also Flaky: inputs before the failing one go unjudged.
        _run(problem, batch, BATCH, test, shrink=True)


def _run(
    problem: Problem, batch: int, count: int, visit: Callable[[str], None], *, shrink: bool
) -> None:
    import hypothesis
    from hypothesis.errors import HypothesisWarning, Unsatisfiable

    assert problem.parts.strategy
    strategy = problem.parts.strategy()

    # Every setting is given, since the rest would be inherited from the host's profile.
    @hypothesis.seed(batch)
    @hypothesis.settings(
        max_examples=BATCH,
        phases=[hypothesis.Phase.generate, *[hypothesis.Phase.shrink] * shrink],
        database=None,
        deadline=None,
        derandomize=False,
        print_blob=False,
        report_multiple_bugs=False,
        backend="hypothesis",
        verbosity=hypothesis.Verbosity.quiet,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def test(value: Any) -> None:
        nonlocal count
        if not shrink and (count := count - 1) < 0:
            raise _Enough
        visit(_checked(problem, as_text(value)))

    try:
        with warnings.catch_warnings(action="ignore", category=HypothesisWarning):
            test()
    except (_Enough, _Fails):
        return
    except BanryeError:
        raise
    except Exception as error:
        if not (isinstance(error, Unsatisfiable) and problem.parts.generate):
            raise ProblemError(f"the problem's strategy failed: {blame(error)}") from error


def _checked(problem: Problem, text: str) -> str:
    try:
        return problem.canonical(text)
    except InputError as error:
        message = f"the problem's strategy made an invalid input ({error}):\n{excerpt(text)}"
        raise ProblemError(message) from error
