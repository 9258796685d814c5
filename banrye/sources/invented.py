"""Inputs that no generator made: drawn from the problem's format, or edited from valid ones."""

from contextlib import suppress
from functools import cached_property
from random import Random

from attrs import evolve, frozen

from ..errors import BanryeError
from ..inputs.fields import Input, Rows
from ..inputs.planning import Dice, large, small, varied
from ..inputs.plans import Draft
from ..problem.case import Case
from ..problem.domain import Domain
from ..problem.origins import Declared, Validated
from ..problem.rules import Rules
from ..problem.source import Attempts

MOST_EDITED, LONGEST_EDITED = 300, 10_000  # Inputs that are kept to be edited, and their length.


def made_up(domain: Domain, text: str | None, draft: Draft | None = None) -> Case | None:
    """The case of a text that the format has accepted."""
    if text is None:
        return None
    rules = domain.rules
    origin = rules.origin or (Declared(doubt=rules.doubt) if rules.read else Validated())
    case = Case(text, domain.setup, origin=evolve(origin, draft=draft))
    return case if domain.accepts_drawn(case) else None


@frozen
class _Invented:
    domain: Domain

    def prepare(self) -> None:
        _ = self.domain.planner, self.domain.breaches(""), self._known_rows

    @cached_property
    def _known_rows(self) -> list[Rows]:
        domain, rows = self.domain, []
        assert domain.format
        for text in [*domain.given, *domain.generated]:
            with suppress(BanryeError):
                if len(text) <= LONGEST_EDITED:
                    rows.append(domain.format.parse(text).rows)
        return rows

    def _replayed(self, rows: Rows) -> Input | None:
        assert self.domain.format
        result = self.domain.format.replay(rows)
        if isinstance(result, Input) and not self.domain.breaches(result.text):
            return result
        return None


@frozen
class Small(_Invented):
    """Drawn inputs, with an edited one after every second."""

    name = "the format's small inputs"

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        dice, rows = Dice.seeded(rng), list(self._known_rows)
        for turn, draft in enumerate(small.small_drafts(self.domain.planner, dice)):
            yield made_up(self.domain, draft.text)
            if rows and (turn % 2 or draft.text is None):
                edited = self._replayed(varied.varied(dice, dice.pick(rows)))
                if edited and len(rows) < MOST_EDITED and len(edited.text) <= LONGEST_EDITED:
                    rows.append(edited.rows)
                yield made_up(self.domain, edited.text) if edited else None


@frozen
class Large(_Invented):
    """Inputs at the limits. Where no plan keeps the rules, known inputs are grown instead."""

    name = "the format's large inputs"

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        dice, has_drawn = Dice.seeded(rng), False
        for draft in large.Enlarger(self.domain.planner, dice, self.domain.model).drafts():
            has_drawn = has_drawn or bool(draft)
            yield made_up(self.domain, draft.text, draft) if draft else None
        while not has_drawn and self._known_rows:
            rows = dice.pick(self._known_rows)
            for _ in range(dice.between(1, 3)):
                rows = varied.grown(dice, rows)
            edited = self._replayed(rows)
            yield made_up(self.domain, edited.text) if edited else None
