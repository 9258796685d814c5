"""Facts about a list, most of them about one of numbers."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from attrs import field, frozen

from ..expressions import Expression, Scope, evaluate, plus, spoken
from .fact import LEAST_STEPS, TELLING, Condition, Examples, Fact, Items, earlier


@frozen
class Within(Fact):
    """The bounds of a value, or of a length or a count."""

    low: Expression
    high: Expression
    # What the samples have, such as "3 to 5", against which a user can hold the guess.
    seen: str = field(default="", eq=False)

    is_range = True

    def holds(self, items: Items, scope: Scope) -> bool:
        low, high = evaluate(self.low, scope), evaluate(self.high, scope)
        return not items or (low <= min(items) and max(items) <= high)

    def span(self) -> str:
        return f"{spoken(self.low)}..{spoken(self.high)}"

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        if lists := [items for items, _ in examples if items]:
            yield cls(min(map(min, lists)), max(map(max, lists)))


@frozen
class AtMost(Fact):
    bound: Expression

    is_range = True

    def holds(self, items: Items, scope: Scope) -> bool:
        return not items or max(items) <= evaluate(self.bound, scope)

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        return (cls(plus(bound, offset)) for bound in earlier(examples) for offset in (0, -1))


class Sorted(Condition):
    test = "sorted({items}) == list({items})"
    demand = "be sorted"

    def holds(self, items: Items, scope: Scope) -> bool:
        return all(a <= b for a, b in pairwise(items))

    def is_telling(self, examples: Examples) -> bool:
        return sum(a < b for items, _ in examples for a, b in pairwise(items)) >= LEAST_STEPS


class Falling(Condition):
    test = "sorted({items}, reverse=True) == list({items})"
    demand = "never rise"

    def holds(self, items: Items, scope: Scope) -> bool:
        return all(a >= b for a, b in pairwise(items))

    def is_telling(self, examples: Examples) -> bool:
        return sum(a > b for items, _ in examples for a, b in pairwise(items)) >= TELLING


class Distinct(Condition):
    test = "len(set({items})) == len({items})"
    demand = "be distinct"

    def holds(self, items: Items, scope: Scope) -> bool:
        return len(set(items)) == len(items)

    def is_telling(self, examples: Examples) -> bool:
        return sum(len(items) - 1 for items, _ in examples if items) >= LEAST_STEPS


class Parents(Condition):
    """The parents of the vertices from 2 on, in a tree where each is below its child."""

    test = "all(1 <= parent < child for child, parent in enumerate({items}, 2))"
    demand = "have the parents in a tree"

    def holds(self, items: Items, scope: Scope) -> bool:
        return all(1 <= parent < child for child, parent in enumerate(items, 2))

    def is_telling(self, examples: Examples) -> bool:
        return sum(len(items) for items, _ in examples) > LEAST_STEPS


@frozen
class Permutation(Condition):
    first: int = 1

    test = "sorted({items}) == list(range({first}, {first} + len({items})))"
    demand = "be a permutation"

    def holds(self, items: Items, scope: Scope) -> bool:
        return sorted(items) == list(range(self.first, self.first + len(items)))

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        return map(cls, (1, 0))

    def is_telling(self, examples: Examples) -> bool:
        return any(len(items) > 1 for items, _ in examples)


class NoZero(Condition):
    is_range = True
    test = "0 not in {items}"
    demand = "have no 0"

    def holds(self, items: Items, scope: Scope) -> bool:
        return 0 not in items

    def is_telling(self, examples: Examples) -> bool:
        """Below values that start at 1, a -1 stands for one that is missing."""
        return min(min(items, default=1) for items, _ in examples) == -1


@frozen
class Parity(Condition):
    remainder: int

    test = "all(item % 2 == {remainder} for item in {items})"
    demand = "be {remainder} modulo 2"

    def holds(self, items: Items, scope: Scope) -> bool:
        return all(item % 2 == self.remainder for item in items)

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        return map(cls, (0, 1))


class Whole(Fact):
    def holds(self, items: Items, scope: Scope) -> bool:
        return float not in map(type, items)
