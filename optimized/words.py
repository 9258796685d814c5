"""Runs of an exact length, found for all cells at once with shifts of one large integer."""

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import mask, positive

__all__ = ["solve"]


def solve(white: ArrayLike, length: int) -> int:
    """The number of maximal runs of exactly `length` white cells, across and down."""
    grid, length = mask("white", white), positive("length", length)
    if length > max(grid.shape):
        return 0
    rows = np.packbits(grid, axis=1, bitorder="little")
    padded = np.zeros((len(rows), rows.shape[1] + 1), np.uint8)
    padded[:, :-1] = rows
    cells = int.from_bytes(padded.tobytes(), "little")
    return _slots(cells, length, 1) + _slots(cells, length, 8 * padded.shape[1])


def _slots(cells: int, length: int, stride: int) -> int:
    starts, known = cells, 1
    while known < length:
        step = min(known, length - known)
        starts &= starts >> step * stride
        known += step
    return (starts & ~(starts >> stride | starts << stride)).bit_count()
