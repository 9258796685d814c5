"""Inputs that a Hypothesis strategy draws, and those of its recipe over a plain seed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from random import Random
from typing import Any

from attrs import evolve, field, frozen

from ..errors import BanryeError, BrokenSourceError, InputError, ProblemError, blame
from ..inputs.declared.reader import parse
from ..problem.batch import Enough, Fails, run_batch
from ..problem.case import Case
from ..problem.origins import Generated, Origin
from ..problem.rules import Rules
from ..problem.skip import Skip
from ..problem.source import USUAL_SHARE
from ..text import as_text, excerpt

# A Hypothesis draw costs more than a warm run, so where the strategy's recipe can also run on a
# plain seed, a batch of draws is followed by many such cases. The first round is a short one.
BATCH = 40
FIRST_ROUNDS, LATER_ROUND = ((8, 240), (BATCH, 1_200)), (BATCH, 4_800)
SHRINK_CALLS = 500  # For Hypothesis's shrinker. The reducer is quicker, but follows no strategy.


@frozen
class Drawn:
    strategy: Callable[[], Any]  # Lazy, since Hypothesis is slow to import.
    recipe: Callable[[Random], str] | None = None  # Gives texts that `read` accepts as they are.
    # Seeded cases that come before any draw, since Hypothesis takes a second to start. A recipe
    # needs to be written for its problem to have any, or it may miss the simplest input.
    head_start: int = 0
    share: float = USUAL_SHARE
    origin: Origin = field(factory=Generated)  # Of the inputs that its recipe can give.
    name = "the strategy"

    def prepare(self) -> None:
        """Import everything once, for forked workers to share."""
        if not self.head_start:
            self.strategy()

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Iterator[Case | Skip]:
        yield from self._seeded(rules, rng, self.head_start)
        for count, seeded in chain(FIRST_ROUNDS, repeat(LATER_ROUND)):
            if not (hurried and self.recipe):
                batch = rng.getrandbits(48)
                kept = None if self.recipe else batch  # The reducer can follow a recipe's format.
                yield from (self._placed(rules, t, kept) for t in self._texts(rules, batch, count))
            yield from self._seeded(rules, rng, seeded)

    def _seeded(self, rules: Rules, rng: Random, count: int) -> Iterator[Case | Skip]:
        if self.recipe:
            for _ in range(count):
                yield self._placed(rules, self.recipe(rng), None)

    def _placed(self, rules: Rules, text: str, batch: int | None) -> Case | Skip:
        """A validator may know rules that the strategy does not."""
        try:
            case = rules.place([text], fresh=False)
        except InputError as error:
            return Skip("they were drawn, but are not valid", str(error))
        return evolve(case, origin=self.origin if batch is None else Generated(batch=batch))

    def _texts(self, rules: Rules, batch: int, count: int) -> list[str]:
        drawn: list[str] = []

        def keep(text: str) -> None:
            drawn.append(text)
            if len(drawn) == count:
                raise Enough

        self._run(rules, batch, keep)
        return drawn

    def shrink(self, rules: Rules, case: Case, fails: Callable[[str], bool]) -> list[str]:
        """Draw the case's batch again up to that input, and let Hypothesis shrink it.

        Gives the failing inputs that it came across.
        """
        calls, failing = 0, []

        def test(drawn: str) -> None:
            nonlocal calls
            if calls or drawn == case.text:
                calls += 1
                if calls > SHRINK_CALLS:
                    raise Enough
                if fails(drawn):
                    failing.append(drawn)
                    raise Fails

        if isinstance(origin := case.origin, Generated) and origin.batch is not None:
            with suppress(ProblemError):  # Also Flaky: inputs before the failing one go unjudged.
                self._run(rules, origin.batch, test)
        return failing

    def _run(self, rules: Rules, batch: int, visit: Callable[[str], None]) -> None:
        from hypothesis.errors import Unsatisfiable

        def test(value: Any) -> None:
            visit(self._readable(rules, as_text(value)))

        strategy = self.strategy()
        try:
            run_batch(strategy, batch, BATCH, test)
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
