"""Runs of an exact length, found for all cells at once with a bit for each.

A slot is a place where the word fits, but would not if it were moved by one cell either way.
"""

from operator import and_

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import mask, positive
from ._bits import Bits, Packed, fold, from_packed, row_bytes
from ._blocks import blocks, row_major, sliding

__all__ = ["solve"]


def solve(white: ArrayLike, length: int) -> int:
    """The number of maximal runs of exactly `length` white cells, across and down."""
    grid, length = row_major(mask("white", white)), positive("length", length)
    if length > max(grid.shape):
        return 0
    rows, columns = grid.shape
    framed = np.zeros((rows + 2, row_bytes(columns)), np.uint8)  # A black row above and below.
    framed[1:-1, : (columns + 7) // 8] = np.packbits(grid, axis=1, bitorder="little")
    bands = blocks(len(framed), row_bytes(columns))
    across = sum(_slots_across(from_packed(framed[band]), length) for band in bands)
    return across + (_slots_down(framed, length) if length <= rows else 0)


def _slots_across(cells: Bits, length: int) -> int:
    fits = fold(and_, cells, length, 1)
    loose = fits & (fits >> 1 | fits << 1)
    return (fits ^ loose).bit_count()


def _slots_down(framed: Packed, length: int) -> int:
    fits = sliding(np.bitwise_and, framed, length)
    return int(np.bitwise_count(fits[1:-1] & ~(fits[:-2] | fits[2:])).sum())
