"""Height maps: a plateau or a valley on each road, and a few blocks that are raised or sunk."""

import numpy as np
from hypothesis import strategies as st

from banrye.reference import ramps as rules

from .features import DRAWN_LINES, check_bounds, kept_lines, named, number, rarely, size, spans

RISES = (1, 1, 1, -1, -1, 2, -2)


@named
def height_maps(
    *,
    min_side: int = rules.MIN_SIDE,
    max_side: int = rules.MAX_SIDE,
    min_length: int = 1,
    max_length: int | None = None,
    min_height: int = rules.MIN_HEIGHT,
    max_height: int = rules.MAX_HEIGHT,
) -> st.SearchStrategy[rules.HeightMap]:
    """Square maps with a ramp length, which is never more than the side."""
    longest = max_side if max_length is None else min(max_length, max_side)
    check_bounds("side", min_side, max_side, least=1)
    check_bounds("length", min_length, longest, least=1)
    check_bounds("height", min_height, max_height)

    @st.composite
    def maps(draw: st.DrawFn) -> rules.HeightMap:
        side = size(draw, max(min_side, min_length), max_side, small=8)
        length = _length(draw, min_length, min(longest, side), side)
        ground = number(draw, min_height, max_height)
        heights = np.zeros((side, side), int)
        blocks = st.tuples(spans(side, length), spans(side, length), st.sampled_from(RISES))
        if rarely(draw, 3):  # A block makes most of the roads that cross it impassable.
            for rows, columns, rise in draw(st.lists(blocks, min_size=1, max_size=3)):
                heights[rows, columns] += rise
        roads = heights.T if draw(st.booleans()) else heights
        rise = draw(st.sampled_from((0, 1, 1, 1, 1, 1, -1)))
        stretches = [draw(_stretches(side, length)) for _ in range(min(side, DRAWN_LINES))]
        # A large map repeats its first roads. A shorter period lets a bug that needs two alike
        # roads shrink to a small map.
        period = side if side <= DRAWN_LINES else draw(st.integers(1, DRAWN_LINES))
        for road in range(period):
            roads[road::period, stretches[road]] += rise
        kept = kept_lines(draw, side, max(min_side, length))
        heights = heights[np.ix_(kept, kept)]
        heights -= heights.min()
        ground = max(min_height, min(ground, max_height - int(heights.max())))
        rows = [[min(max_height, ground + level) for level in row] for row in heights.tolist()]
        return rules.HeightMap(rows, length)

    return maps()


@st.composite
def _stretches(draw: st.DrawFn, side: int, length: int) -> slice:
    """Some cells of a road, or none. At each end they reach the edge or leave room for a ramp."""
    cells = draw(st.sampled_from((0, 1, 1, 1, 1, length, 2 * length - 1, 2 * length)))
    start = draw(st.integers(0, min(side, DRAWN_LINES) - 1))
    if start < length:
        return slice(0, cells)
    if start + cells + length > side:
        return slice(max(0, side - cells), side)
    return slice(start, start + cells)


def _length(draw: st.DrawFn, low: int, high: int, side: int) -> int:
    """Mostly longer than one cell, and yet short enough for a road to hold two ramps."""
    usual = max(low, min(high, draw(st.integers(2, max(2, min(side, DRAWN_LINES) // 4)))))
    return number(draw, low, high) if rarely(draw, 4 if side < DRAWN_LINES else 2) else usual
