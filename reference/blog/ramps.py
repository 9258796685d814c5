"""The ramps post: walk each road over 1-based arrays, and mark the cells that ramps take."""

from ..ramps import HeightMap

__all__ = ["original", "solve"]

SIZE = 101

Table = list[list[int]]


def original(height_map: HeightMap) -> int:
    """Wrong twice: see the two uses of `fixed` in `_walk`."""
    return _count(height_map, fixed=False)


def solve(height_map: HeightMap) -> int:
    return _count(height_map, fixed=True)


def _table() -> Table:
    return [[0] * SIZE for _ in range(SIZE)]


def _count(height_map: HeightMap, *, fixed: bool) -> int:
    n = len(height_map.heights)
    rows, columns = _table(), _table()  # Both are indexed [road][position].
    for r, row in enumerate(height_map.heights, 1):
        for c, height in enumerate(row, 1):
            rows[r][c] = columns[c][r] = height
    return sum(
        _walk(roads[road], marks, road, n, height_map.length, roads is columns, fixed)
        for roads, marks in ((rows, _table()), (columns, _table()))
        for road in range(1, n + 1)
    )


def _walk(
    h: list[int], marks: Table, road: int, n: int, length: int, column: bool, fixed: bool
) -> bool:
    for p in range(2, n + 1):
        if abs(h[p] - h[p - 1]) > 1:
            return False
        if h[p] < h[p - 1]:
            for i in range(p + 1, p + length):
                if fixed and i > n:  # Without this, N = 100 reads index 101.
                    return False
                # In a column, the post tests (row p, column i) for (row i, this column).
                marked = marks[i][p] if column and not fixed else marks[road][i]
                if marked or h[i] != h[p]:
                    return False
                marks[road][i] = 1
            if p + length <= n and h[p + length] > h[p]:
                return False
        elif h[p] > h[p - 1]:
            for i in range(p - 2, p - length - 1, -1):
                if marks[road][i] or h[i] != h[p - 1]:
                    return False
                marks[road][i] = 1
            if p - length - 1 >= 1 and h[p - length - 1] > h[p - 1]:
                return False
    return True
