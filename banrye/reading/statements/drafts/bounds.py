"""Turns inequalities into bounds, each of which depends only on what is read before it.

With 1 ≤ L < R ≤ N, L gets the bounds 1 and N - 1, and R gets L + 1 and N.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ....inputs.expressions import apply
from ..formulas.terms import (
    Linear,
    Term,
    combined,
    difference,
    is_a,
    linear,
    scaled,
    summed,
    within,
)
from ..rules.kinds import Rule
from ..rules.places import Over, Ref, refs_in

LOW, HIGH = 0, 1
DEEPEST_PROOF = 3  # Bounds of bounds. Statements chain no more.


class Bound(NamedTuple):
    term: Term
    rules: tuple[Rule, ...]
    condition: Term = None
    is_exact: bool = True  # It says all that its rule does.


class Bounds:
    """Those of each quantity: a value, the length of a word, a sum, or the count of a letter."""

    def __init__(self, rules: Iterable[Rule], reals: set[Term]) -> None:
        self._reals = reals
        self._sides: dict[Term, tuple[list[Bound], list[Bound]]] = defaultdict(lambda: ([], []))
        # Those that follow only if a loop has any rounds. They serve where there are no others.
        self._loose: dict[Term, tuple[list[Bound], list[Bound]]] = defaultdict(lambda: ([], []))
        # A product comes last, since its bounds are simpler where a factor is known to be positive.
        for rule in sorted(rules, key=lambda rule: any(is_a(x, "*") for x in within(rule.test))):
            condition, test = (
                rule.test.operands if is_a(rule.test, "implies") else (None, rule.test)
            )
            if is_a(test, "<", "<=", "=="):
                self._add(test, Bound(None, (rule,), condition))
        done: set[Term] = set()
        while left := [quantity for quantity in [*self._sides] if quantity not in done]:
            done.add(last := max(left, key=_lateness))
            self._derive(last)

    def quantities(self) -> list[Term]:
        return [*self._sides]

    def stated(self, quantity: Term) -> list[Rule]:
        """The rules that hold of a quantity which keeps within its bounds."""
        sides = self._sides.get(quantity, ())
        return [bound.rules[0] for side in sides for bound in side if bound.is_exact]

    def of(self, quantity: Term, side: int) -> list[Bound]:
        """The bounds on one side that no other makes needless."""
        kept: list[Bound] = []
        for bound in self._all(quantity, side):
            if not any(self._is_tighter(other, bound, side) for other in kept):
                kept = [other for other in kept if not self._is_tighter(bound, other, side)]
                kept.append(bound)
        return kept

    def _all(self, quantity: Term, side: int) -> list[Bound]:
        return self._sides[quantity][side] or self._loose[quantity][side]

    def _add(self, test: Term, source: Bound, through: Term = None) -> None:
        low, high = test.operands
        if any(
            isinstance(term, str | tuple) for term in within([low, high]) if term in (low, high)
        ):
            return
        room = difference(high, low)  # The test is that this is at least 0.
        if not any(map(refs_in, room)):
            return
        last = max((term for term in room if refs_in(term)), key=_lateness)
        quantity, divisor = _factored(last)
        rest = {term: factor for term, factor in room.items() if term != last}
        others = [*rest, source.condition, divisor]
        if not _is_quantity(quantity) or max(map(_lateness, others))[0] >= _lateness(quantity)[0]:
            return
        is_real = quantity in self._reals
        if is_real != any(ref in self._reals for ref in refs_in([*room])) or (
            is_real and divisor != 1
        ):
            return
        is_loose = through is not None and not _is_read_with(through, quantity)
        sides = (self._loose if is_loose else self._sides)[quantity]
        is_positive = self._proves(difference(divisor, 1))
        is_exact = source.is_exact and is_positive and not (is_real and is_a(test, "<"))
        for times in (1, -1) if is_a(test, "==") else (1,):
            factor, others_sum = room[last] * times, scaled(rest, times)
            if is_real:
                term = summed(scaled(others_sum, -1 / factor))
            else:
                term = _whole_bound(factor, others_sum, is_strict=is_a(test, "<"))
            if divisor != 1 and factor < 0 and self._proves(difference(quantity, 1)):
                self._add(apply("<=", divisor, term), source._replace(is_exact=False))
            if divisor != 1 and factor > 0 and is_positive:  # M ≤ H * W bounds an earlier M too.
                for most in (b.term for b in self._sides[quantity][HIGH] if b.condition is None):
                    widest = apply("<=", term, combined("*", divisor, most))
                    self._add(widest, source._replace(is_exact=False))
            if divisor != 1 and not (is_positive and factor > 0 and term in (0, 1)):
                term = combined("+", term, combined("-", divisor, 1)) if factor > 0 else term
                term = combined("//", term, divisor if is_positive else apply("max", 1, divisor))
            sides[LOW if factor > 0 else HIGH].append(source._replace(term=term, is_exact=is_exact))

    def _derive(self, quantity: Term) -> None:
        """Each lower bound is at most each upper one, which bounds what is read earlier."""
        lows, highs = ([b for b in side if b.condition is None] for side in self._sides[quantity])
        for low in lows:
            for high in highs:
                source = Bound(None, low.rules + high.rules, is_exact=False)
                self._add(apply("<=", low.term, high.term), source, quantity)
        if is_a(quantity, "sum") and isinstance(item := quantity.operands[0], Over):
            while isinstance(item, Over) or is_a(item, "flat"):
                item = item.item if isinstance(item, Over) else item.operands[0]
            if is_a(item, "len", "*", "**") or self._proves(linear(item)):
                for high in highs:
                    self._add(apply("<=", item, high.term), high._replace(is_exact=False))

    def _is_tighter(self, one: Bound, other: Bound, side: int) -> bool:
        low, high = (other, one) if side == LOW else (one, other)
        applies = one.condition in (None, other.condition)
        return applies and self._proves(difference(high.term, low.term))

    def _proves(self, room: Linear, depth: int = DEEPEST_PROOF) -> bool:
        """Whether this sum is sure to be at least 0."""
        if room.keys() <= {1}:
            return room.get(1, 0) >= 0
        last = max((term for term in room if term != 1), key=_lateness)
        rest = {term: factor for term, factor in room.items() if term != last}
        bounds = self._sides.get(last, ([], []))[LOW if room[last] > 0 else HIGH] if depth else []
        return any(
            self._proves(
                difference(summed(rest), summed(scaled(linear(b.term), -room[last]))), depth - 1
            )
            for b in bounds
            if b.condition is None
        )


def _whole_bound(factor: Fraction, rest: Linear, *, is_strict: bool) -> Term:
    """Of a whole number x, where factor * x + rest is at least 0, or more than 0."""
    scale = math.lcm(*(each.denominator for each in (factor, *rest.values())))
    divisor = int(abs(factor) * scale)
    term = combined("-", summed(scaled(rest, scale)), int(is_strict))
    if factor > 0:
        term = combined("+", summed(scaled(linear(term), -1)), divisor - 1)
    return combined("//", term, divisor)


def _factored(term: Term) -> tuple[Term, Term]:
    """H * W is W, which is read last, times H."""
    if not is_a(term, "*"):
        return term, 1
    first, last = sorted(term.operands, key=_lateness)
    inner, factor = _factored(last)
    return inner, combined("*", first, factor)


def _is_quantity(term: Term) -> bool:
    if is_a(term, "len") and isinstance(term.operands[0], Ref):
        term = term.operands[0]
    return is_a(term, "sum", "count") or (
        isinstance(term, Ref) and term.is_general and not term.is_letter
    )


def _lateness(term: Term) -> tuple[int, bool]:
    """When it is known. A sum is known after its items."""
    order = max((ref.place.order for ref in refs_in(term)), default=-1)
    is_gathered = any(isinstance(part, Over) or is_a(part, "count") for part in within(term))
    return order, is_gathered


def _is_read_with(later: Term, earlier: Term) -> bool:
    """Whether an input that has the earlier quantity is sure to have the later one."""
    one, other = (max(refs_in(x), key=_lateness).place for x in (later, earlier))
    return (one.axes, one.variant) == (other.axes, other.variant)
