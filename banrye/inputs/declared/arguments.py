"""Checks what a `read` function passes to a Reader, and brings it into the form that rules take."""

from collections.abc import Mapping, Sequence
from numbers import Integral, Real
from typing import Any

from ...errors import ProblemError
from ..numbers import whole
from .repairs.keys import Key, families
from .supply import Bounds, Cell, Numbers


def integer_rule(name: str, low: int, high: int, step: int = 1) -> Numbers:
    if not (type(low) is type(high) is type(step) is int):  # A long loop is quicker without.
        low, high, step = whole(name, low, high, step)
    if step < 1:
        raise ProblemError(f"the step of {name} must be at least 1, got {step}")
    return Numbers(name, low, high, step)


def prime_rule(allowed: Numbers, total: Bounds | None = None) -> Numbers:
    if allowed.step > 1 or total:
        other = "total" if total else "step"
        raise ProblemError(f"{allowed.name} cannot have both prime and {other}: use r.require")
    return allowed


def bounds(name: str, argument: str, given: Any) -> Bounds:
    if not _is_pair(given, Real):
        raise ProblemError(f"the {argument} of {name} must be (low, high), got {given!r}")
    low, high = whole(f"the {argument} of {name}", *given)
    return low, high


def weight_rules(name: str, weights: Any) -> list[Numbers]:
    if not weights:
        return []
    is_list = isinstance(weights, Sequence) and isinstance(weights[0], tuple | list)
    columns = [bounds(name, "weights", given) for given in (weights if is_list else [weights])]
    rules = [Numbers(f"{name} weight", *column) for column in columns]
    return rules if len(rules) == 1 else lettered(rules)


def lettered(columns: Sequence[Numbers]) -> list[Numbers]:
    """Letters tell the columns apart, since digits in a name are taken for an index."""
    return [rule._replace(name=f"{rule.name} {chr(97 + i)}") for i, rule in enumerate(columns)]


def letter_counts(name: str, counts: Any, alphabet: str) -> dict[str, Bounds]:
    if not isinstance(counts, Mapping):
        raise ProblemError(f"the counts of {name} must map letters to (low, high), got {counts!r}")
    result = {}
    for letter, given in counts.items():
        _need_letter(name, "counts", letter, alphabet)
        least, most = bounds(name, f"counts[{letter!r}]", given)
        result[letter] = max(0, least), most
    return result


def fixed_cells(name: str, fixed: Any, alphabet: str, area: int) -> dict[Cell, str]:
    if not isinstance(fixed, Mapping):
        wanted = "(row, column) to letters"
        raise ProblemError(f"the fixed cells of {name} must map {wanted}, got {fixed!r}")
    for cell, letter in fixed.items():
        # The last row of an empty grid is row -1, and that is no fault of the `read` function.
        if not _is_pair(cell, Integral) or (area and min(cell) < 0):
            wanted = "(row, column), both from 0"
            raise ProblemError(f"each fixed cell of {name} must be {wanted}, got {cell!r}")
        _need_letter(name, "fixed cells", letter, alphabet)
    return dict(fixed)


def keys_and_rising(
    name: str, width: int, keys: Any, rising: Any, *, ordered: bool, distinct: bool
) -> tuple[tuple[Key, ...], Key]:
    """With any of them, these also hold what `distinct` and `sorted` imply."""
    if not isinstance(keys, Sequence) or not all(key and isinstance(key, Sequence) for key in keys):
        raise ProblemError(f"the keys of {name} must be lists of columns, as [[0]], got {keys!r}")
    keys = tuple(_columns(name, "keys", key, width) for key in keys)
    rising = _columns(name, "rising", rising, width)
    if not (keys or rising):
        return (), ()
    if distinct:
        keys = (*keys, tuple(range(width)))
    if ordered and rising:
        rising = tuple(sorted({0, *rising}))
        if rising[-1] >= len(rising):
            raise ProblemError(f"{name} is sorted, so rising must not skip a column: use r.require")
    if families(keys, rising) is None:
        raise ProblemError(
            f"keys of {name} that overlap must all share the same columns, "
            "and have at most one rising column: use r.require"
        )
    return keys, rising


def _columns(name: str, argument: str, given: Any, width: int) -> Key:
    if not isinstance(given, Sequence) or not all(column in range(width) for column in given):
        wanted = f"columns from 0 to {width - 1}"
        raise ProblemError(f"the {argument} of {name} must list {wanted}, got {given!r}")
    return tuple(sorted(set(map(int, given))))


def _need_letter(name: str, argument: str, letter: object, alphabet: str) -> None:
    if letter not in list(alphabet):
        wanted = f"single characters of {alphabet!r}"
        raise ProblemError(f"the {argument} of {name} must name {wanted}, got {letter!r}")


def _is_pair(given: object, kind: type) -> bool:
    if not isinstance(given, tuple | list):
        return False
    return len(given) == 2 and all(isinstance(item, kind) for item in given)
