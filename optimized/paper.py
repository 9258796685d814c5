"""The perimeter of a union of equal squares, by one sort and with no canvas.

The plane is cut into horizontal bands as high as a sheet, so that each sheet falls into two
pieces: one hangs from the ceiling of a band and one stands on the floor of the next. At any x, a
band is covered by its tallest hanging piece and its tallest standing piece. Whatever a piece adds
to that cover where it starts is a left edge of the union, and the right edges total the same.
Bottom edges are the left edges of a mirror image, which is laid above the sheets.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import integers, invalid, positive

__all__ = ["MAX_COORDINATE", "solve"]

MAX_COORDINATE = 10**9  # A sort key reaches 4 times the square of the range, and has 64 bits.
BLOCK_SHEETS = 1 << 12  # Few enough that the arrays for their pieces stay in the cache.

Keys = NDArray[np.uint64]
Vector = NDArray[np.int64]


def solve(corners: ArrayLike, side: int = 10) -> int:
    """The perimeter, holes included, of the union of squares with these lower-left corners."""
    points, side = integers("corners", corners), positive("side", side)
    if points.shape not in ((len(points), 2), (0, 0)):
        raise invalid("corners", "have shape (n, 2)", f"shape {points.shape}")
    if not len(points):
        return 0
    low, high = int(points.min()), int(points.max())
    if max(-low, high) > MAX_COORDINATE:
        raise invalid("corners", f"lie within ±{MAX_COORDINATE}", max(low, high, key=abs))
    width = high - low + 1
    # Once all sheets share a cell, a longer side only pushes the outline's four sides apart.
    capped = min(side, width)
    keys = _sorted_keys(np.subtract(points.T, low, dtype=np.int64, order="C"), capped, width)
    edges = sum(_added_cover(*block, capped, width) for block in _blocks(keys, width * capped))
    return 2 * edges + 4 * (side - capped)


def _sorted_keys(corners: Vector, side: int, width: int) -> Keys:
    """Each sheet and its mirror image as a number with the digits band, x, height in the band."""
    x = corners.view(np.uint64)
    y = x[::-1].copy()
    y[1] += width + side
    keys: Keys = ((y // side * (width - 1) + x) * side + y).ravel()
    keys.sort()
    return keys


def _blocks(keys: Keys, band: int) -> Iterable[tuple[Keys, Keys]]:
    """For a few whole bands at a time, the sheets that hang in them and those that stand."""
    if len(keys) <= BLOCK_SHEETS:
        return [(keys, keys)]
    cuts = np.unique(keys[BLOCK_SHEETS::BLOCK_SHEETS] // band) * band
    hanging = np.split(keys, keys.searchsorted(cuts + band))
    standing = np.split(keys, keys.searchsorted(cuts))
    return zip(hanging, standing, strict=True)


def _added_cover(hanging: Keys, standing: Keys, side: int, width: int) -> int:
    """The cover that these sheets' hanging and standing pieces add, taken from left to right."""
    keys, split = np.concatenate((hanging, standing)), len(hanging)
    starts, rises = (keys // side).view(np.int64), keys % side
    heights = np.zeros((2, len(starts)), np.int64)
    heights[0, :split] = side - rises[:split]
    heights[1, split:] = rises[split:]
    # Lay the bands end to end on one line, a sheet apart.
    starts[split:] += width
    starts += starts // width * side
    order = starts.argsort(kind="stable")  # Linear, as it merges two sorted runs.
    heights = heights.take(order, axis=1)
    before = _tallest_behind(starts[order], heights, side)
    after = np.maximum(before, heights)
    added = np.minimum(after[0] + after[1], side) - np.minimum(before[0] + before[1], side)
    return int(added.sum())


def _tallest_behind(starts: Vector, heights: Vector, side: int) -> Vector:
    """For each piece, the greatest height in each row among the earlier pieces that reach it.

    With the line cut into spans of `side`, those pieces are the head of its own span and the tail
    of the one before. Offsetting heights by their span's origin lets one running maximum serve
    all spans, since a height from any other span comes out as 0 or less.
    """
    origins = starts // side * side
    tails = np.maximum.accumulate((heights - origins)[:, ::-1], axis=1)[:, ::-1]
    tallest: Vector = tails.take(starts.searchsorted(starts - side), axis=1) + (origins - side)
    heads = np.maximum.accumulate(heights + origins, axis=1)[:, :-1] - origins[1:]
    np.maximum(tallest[:, 1:], heads, out=tallest[:, 1:])
    return np.maximum(tallest, 0)
