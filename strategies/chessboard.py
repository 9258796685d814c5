"""Boards: black ground, with blocks about a window wide flipped in some pattern."""

import numpy as np
from hypothesis import strategies as st

from banrye.reference import chessboard as rules

from .features import check_bounds, named, number
from .shapes import Array


@named
def boards(
    *, min_side: int = rules.MIN_SIDE, max_side: int = rules.MAX_SIDE
) -> st.SearchStrategy[rules.Board]:
    """Boards whose height and width both lie within the bounds."""
    check_bounds("side", min_side, max_side, least=rules.WINDOW)

    @st.composite
    def drawn(draw: st.DrawFn) -> rules.Board:
        height, width = (number(draw, min_side, max_side) for _ in range(2))
        white = np.zeros((height, width), int)
        for rows, columns, pattern in draw(st.lists(_patches(height, width))):
            white[rows, columns] ^= pattern[rows, columns]
        return rules.Board("".join("BW"[cell] for cell in row) for row in white.tolist())

    return drawn()


@st.composite
def _patches(draw: st.DrawFn, height: int, width: int) -> tuple[slice, slice, Array]:
    """Some rows and columns, and the cells to flip where they cross."""
    shape = draw(st.sampled_from(("cell", "cell", "window", "window", "board", "any")))

    def span(extent: int) -> slice:
        length = {"cell": 1, "window": rules.WINDOW, "board": extent}.get(shape)
        length = length or draw(st.integers(1, extent))
        start = number(draw, 0, extent - length)
        return slice(start, start + length)

    rows, columns = span(height), span(width)
    row, column = np.indices((height, width))
    patterns = (np.ones_like(row), (row + column) % 2, (row + column + 1) % 2, row % 2, column % 2)
    return rows, columns, patterns[draw(st.sampled_from((0, 0, 1, 1, 2, 2, 3, 4)))]
