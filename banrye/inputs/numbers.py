"""Numbers as they are written in an input, however long they are."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

from ..errors import ProblemError

INTEGER = re.compile(r"0|-?[1-9][0-9]*")
REAL = re.compile(r"(-?)(0|[1-9][0-9]*)(?:\.([0-9]+))?")
SHORT = 600  # int() and str() may refuse more digits than this. Decimal takes any number.


def number(token: str) -> int | None:
    """The integer that prints as this token, if there is one."""
    if not INTEGER.fullmatch(token):
        return None
    return int(token) if len(token) < SHORT else int(Decimal(token))


def written(value: int, decimals: int = 0) -> str:
    """The text of a value that is counted in units of its last decimal."""
    text = str(value) if value.bit_length() < SHORT else str(Decimal(value))
    if not decimals:
        return text
    digits = text.lstrip("-").zfill(decimals + 1)
    return f"{'-' if value < 0 else ''}{digits[:-decimals]}.{digits[-decimals:]}"


def all_written(values: Sequence[int], decimals: int = 0) -> list[str]:
    if not decimals:
        with suppress(ValueError):  # A number is too long for str().
            return list(map(str, values))
    return [written(value, decimals) for value in values]


def in_units(token: str, decimals: int) -> int | None:
    """A real number in units of its last decimal: 1.5 with two decimals is 150."""
    match = REAL.fullmatch(token)
    if not match or len(fraction := match[3] or "") > decimals:
        return None
    return number(match[1] + ((match[2] + fraction.ljust(decimals, "0")).lstrip("0") or "0"))


def whole(name: str, *bounds: float) -> list[int]:
    """Bounds as integers, since people write 1e5 for 100,000."""
    for bound in bounds:
        if isinstance(bound, float) and not bound.is_integer():
            raise ProblemError(f"the bounds of {name} must be whole numbers, got {bound!r}")
    # Going through the decimal form keeps 1e23 at its written value.
    return [int(Decimal(repr(bound))) if type(bound) is float else int(bound) for bound in bounds]


def divided_up(value: int, divisor: int) -> int:
    """The quotient, rounded up. A float would lose the digits of a long number."""
    return (value + divisor - 1) // divisor


def simplest(low: int | None, high: int | None) -> int:
    """The value nearest to 0."""
    if low is not None and low > 0:
        return low
    return high if high is not None and high < 0 else 0
