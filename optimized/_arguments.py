"""Checks that turn a solver's arguments into the values that it computes with."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Integers = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def invalid(name: str, rule: str, value: object) -> ValueError:
    return ValueError(f"{name} must {rule}, got {value}")


def positive(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < 1:
        raise invalid(name, "be an integer of at least 1", repr(value))
    return int(value)


def integers(name: str, value: ArrayLike) -> Integers:
    """A 2-D integer array. It may share memory with `value`."""
    try:
        array = np.asarray(value)
    except ValueError:
        raise invalid(name, "be 2-D", "rows of unequal shapes") from None
    if array.shape == (0,):  # A list of no rows.
        array = array.reshape(0, 0)
    if array.ndim != 2:
        raise invalid(name, "be 2-D", f"shape {array.shape}")
    if array.dtype.kind == "b" or not array.size:
        return array.astype(np.uint8)
    if array.dtype.kind not in "iu":
        raise invalid(name, "hold integers of at most 64 bits", f"dtype {array.dtype}")
    return array


def mask(name: str, value: ArrayLike) -> Mask:
    """A 2-D boolean array, from booleans or from 0 and 1. It may share memory with `value`."""
    if isinstance(value, np.ndarray) and value.dtype == np.bool_ and value.ndim == 2:
        return np.asarray(value)
    array = integers(name, value)
    if np.bitwise_or.reduce(array, axis=None) not in (0, 1):
        raise invalid(name, "hold only 0 and 1", array[(array != 0) & (array != 1)][0])
    return array.astype(np.bool_)
