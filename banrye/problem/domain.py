"""The inputs that a problem allows, as far as a hunt can tell."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from ..errors import BanryeError
from ..inputs.fields import Input, Kind, fields_in, with_fields
from ..inputs.line_ends import plainly_spaced
from ..inputs.plans import SMALL_VALUES, Draft, Plan, Role, Sizes, Uses, Whole
from .case import PLAIN, Case, Setup
from .origins import CHECKED_AT_ONCE
from .rules import Rules
from .skip import Skip
from .source import Generator, in_turn, only_cases

if TYPE_CHECKING:  # These are slow to import, and `solve` needs none of them.
    from ..inputs.planning.outline import Outline
    from ..reading.guess import Guess
    from ..reading.habits import Habits

EXAMPLES, GIVEN_EXAMPLES = 60, 10
# In characters: after how many the generators are stopped, and how many the examples may have.
MOST_GENERATED, ROOM_FOR_EXAMPLES = 20_000_000, 300_000
LONGEST_READ = 3_000_000  # Characters. A longer input takes seconds to read, and much memory.
LIKELY_TESTS = 100
FULL_TESTS = 3  # So many test cases of the largest size break most bounds on a sum.


@frozen
class Samples:
    """The statement's examples, as the user keeps them. Each case is named after its file."""

    cases: tuple[Case, ...] = ()
    place: Path = Path()
    named: bool = False  # Otherwise they were only found, and may be another problem's.

    def spell(self, text: str) -> bool:
        return any(text == one.text for case in self.cases for one in case.origin.spellings(case))

    def include(self, case: Case) -> bool:
        return any(case.name == sample.name for sample in self.cases)


@frozen(kw_only=True, eq=False)
class Domain:
    """What follows from its parts is worked out on first use, so an easy bug does not wait."""

    rules: Rules = field(factory=Rules)
    samples: Samples = field(factory=Samples)
    stored: Callable[[Rules], Iterable[Case | Skip]] = lambda rules: ()  # The problem's own cases.
    generators: tuple[Generator, ...] = ()
    guess: "Guess | None" = None  # What the samples suggest, where nothing else says more.
    seed: int = 0  # For the examples.

    @property
    def setup(self) -> Setup:
        """That of a new input."""
        return next(iter(self.rules.setups.values()), PLAIN)

    def given_cases(self) -> Iterator[Case | Skip]:
        yield from self.samples.cases
        yield from self.stored(self.rules)

    @cached_property
    def format(self) -> Whole | None:
        """One that can make inputs up."""
        if self.rules.read:
            from ..inputs.declared.format import Declared

            return Declared(self.rules.read)
        formats = (validator.format(self.setup) for validator in self.rules.validators)
        return next(filter(None, formats), None) if self.rules.known else None

    @cached_property
    def outline(self) -> "Outline":
        from ..inputs.planning.outline import Outline

        assert self.format
        return Outline(self.format)

    @cached_property
    def planner(self) -> "Outline":
        """The outline, for which each habit of the generators is one more rule."""
        planner = copy(self.outline)
        planner.drawable = self
        return planner

    @cached_property
    def model(self) -> Draft | None:
        """A small input whose plan should keep the rules at every size."""
        from ..inputs.planning import Dice, models

        return models.base_model(self.planner, Dice.seeded(Random(self.seed)))

    @cached_property
    def generated(self) -> list[str]:
        """Some inputs of the generators. They are counted and not timed, so no clock decides."""
        attempts = in_turn(self.generators, self.rules, (self.seed, "habits"), hurried=True)
        texts = (case.text for case in islice(only_cases(attempts), EXAMPLES))
        return _shortest(_within(texts, MOST_GENERATED))

    @cached_property
    def given(self) -> list[str]:
        cases = islice(self.given_cases(), GIVEN_EXAMPLES)
        return _shortest(case.text for case in cases if isinstance(case, Case))

    def breaches(self, text: str) -> frozenset[Hashable]:
        """The generators' habits that it breaks, such as sorted, distinct or connected."""
        if not self._habits or len(text) > LONGEST_READ:
            return frozenset()
        return self._habits.breaches(plainly_spaced(text))

    def draw(self, plan: Plan) -> Draft:
        assert self.format
        draft = self.format.draw(plan)
        is_long = plan.allowance > SMALL_VALUES and len(draft.text or "") > CHECKED_AT_ONCE
        if draft.text is None or is_long or not (breaches := self.breaches(draft.text)):
            return draft
        return evolve(draft, text=None, progress=draft.progress + 1 / len(breaches))

    def draw_in_full(self, plan: Plan, setup: Setup) -> Draft:
        """With room for any size. The draft has a text only if every rule accepts it."""
        draft = self.draw(plan.in_full())
        is_valid = draft.text is not None and self.accepts_drawn(Case(draft.text, setup))
        return draft if is_valid else evolve(draft, text=None)

    def accepts_drawn(self, case: Case) -> bool:
        """The format has accepted its own text, but a second validator has not seen it."""
        rules = self.rules
        is_seen = len(rules.validators) + bool(rules.read) == 1
        return is_seen or not rules.objection(case, fresh=False)

    def uses(self, case: Case) -> Uses:
        """What was read at each of the format's sites. Nothing, if that cannot be told."""
        if case.origin.draft:
            return case.origin.draft.uses
        with suppress(BanryeError):
            if self.format and len(case.text) <= LONGEST_READ:
                return self.format.measure(case.text)
        return {}

    def sizes(self, case: Case) -> Sizes:
        """What makes this input large."""
        uses = self.uses(case)
        return (
            {key: uses[key].largest for key in self.outline.measures if key in uses} if uses else {}
        )

    def cut(self, text: str, sizes: Sizes) -> str | None:
        """Lower the sizes, and let the format cut the lists to match."""
        assert self.format
        rows, uses, changes = self.format.parse(text).rows, self.format.measure(text), {}
        for key, size in sizes.items():
            use = uses[key]
            for row, column, part in fields_in(rows):
                if part.site != use.site or not part.values:
                    continue
                if use.role == Role.LENGTH and part.kind == Kind.LETTERS:
                    changes[row, column] = part.values[:size]
                elif use.role == Role.NUMBER and part.values == (use.largest,):
                    changes[row, column] = (size,)
        result = self.format.replay(with_fields(rows, changes))
        return result.text if isinstance(result, Input) else None

    def has_unlikely_tests(self, draft: Draft) -> bool:
        """Where a statement gives no number of test cases, its validator often makes one up.

        A bound on the sum of their sizes shows that the number was meant.
        """
        from ..inputs.planning.outline import TEST_CASES

        outline = self.outline
        inner = {key: outline.uses[key].high for key in outline.sizes if key not in outline.tests}
        counts = (draft.uses[key] for key in outline.tests if key in draft.uses)
        # A count that has a name of its own, such as Q, has it from the statement.
        nameless = (use for use in counts if not use.name or TEST_CASES.fullmatch(use.name))
        if all(use.largest <= LIKELY_TESTS for use in nameless):
            return False
        one, several = (
            self.draw(draft.plan.sized(inner | dict.fromkeys(outline.tests, count))).text
            for count in (1, FULL_TESTS)
        )
        return several is not None or one is None

    @cached_property
    def _habits(self) -> "Habits | None":
        """Where no rule is known, the format that an input shrinks in keeps the habits."""
        if not (self.rules.known and self.generated):
            return None
        from ..reading.habits import habits_of

        return habits_of([plainly_spaced(text) for text in (*self.generated, *self.given)])


def _within(texts: Iterable[str], characters: int) -> Iterator[str]:
    """As many as fit, and the first in any case."""
    for index, text in enumerate(texts):
        characters -= len(text)
        if index and characters < 0:
            return
        yield text


def _shortest(texts: Iterable[str]) -> list[str]:
    """Those that leave room for each other, in their own order."""
    distinct = list(dict.fromkeys(texts))
    kept = set(_within(sorted(distinct, key=len), ROOM_FOR_EXAMPLES))
    return [text for text in distinct if text in kept]
