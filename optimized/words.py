"""Runs of an exact length, from a sliding "and" over packed bits."""

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import Mask, mask, positive
from ._bits import count_bits, pack
from ._blocks import sliding

__all__ = ["solve"]


def solve(white: ArrayLike, length: int) -> int:
    """The number of maximal runs of exactly `length` white cells, across and down."""
    grid, length = mask("white", white), positive("length", length)
    return _slots(grid, length) + _slots(grid.T, length)


def _slots(columns: Mask, length: int) -> int:
    """The places where the word fits, but would not if it were moved up or down by a cell."""
    if length > len(columns):
        return 0
    cells = pack(columns)
    framed = np.zeros_like(cells, shape=(len(cells) + 2, cells.shape[1]))
    framed[1:-1] = cells
    fits = sliding(np.bitwise_and, framed, length)
    return count_bits(fits[1:-1] & ~(fits[:-2] | fits[2:]))
