"""Passable roads, judged for all cells at once by shifting sets of bits."""

from operator import and_, or_

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import Integers, integers, positive
from ._bits import Bits, fold, from_packed, row_bytes, to_packed
from ._blocks import blocks, row_major

__all__ = ["solve"]


def solve(heights: ArrayLike, length: int) -> int:
    """The number of rows and columns that ramps of `length` cells make passable."""
    grid, length = row_major(integers("heights", heights)), positive("length", length)
    rows, columns = grid.shape
    if not grid.size:
        return sum(grid.shape)
    width = 8 * row_bytes(columns)
    # A ramp as long as its road never fits, so any longer one gives the same answer.
    across = _obstacles(grid[:, :-1], grid[:, 1:], min(length, columns), 1, width)
    down = _obstacles(grid[:-1], grid[1:], min(length, rows), width, width)
    blocked_rows = np.count_nonzero(to_packed(across, rows, columns).any(axis=1))
    blocked_columns = from_packed(np.bitwise_or.reduce(to_packed(down, rows, columns))).bit_count()
    return sum(grid.shape) - int(blocked_rows) - blocked_columns


def _obstacles(here: Integers, ahead: Integers, length: int, stride: int, width: int) -> Bits:
    """At least one cell of each road that is not passable, and none of the others."""
    level, rises, falls, steep = _steps(here, ahead, width)
    to_last = (length - 1) * stride
    # A ramp is named by its last cell. Every cell has room for a ramp of length 1.
    room = fold(and_, level, length - 1, stride) << to_last if length > 1 else -1
    up = rises & room
    down = (falls << (stride + to_last)) & room
    no_room = (rises ^ up) | (falls ^ (down >> (stride + to_last)))
    shared = down & fold(or_, up, length, stride)
    return steep | no_room | shared


def _steps(here: Integers, ahead: Integers, width: int) -> list[Bits]:
    """The cells from which the next one is level, higher, lower, and more than 1 away."""
    rows, columns = here.shape
    packed = np.empty((4, rows, width // 8), np.uint8)
    for band in blocks(rows, width * here.itemsize):
        a, b = here[band], ahead[band]
        masks = np.zeros((4, len(a), width), np.bool_)
        level, rises, falls, steep = masks[:, :, :columns]
        np.equal(a, b, out=level)
        np.less(a, b, out=rises)
        np.greater(a, b, out=falls)
        # A signed difference may wrap round, but is exact when read as unsigned.
        gap = np.maximum(a, b) - np.minimum(a, b)
        np.greater(gap.view(f"u{gap.itemsize}"), 1, out=steep)
        packed[:, band] = np.packbits(masks, bitorder="little").reshape(4, len(a), -1)
    return [from_packed(plane) for plane in packed]
