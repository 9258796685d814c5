"""The paper post: paint a canvas, then look at the four neighbours of each painted cell."""

from collections.abc import Callable

from ..paper import Placement

__all__ = ["original", "solve"]

Canvas = list[list[bool]]


def original(placement: Placement) -> int:
    """Wrong for a sheet at 0: it reads the neighbour before it tests the bounds."""
    return _edges(placement, lambda canvas, x, y: not _painted(canvas, x, y) or _outside(x, y))


def solve(placement: Placement) -> int:
    return _edges(placement, lambda canvas, x, y: _outside(x, y) or not _painted(canvas, x, y))


def _outside(x: int, y: int) -> bool:
    return not (0 <= x < 100 and 0 <= y < 100)


def _painted(canvas: Canvas, x: int, y: int) -> bool:
    if min(x, y) < 0:  # The post is in Java, where -1 does not wrap round.
        raise IndexError("index -1 is out of bounds")
    return canvas[x][y]


def _edges(placement: Placement, bare: Callable[[Canvas, int, int], bool]) -> int:
    canvas = [[False] * 101 for _ in range(101)]
    for left, bottom in placement.corners:
        for x in range(left, left + 10):
            for y in range(bottom, bottom + 10):
                canvas[x][y] = True
    return sum(
        bare(canvas, x + dx, y + dy)
        for x in range(100)
        for y in range(100)
        if canvas[x][y]
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
    )
