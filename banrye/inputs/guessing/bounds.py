"""Guesses the bounds of a number from the values that it has in the samples."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

Scope = Mapping[str, int]  # What was read before a value, by the expression that names it.

LEAST_SIZE_LIMIT = 20  # Room for most bugs. Few statements allow less, and a brute force copes.
INTEGER_LIMITS = (2**31 - 1, 2**63 - 1)  # A guess never crosses what a program's type may hold.
DENSE = 4  # With so many values to each possible one, a range has been seen whole.
NEAR = 4  # Within this factor, a value seems to be made for the number that bounds it.
MOST_CEILINGS = 3  # Samples are small, so many numbers bound a value by chance.
TELLING = 6  # Of so many pairs, some would be equal if the statement let them be.


class Cell(NamedTuple):
    token: str
    scope: Scope


class Range(NamedTuple):
    """Its ends are Python expressions."""

    low: str
    high: str
    seen: str

    @property
    def code(self) -> str:
        return f"{self.low}, {self.high}"

    @property
    def words(self) -> str:
        return f"{spoken(self.low)}..{spoken(self.high)}"


def spoken(expression: str) -> str:
    """An expression of the source as a statement would have it: `2 * n - 1` is 2*N-1."""
    plain = expression.upper().replace("**", "^").replace(" * ", "*").replace("_", ",")
    return plain.replace(" ", "").replace("MIN(", "min(").replace("LEN(", "len(")


def literal(value: int) -> str:
    """As a statement writes it: 10**9, or 200_000."""
    digits = str(abs(value))
    if len(digits) > 6 and digits.rstrip("0") == "1":
        return f"{'-' if value < 0 else ''}10**{len(digits) - 1}"
    return f"{value:_}" if len(digits) > 4 else str(value)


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
) -> Range:
    """The limits, narrowed by what was read before. `after` names the number just before."""
    values = [int(cell.token) for cell in cells]
    low, high = literal(limits[0]), literal(limits[1])
    if after and len(cells) > 1 and are_ranges([(s[after], int(t)) for t, s in cells]):
        is_strict = all(int(token) > scope[after] for token, scope in cells)
        low = f"{after} + 1" if is_strict and len(cells) >= TELLING else after
    if limits[0] >= -1 and (names := ceilings(cells)):
        tightest = names[0]
        is_below = all(int(token) < scope[tightest] for token, scope in cells)
        chances = sum(1 / max(1, scope[tightest]) for _, scope in cells)
        if is_below and (limits[0] == 0 or chances >= TELLING / 2):
            tightest += " - 1"
        is_near = any(NEAR * int(token) >= scope[names[0]] for token, scope in cells)
        is_as_wide = max(scope[names[0]] for _, scope in cells) <= NEAR * limits[1]
        ends = [
            tightest,
            *names[1:MOST_CEILINGS],
            *([] if is_near and is_as_wide and not capped else [high]),
        ]
        high = ends[0] if len(ends) == 1 else f"min({', '.join(ends)})"
    elif limits[0] >= 0 and (product := _product_above(cells)):
        high = product
    return Range(low, high, seen(values))


def _product_above(cells: Sequence[Cell]) -> str | None:
    """Such as N * N, for the cells of a grid. One value comes near it by chance, so two must."""
    names = [name for name in cells[0].scope if all(scope[name] > 0 for _, scope in cells)]
    for one, other in combinations_with_replacement(names, 2):
        shares = [int(token) / max(1, scope[one] * scope[other]) for token, scope in cells]
        if max(shares) <= 1 and sum(share >= 0.8 for share in shares) > 1:
            return f"{one} * {other}"
    return None


def ceilings(cells: Sequence[Cell]) -> list[str]:
    """The earlier numbers that no value exceeds, the lowest first."""
    names = [name for name in cells[0].scope if all(int(t) <= s[name] for t, s in cells)]
    return sorted(names, key=lambda name: sum(scope[name] for _, scope in cells))


def are_ranges(pairs: Sequence[Sequence[int]]) -> bool:
    """Whether no start exceeds its end. With few pairs, the two must also be of one magnitude."""
    starts, ends = (max(map(abs, side)) for side in zip(*pairs, strict=True))
    is_alike = len(pairs) > TELLING // 2 or ends <= 10 * max(1, starts)
    return is_alike and all(start <= end for start, end in pairs)
