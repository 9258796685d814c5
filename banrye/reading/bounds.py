"""Guesses the bounds of a number from the values that it has in the samples."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from ..inputs.expressions import Expression, Scope, Variable, apply, evaluate, plus
from ..inputs.facts.fact import TELLING, Example, earlier
from ..inputs.facts.lists import AtMost, Within
from ..inputs.facts.tables import RISING_PAIR, UNEQUAL_PAIR, Compared
from .mining import evident, obeyed

LEAST_SIZE_LIMIT = 20  # Room for most bugs. Few statements allow less, and a brute force copes.
INTEGER_LIMITS = (2**31 - 1, 2**63 - 1)  # A guess never crosses what a program's type may hold.
DENSE = 4  # With so many values to each possible one, a range has been seen whole.
NEAR = 4  # Within this factor, a value seems to be made for the number that bounds it.
MOST_CEILINGS = 3  # Samples are small, so many numbers bound a value by chance.


class Cell(NamedTuple):
    token: str
    scope: Scope


def seen(values: Iterable[float]) -> str:
    first, *others = sorted(set(values))
    return f"{first} to {others[-1]}" if others else str(first)


def size_limits(values: Sequence[int]) -> tuple[int, int]:
    return min(*values, 1), max(LEAST_SIZE_LIMIT, rounded_up(max(values), (1, 2, 5)))


def number_limits(values: Sequence[int], *, alone: bool) -> tuple[int, int]:
    """A number that stands `alone` often has an odd bound, such as 26, so it is raised less."""
    low, high = min(values), max(values)
    if high > low and len(values) >= DENSE * (high - low + 1):
        return low, high
    if low == -1 < 1 < high:  # It stands for something unknown or missing.
        return -1, number_limits([0, high], alone=alone)[1]
    most = max(-low, high)
    top = max(5, rounded_up(most, (1, 2, 5) if alone or most < 100 else (1,)))
    return (-top if low < 0 else min(low, 1)), top


def rounded_up(value: int, leading_digits: Sequence[int]) -> int:
    if set(str(value)) == {"9"}:  # Digits end at 9.
        return value
    unit = 10 ** (len(str(value)) - 1)
    rounded: int = next(d * unit for d in (*leading_digits, 10) if d * unit >= value)
    return value if any(value <= limit < rounded for limit in INTEGER_LIMITS) else rounded


def integer_range(
    cells: Sequence[Cell],
    limits: tuple[int, int],
    *,
    after: str | None = None,
    capped: bool = False,
) -> Within:
    """The limits, narrowed by what was read before. `after` names the number just before."""
    low: Expression = limits[0]
    high: Expression = limits[1]
    if after:
        facts = evident([Compared], [Example([(s[after], int(t)) for t, s in cells], {})])
        if RISING_PAIR in facts:
            is_strict = UNEQUAL_PAIR in facts and len(cells) >= TELLING
            low = plus(Variable(after), 1 if is_strict else 0)
    if limits[0] >= -1 and (bounds := ceilings(cells)):
        tightest, tops = bounds[0], [evaluate(bounds[0], scope) for _, scope in cells]
        is_below = obeyed(AtMost(plus(tightest, -1)), _numbers(cells))
        if is_below and (limits[0] == 0 or sum(1 / max(1, top) for top in tops) >= TELLING / 2):
            tightest = plus(tightest, -1)
        is_made_for_it = is_near(cells, bounds[0]) and max(tops) <= NEAR * limits[1]
        ends = [tightest, *bounds[1:MOST_CEILINGS]]
        if capped or not is_made_for_it:
            ends.append(high)
        high = ends[0] if len(ends) == 1 else apply("min", *ends)
    elif limits[0] >= 0 and (product := _product_above(cells)):
        high = product
    return Within(low, high, seen(int(cell.token) for cell in cells))


def ceilings(cells: Sequence[Cell]) -> list[Expression]:
    """The earlier numbers that no value exceeds, the lowest first."""
    numbers = _numbers(cells)
    bounds = [bound for bound in earlier(numbers) if obeyed(AtMost(bound), numbers)]
    return sorted(bounds, key=lambda bound: sum(evaluate(bound, scope) for _, scope in cells))


def is_near(cells: Sequence[Cell], bound: Expression) -> bool:
    return any(NEAR * int(token) >= evaluate(bound, scope) for token, scope in cells)


def _product_above(cells: Sequence[Cell]) -> Expression | None:
    """Such as N * N, for the cells of a grid. One value comes near it by chance, so two must."""
    factors = [x for x in earlier(_numbers(cells)) if all(evaluate(x, s) > 0 for _, s in cells)]
    for one, other in combinations_with_replacement(factors, 2):
        product = apply("*", one, other)
        shares = [int(token) / evaluate(product, scope) for token, scope in cells]
        if max(shares) <= 1 and sum(share >= 0.8 for share in shares) > 1:
            return product
    return None


def _numbers(cells: Sequence[Cell]) -> list[Example]:
    return [Example([int(token)], scope) for token, scope in cells]
