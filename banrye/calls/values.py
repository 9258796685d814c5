"""Whether two results are the same value."""

import cmath
import dataclasses
from collections import Counter, OrderedDict, deque
from collections.abc import Mapping, Set
from contextlib import suppress
from enum import Enum
from numbers import Integral, Number
from typing import Any

import attrs
import numpy as np

Pairs = list[tuple[Any, Any]]


def same(expected: object, actual: object, tolerance: float = 0) -> bool:
    """Python's `==`, except that NaN equals NaN, and that arrays and plain objects have parts.

    It keeps a stack of its own, since a linked list may be long or may have a cycle.
    Raises an exception if a value offers no way to compare it.
    """
    pending: Pairs = [(expected, actual)]
    opened: dict[tuple[int, int], object] = {}  # It keeps each pair alive, so no id is reused.
    while pending:
        one, other = pending.pop()
        if one is other or (id(one), id(other)) in opened:
            continue
        if (parts := _parts(one, other)) is not None:
            opened[id(one), id(other)] = one, other
            pending += parts
        elif not _same_whole(one, other, tolerance):
            return False
    return True


def _parts(one: Any, other: Any) -> Pairs | None:
    """The pairs that must all be the same, or None for values that are compared whole."""

    def both(kind: type) -> bool:
        return isinstance(one, kind) and isinstance(other, kind)

    if both(np.ndarray):
        return [(one.shape, other.shape), (one.tolist(), other.tolist())]
    if isinstance(one, np.ndarray) and _is_plain(other):
        return [(_one_level(one), list(other) if isinstance(other, tuple) else other)]
    if isinstance(other, np.ndarray) and _is_plain(one):
        return [(other, one)]
    if both(list) or both(tuple) or both(deque):
        return [*zip(one, other, strict=False), (len(one), len(other))]
    if both(OrderedDict):
        return [(list(one.items()), list(other.items()))]
    if both(Counter):
        return [(one[key], other[key]) for key in one.keys() | other.keys()]
    if both(Mapping) and one.keys() == other.keys():
        return [(one[key], other[key]) for key in one]
    if type(one) is type(other) and (fields := _fields(one)) is not None:
        # A record's own __eq__ may be more lenient than its fields, and may choke on arrays.
        with suppress(ValueError):
            if one == other:
                return []
        return [(fields, _fields(other))]
    return None


def _is_plain(value: object) -> bool:
    return isinstance(value, list | tuple | Number | str | bytes | np.generic)


def _one_level(array: Any) -> Any:
    return list(array) if array.ndim else array.item()


def _fields(value: Any) -> object:
    """What a record or an object without `==` holds. For any other value, None."""
    kind: Any = type(value)
    if dataclasses.is_dataclass(kind):
        return [getattr(value, field.name) for field in dataclasses.fields(kind) if field.compare]
    if attrs.has(kind):
        return [getattr(value, field.name) for field in attrs.fields(kind) if field.eq]
    if kind.__eq__ is not object.__eq__ or isinstance(value, Enum | type):
        return None
    if (state := value.__getstate__()) is None:
        raise TypeError(f"a {kind.__name__} has neither == nor attributes")
    return state


def _same_whole(one: Any, other: Any, tolerance: float) -> bool:
    if isinstance(one, np.ndarray) or isinstance(other, np.ndarray):
        return False  # Its == would broadcast the other value, which is no array or list.
    one, other = (v.item() if isinstance(v, np.generic) else v for v in (one, other))
    if isinstance(one, Number) and isinstance(other, Number):
        return _same_number(one, other, tolerance)
    if isinstance(one, Set) and isinstance(other, Set):
        return len(one) == len(other) and _pair_off(one - other, other - one, tolerance)
    return bool(one == other)


def _same_number(one: Any, other: Any, tolerance: float) -> bool:
    try:
        if one == other or (one != one and other != other):
            return True
        exact = not tolerance or (isinstance(one, Integral) and isinstance(other, Integral))
        return not exact and cmath.isclose(one, other, rel_tol=tolerance, abs_tol=tolerance)
    except ArithmeticError:  # One is too large for a float, or is a signalling NaN.
        return str(one) == str(other)


def _pair_off(ones: Set[Any], others: Set[Any], tolerance: float) -> bool:
    """Whether each item of either set is the same as some item of the other."""
    return all(
        any(same(item, partner, tolerance) for partner in partners)
        for items, partners in ((ones, others), (others, ones))
        for item in items
    )
