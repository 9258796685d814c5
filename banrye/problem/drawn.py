"""Inputs that a Hypothesis strategy draws, and those of its recipe over a plain seed."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from attrs import evolve, frozen

from ..errors import BanryeError, BrokenSourceError, InputError, ProblemError, blame
from ..inputs.declared.reader import parse
from ..text import as_text, excerpt
from .case import Case, Skip
from .rules import Rules

# A Hypothesis draw costs more than a warm run, so where the strategy's recipe can also run on a
# plain seed, a batch of draws is followed by many such cases. The first round is a short one.
BATCH = 40
FIRST_BATCH = 8
SEEDED_PER_DRAW = 30
# Calls for Hypothesis's shrinker. The reducer is quicker, but cannot follow a custom strategy.
RECIPE_SHRINK_CALLS, CUSTOM_SHRINK_CALLS = 20, 500


class _Fails(Exception):
    pass


class _Enough(BaseException):
    """Not an Exception, so that Hypothesis lets it through."""


@frozen
class Drawn:
    strategy: Callable[[], Any]  # Lazy, since Hypothesis is slow to import.
    recipe: Callable[[Random], str] | None = None  # Gives texts that `read` accepts as they are.
    name = "the strategy"

    def prepare(self) -> None:
        """Import everything once, for forked workers to share."""
        self.strategy()

    def cases(self, rules: Rules, rng: Random, *, hurried: bool) -> Iterator[Case | Skip]:
        count = FIRST_BATCH
        while True:
            if not (hurried and self.recipe):
                batch, drawn = rng.getrandbits(48), list[str]()
                self._run(rules, batch, count, drawn.append, shrink=False)
                yield from (_placed(rules, text, batch) for text in drawn)
            if self.recipe:
                for _ in range(count * SEEDED_PER_DRAW):
                    yield _placed(rules, self.recipe(rng), None)
            count = BATCH

    def shrink(self, rules: Rules, case: Case, fails: Callable[[str], bool]) -> list[str]:
        """Draw the case's batch again up to that input, and let Hypothesis shrink it.

        Gives the failing inputs that it came across.
        """
        calls, failing = 0, []

        def test(drawn: str) -> None:
            nonlocal calls
            if calls or drawn == case.text:
                calls += 1
                if calls > (RECIPE_SHRINK_CALLS if self.recipe else CUSTOM_SHRINK_CALLS):
                    raise _Enough
                if fails(drawn):
                    failing.append(drawn)
                    raise _Fails

        if case.batch is not None:
            with suppress(ProblemError):  # Also Flaky: inputs before the failing one go unjudged.
                self._run(rules, case.batch, BATCH, test, shrink=True)
        return failing

    def _run(
        self, rules: Rules, batch: int, count: int, visit: Callable[[str], None], *, shrink: bool
    ) -> None:
        import hypothesis
        from hypothesis import Phase
        from hypothesis.errors import HypothesisWarning, Unsatisfiable

        # Every setting is given, since the rest would be inherited from the host's profile.
        @hypothesis.seed(batch)
        @hypothesis.settings(
            max_examples=BATCH,
            phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
            database=None,
            deadline=None,
            derandomize=False,
            print_blob=False,
            report_multiple_bugs=False,
            backend="hypothesis",
            verbosity=hypothesis.Verbosity.quiet,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(self.strategy())
        def test(value: Any) -> None:
            nonlocal count
            if not shrink and (count := count - 1) < 0:
                raise _Enough
            visit(self._readable(rules, as_text(value)))

        try:
            with warnings.catch_warnings(action="ignore", category=HypothesisWarning):
                test()
        except (_Enough, _Fails):
            return
        except BanryeError:
            raise
        except (Exception, SystemExit) as error:
            if not (isinstance(error, Unsatisfiable) and self.recipe):
                raise BrokenSourceError(f"the problem's strategy failed: {blame(error)}") from error

    def _readable(self, rules: Rules, text: str) -> str:
        try:
            return parse(rules.read, text)[1] if rules.read else text
        except InputError as error:
            culprit = "read function" if self.recipe else "strategy"
            message = f"the problem's {culprit} made an invalid input ({error}):\n{excerpt(text)}"
            raise BrokenSourceError(message) from error


def _placed(rules: Rules, text: str, batch: int | None) -> Case | Skip:
    """A validator may know rules that the strategy does not."""
    try:
        case = rules.place([text])
    except InputError as error:
        return Skip("they were drawn, but are not valid", str(error))
    return case if batch is None else evolve(case, batch=batch)
