"""Passable roads, from the distances between steps, over packed bits.

Count a road's start as a rise and its end as a fall. The road is then passable when no step is
higher than 1, two rises or two falls are at least L apart, and a rise is at least 2L past a fall.
"""

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import Integers, integers, positive
from ._bits import Packed, count_bits, pack
from ._blocks import blocks, row_major, sliding

__all__ = ["solve"]


def solve(heights: ArrayLike, length: int) -> int:
    """The number of rows and columns that ramps of `length` cells make passable."""
    grid, length = row_major(integers("heights", heights)), positive("length", length)
    roads: int = sum(grid.shape)
    if not grid.size:
        return roads
    across = sum(_blocked(grid[band].T, length) for band in blocks(len(grid), grid[0].nbytes, 8))
    return roads - across - _blocked(grid, length)


def _blocked(columns: Integers, length: int) -> int:
    """The number of columns that are not passable."""
    size = len(columns)
    length = min(length, size)  # A ramp as long as its road never fits, and nor does a longer one.
    rises, falls, steep = _steps(columns, padding=2 * length)

    def soon(steps: Packed, distance: int) -> Packed:
        return sliding(np.bitwise_or, steps[1 : size + distance], distance)

    faults = falls[:size] & soon(rises, 2 * length - 1)
    if length > 1:
        faults |= rises[:size] & soon(rises, length - 1)
        faults |= falls[:size] & soon(falls, length - 1)
    return count_bits(np.bitwise_or.reduce(faults) | steep)


def _steps(columns: Integers, padding: int) -> tuple[Packed, Packed, Packed]:
    """The rises and the falls into each row, and the columns that have a step higher than 1."""
    size, count = columns.shape
    rises = np.zeros_like(columns, np.uint8, shape=(size + padding, (count + 7) // 8))
    falls = rises.copy(order="K")
    rises[0] = falls[size] = 0xFF
    steep = np.zeros(count, np.bool_)
    for band in blocks(size - 1, columns[0].nbytes):
        into = slice(band.start + 1, band.stop + 1)
        before, after = columns[band], columns[into]
        rises[into], falls[into] = pack(after > before), pack(after < before)
        # A signed difference may wrap round, but is exact when read as unsigned.
        gaps = np.maximum(before, after) - np.minimum(before, after)
        steep |= gaps.view(f"u{gaps.itemsize}").max(axis=0) > 1
    return rises, falls, np.packbits(steep)
