"""One seeded run of Hypothesis, which is the same under any profile that the host has loaded."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any


class Fails(Exception):
    """Raised by a visitor to have Hypothesis shrink the value."""


class Enough(BaseException):
    """Raised by a visitor to end the run. It is no Exception, so Hypothesis lets it through."""


def run_batch(strategy: Any, seed: int, count: int, visit: Callable[[Any], None]) -> None:
    """Visit up to `count` values. If one fails, go on with smaller ones, and end on the least.

    The visitor may steer the run with `hypothesis.target`.
    """
    import hypothesis  # It is slow to import, and most commands do without it.
    from hypothesis.errors import HypothesisWarning

    # Every setting is given, since the rest would be inherited from the host's profile.
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.target, hypothesis.Phase.shrink],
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
        try:
            visit(value)
        except (Fails, hypothesis.errors.UnsatisfiedAssumption):
            raise
        except Exception as error:
            errors.append(error)  # Hypothesis would take it for a failure, and shrink it.
            raise Enough from None

    errors: list[Exception] = []
    quiet = warnings.catch_warnings(action="ignore", category=HypothesisWarning)
    with quiet, suppress(Enough, Fails):
        test()
    if errors:
        raise errors[0]
