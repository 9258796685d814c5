"""What the rules say of each place, as the arguments of the call that reads it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ....inputs.expressions import apply
from ..formulas.terms import Term, combined, is_a
from ..rules.kinds import Rule, restated, words_among
from ..rules.places import Over, Place, Places, Ref
from .bounds import HIGH, LOW, Bound, Bounds


class Side(NamedTuple):
    term: Term  # None where nothing is stated.
    rules: Sequence[Rule]


class Knowledge:
    """A rule that some call has taken over is struck off. Those that are left need a `require`."""

    def __init__(self, places: Places, rules: Sequence[Rule]) -> None:
        self.words = words_among(places, rules)
        self.left = [
            rule._replace(test=test)
            for rule in rules
            for test in restated(rule.test, self.words, places)
        ]
        self.left += [bound for rule in self.left for bound in _as_bounds(rule)]
        self.left = [rule for rule in dict.fromkeys(self.left) if not _as_bounds(rule)]
        pointed = [p for p in places.all if any("." in token for token in p.tokens)]
        stated = [
            rule.test.operands[0].place
            for rule in self.take(lambda t: is_a(t, "real") and isinstance(t.operands[0], Ref))
        ]
        self.reals = {place for place in (*pointed, *stated) if place not in self.words}
        self.bounds = Bounds(self.left, {place.ref for place in self.reals})

    def find(self, fits: Callable[[Term], object]) -> list[Rule]:
        return [rule for rule in self.left if fits(rule.test)]

    def take(self, fits: Callable[[Term], object]) -> list[Rule]:
        return self.strike(self.find(fits))

    def strike(self, rules: Iterable[Rule]) -> list[Rule]:
        struck = list(rules)
        self.left = [rule for rule in self.left if rule not in struck]
        return struck

    def about(self, place: Place, operator: str) -> list[Rule]:
        """The rules of this kind about each of its values, or about each of its letters."""

        def fits(test: Term) -> bool:
            subject = test.operands[0] if is_a(test, operator) else None
            return isinstance(subject, Ref) and subject.place is place and subject.is_general

        return self.find(fits)

    def along(self, operator: str, axis: object) -> list[tuple[Rule, Term]]:
        """The rules of this kind about a list along the axis, each with the list's item."""
        rules = self.find(lambda test: is_a(test, operator) and isinstance(test.operands[0], Over))
        lists = ((rule, rule.test.operands[0]) for rule in rules)
        return [(rule, over.item) for rule, over in lists if over.axis is axis]

    def span(self, quantity: Term) -> tuple[Side, Side]:
        """The rules that it covers are struck off."""
        self.strike(self.bounds.stated(quantity))
        low, high = (_side(self.bounds.of(quantity, side), side) for side in (LOW, HIGH))
        return low, high


def _side(bounds: Sequence[Bound], side: int) -> Side:
    def tightest(terms: list[Term]) -> Term:
        return combined("max" if side == LOW else "min", *terms) if terms else None

    always = [bound.term for bound in bounds if bound.condition is None]
    term = tightest(always)
    for condition in reversed(
        dict.fromkeys(b.condition for b in bounds if b.condition is not None)
    ):
        own = [bound.term for bound in bounds if bound.condition == condition]
        # Where every bound has a condition, the last one serves for all other cases.
        term = (
            tightest(own) if term is None else apply("if", condition, tightest(own + always), term)
        )
    return Side(term, [rule for bound in bounds for rule in bound.rules])


def _as_bounds(rule: Rule) -> list[Rule]:
    """Options such as 0, 1 and 2 are a range."""
    options: Term = rule.test.operands[1] if is_a(rule.test, "in") else None
    if not (options and isinstance(options, tuple) and all(isinstance(x, int) for x in options)):
        return []
    if len(set(options)) <= max(options) - min(options):
        return []
    subject = rule.test.operands[0]
    tests = apply("<=", min(options), subject), apply("<=", subject, max(options))
    return [rule._replace(test=test) for test in tests]
