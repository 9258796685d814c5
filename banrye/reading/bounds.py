"""Guesses the bounds of a number from the values that it has in the samples."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import combinations_with_replacement
from typing import NamedTuple

from ..inputs.expressions import Expression, Scope, Variable, apply, evaluate, plus, spoken
from ..inputs.facts.fact import TELLING, Example, earlier
from ..inputs.facts.lists import AtMost, Within
from ..inputs.facts.tables import RISING_PAIR, UNEQUAL_PAIR, Compared
from .leeway import Leeway
from .mining import evident, obeyed
from .steps import Risk

LEAST_SIZE_LIMIT = 20  # Room for most bugs. Few statements allow less, and a brute force copes.
INTEGER_LIMITS = (2**31 - 1, 2**63 - 1)  # A guess never crosses what a program's type may hold.
DENSE = 4  # With so many values to each possible one, a range has been seen whole.
NEAR = 4  # Within this factor, a value seems to be made for the number that bounds it.
MOST_CEILINGS = 3  # Samples are small, so many numbers bound a value by chance.


class Role(Enum):
    SIZE = auto()  # It counts lines, tokens or letters.
    ALONE = auto()
    LISTED = auto()  # An input has many of it.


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
    leeway: Leeway,
    cells: Sequence[Cell],
    limits: tuple[int, int],
    role: Role,
    after: str | None = None,
) -> Within:
    """The limits, narrowed by what was read before. `after` names the number just before."""
    values = [int(cell.token) for cell in cells]
    shown, is_listed = seen(values), role is Role.LISTED
    bounds = ceilings(cells)[:MOST_CEILINGS] if limits[0] >= -1 else []
    firm = _firm(cells, bounds, after)
    is_index = any(max(_values(bound, cells)) <= NEAR * limits[1] for bound in firm)
    low = _floor(leeway, cells, after, is_firm=bool(firm)) if after else None
    if low is None and is_index and is_listed:
        low = limits[0]
    elif low is None:
        low = leeway.low(values, limits[0], shown, alone=not is_listed)
    product = None if bounds or limits[0] < 0 else _product_above(cells)
    tops = [
        _top(leeway, cells, bound, limits[0]) if index == 0 else bound
        for index, bound in enumerate(bounds)
        if bound in firm or not _exceeds(leeway, bound)
    ]
    if product and not _exceeds(leeway, product):
        tops.append(product)
    elif not is_index:
        tops.append(leeway.high(values, limits[1], shown, is_size=role is Role.SIZE))
    return Within(low, tops[0] if len(tops) == 1 else apply("min", *tops), shown)


def _firm(cells: Sequence[Cell], bounds: list[Expression], after: str | None) -> list[Expression]:
    """The ceilings that are seldom there by chance: the first near one, and the number before."""
    near = [x for x in earlier(_numbers(cells)) if x in bounds and is_near(cells, x)]
    return [bound for bound in near if bound in (near[0], Variable(after or ""))]


def _exceeds(leeway: Leeway, bound: Expression) -> bool:
    return leeway.breaks(f"has {leeway.name} above {spoken(bound)}")


def _equals(leeway: Leeway, bound: Expression) -> bool:
    return leeway.breaks(f"has {leeway.name} equal to {spoken(bound)}", Risk.EDGE)


def _top(leeway: Leeway, cells: Sequence[Cell], bound: Expression, least: int) -> Expression:
    """The ceiling, or one less where no value reaches it."""
    if not obeyed(AtMost(plus(bound, -1)), _numbers(cells)):
        return bound
    expected = sum(1 / max(1, top) for top in _values(bound, cells))  # So many would by chance.
    is_strict = least == 0 or expected >= TELLING / 2
    if is_strict or (is_near(cells, bound) and not _equals(leeway, bound)):
        return plus(bound, -1)
    return bound


def _floor(
    leeway: Leeway, cells: Sequence[Cell], after: str, *, is_firm: bool
) -> Expression | None:
    """The number before it, where no value is below that. Two indexes are a range, and stay so."""
    pairs, before = [Example([(scope[after], int(t)) for t, scope in cells], {})], Variable(after)
    if RISING_PAIR not in evident([Compared], pairs):
        return None
    is_telling = len(cells) >= TELLING
    if not (is_firm or is_telling) and leeway.breaks(f"has {leeway.name} below {spoken(before)}"):
        return None
    is_strict = obeyed(UNEQUAL_PAIR, pairs) and (is_telling or not _equals(leeway, before))
    return plus(before, 1 if is_strict else 0)


def ceilings(cells: Sequence[Cell]) -> list[Expression]:
    """The earlier numbers that no value exceeds, the lowest first."""
    numbers = _numbers(cells)
    bounds = [bound for bound in earlier(numbers) if obeyed(AtMost(bound), numbers)]
    return sorted(bounds, key=lambda bound: sum(_values(bound, cells)))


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


def _values(bound: Expression, cells: Sequence[Cell]) -> list[int]:
    return [evaluate(bound, scope) for _, scope in cells]


def _numbers(cells: Sequence[Cell]) -> list[Example]:
    return [Example([int(token)], scope) for token, scope in cells]
