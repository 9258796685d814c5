"""Passable roads, from the distances between neighbouring steps."""

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import Integers, integers, positive

__all__ = ["solve"]


def solve(heights: ArrayLike, length: int) -> int:
    """The number of rows and columns that ramps of `length` cells make passable."""
    grid, length = integers("heights", heights), positive("length", length)
    if not grid.size:
        return sum(grid.shape)
    return _passable(grid, length) + _passable(grid.T, length)


def _passable(roads: Integers, length: int) -> int:
    count, size = roads.shape
    before, after = roads[:, :-1], roads[:, 1:]
    signs = np.full((count, size + 1), 2, np.int8)
    signs[:, 1:-1] = (after > before).view(np.int8) - (after < before)
    at = np.flatnonzero(signs)
    sign = signs.ravel()[at]
    needed = ((sign[:-1] == -1).astype(np.intp) + (sign[1:] == 1)) * min(length, size)
    blocked = (np.maximum(before, after) - 1 > np.minimum(before, after)) & (before != after)
    bad = blocked.any(axis=1)
    bad[at[:-1][np.diff(at) < needed] // (size + 1)] = True
    return count - int(bad.sum())
