"""The perimeter of a union of equal squares, by one sort for each axis and no canvas.

The plane is cut into horizontal bands as high as a sheet, so that each sheet falls into two
pieces: one hangs from the ceiling of a band and one stands on the floor of the next. At any x, a
band is covered by its longest hanging piece and its longest standing piece. Whatever a piece adds
to that cover where it starts is a left edge of the union, and right edges total the same.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import integers, invalid, positive

__all__ = ["MAX_COORDINATE", "solve"]

MAX_COORDINATE = 10**9  # Two coordinates have to fit in one 64-bit sort key.

Vector = NDArray[np.int64]


def solve(corners: ArrayLike, side: int = 10) -> int:
    """The perimeter, holes included, of the union of squares with these lower-left corners."""
    side = positive("side", side)
    if isinstance(corners, list | tuple) and not corners:
        return 0
    if isinstance(corners, np.ndarray) and corners.shape == (0,):
        return 0
    points = integers("corners", corners)
    if points.shape[1] != 2:
        raise invalid("corners", "have shape (n, 2)", f"shape {points.shape}")
    if not len(points):
        return 0
    low, high = int(points.min()), int(points.max())
    if max(-low, high) > MAX_COORDINATE:
        raise invalid("corners", f"lie within ±{MAX_COORDINATE}", max(low, high, key=abs))
    x, y = points.T.astype(np.int64, order="C") - low
    width = high - low + 1
    # Once all sheets share a cell, a longer side only pushes the four sides of the outline out.
    capped = min(side, width)
    edges = _left_edges(x, y, capped, width) + _left_edges(y, x, capped, width)
    return 2 * edges + 4 * (side - capped)


def _left_edges(x: Vector, y: Vector, side: int, width: int) -> int:
    band, rise = np.divmod(y, side)
    place, rise = np.divmod(np.sort((band * width + x) * side + rise), side)
    place += place // width * side
    start = np.concatenate((place, place + width + side))
    order = start.argsort(kind="stable")
    start = start[order]
    pieces = np.zeros((2, len(start)), np.int64)
    pieces[0, : len(x)], pieces[1, len(x) :] = side - rise, rise
    pieces = pieces.take(order, axis=1)
    base = start // side * side
    first = start.searchsorted(start - side)
    behind = np.maximum.accumulate((pieces - base)[:, ::-1], axis=1)[:, ::-1]
    before = np.maximum(behind.take(first, axis=1) + (base - side), 0)
    within = np.maximum.accumulate(pieces + base, axis=1)[:, :-1] - base[1:]
    np.maximum(before[:, 1:], within, out=before[:, 1:])
    after = np.maximum(before, pieces)
    return int((np.minimum(after.sum(0), side) - np.minimum(before.sum(0), side)).sum())
