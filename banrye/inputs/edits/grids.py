"""Finds the grids of an input, and makes smaller or plainer ones of them."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, islice, product
from typing import TypeVar

from attrs import frozen

from ..fields import Kind, Place, Row, Rows, field_at, value_at, with_values

T = TypeVar("T")
Cells = Sequence[Sequence[int]]

MAX_PAIRS = 150  # Of a row and a column. All pairs of a large grid would take minutes.
MAX_PLACEMENTS = 120  # Enough for one mark in a grid of 10 by 12, or for two in one of 4 by 4.
FEW_MARKS = 8
MAX_LINES = 6  # That are each tried alone.


@frozen
class Grid:
    """A run of like rows, with the numbers that give its sides."""

    span: range
    cells: Cells
    height: Place | None
    width: Place
    parameter: Place | None  # Another number beside its size, such as the length of a ramp.
    palette: Sequence[int]  # The lowest values that it may hold, and those that it does.

    @property
    def is_square(self) -> bool:
        return self.height == self.width

    def replaced(self, rows: Rows, cells: Cells, parameter: int | None = None) -> list[Row]:
        changes = {self.width: len(cells[0])}
        if self.height:
            changes[self.height] = len(cells)
        if self.parameter and parameter is not None:
            changes[self.parameter] = parameter
        result, [field] = with_values(rows, changes), rows[self.span.start]
        result[self.span.start : self.span.stop] = [(field.holding(line),) for line in cells]
        return result


def grids(rows: Rows, sizes: Sequence[Place]) -> Iterator[Grid]:
    start = 0
    for (_, width, fields), run in groupby(rows, _shape):
        cells = [row[0].values for row in run]
        span, start = range(start, start + len(cells)), start + len(cells)
        if fields > 1 or width < 2 or len(cells) < 2:
            continue
        # The sizes of the nearest line that has the width among them come first.
        earlier = sorted((p for p in sizes if p[0] < span.start), key=lambda p: (-p[0], p))
        widths = [place for place in earlier if value_at(rows, place) == width]
        heights = [place for place in earlier if value_at(rows, place) == len(cells)]
        if widths:
            beside = [place for place in widths if place[0] == widths[0][0]][:2][-1]
            palette = _palette(rows[span.start], cells)
            parameter = _parameter(rows, beside[0], sizes)
            yield Grid(span, cells, heights[0] if heights else None, beside, parameter, palette)


def least(rows: Rows, place: Place | None) -> int:
    return max(1, (field_at(rows, place).low or 1) if place else 1)


def transposed(cells: Sequence[Sequence[T]]) -> list[tuple[T, ...]]:
    return list(zip(*cells, strict=True))


def rearranged(rows: Rows, grid: Grid) -> Iterator[Rows]:
    """Fewer odd cells: one or two placed anywhere, also in a smaller square, or the rest moved."""
    cells, ground = grid.cells, _background(grid.cells)
    height, width = len(cells), len(cells[0])
    places = product(range(height), range(width))
    odd = {(r, c): cells[r][c] for r, c in places if cells[r][c] != ground}

    def drawn(marks: dict[tuple[int, int], int], plain: int, cut: int = 0) -> Rows:
        lines = [
            [marks.get((r, c), plain) for c in range(width - cut)] for r in range(height - cut)
        ]
        return grid.replaced(rows, lines)

    cuts = [1, 0] if grid.is_square and width > least(rows, grid.width) else [0]
    for cut, count in product(cuts, range(1, min(2, len(odd)) + 1)):
        spots = list(product(reversed(range(height - cut)), reversed(range(width - cut))))
        if math.comb(len(spots), count) <= MAX_PLACEMENTS:
            for plain, mark in grid.palette[:2], grid.palette[1::-1]:
                for chosen in combinations(spots, count):
                    yield drawn(dict.fromkeys(chosen, mark), plain, cut)
    if len(odd) <= FEW_MARKS:
        for gone, (down, right) in product(odd, [(0, 1), (1, 0), (0, -1), (-1, 0)]):
            rest = {(r + down, c + right): v for (r, c), v in odd.items() if (r, c) != gone}
            yield drawn(rest, ground)
    for turned in transposed(cells), cells[::-1], [line[::-1] for line in cells]:
        yield grid.replaced(rows, turned)


def rescaled(rows: Rows, grid: Grid) -> Iterator[Rows]:
    """Runs of equal cells shortened along with the parameter: in all lines, or in one alone."""
    cells, ground = grid.cells, _background(grid.cells)
    old = max(1, value_at(rows, grid.parameter)) if grid.parameter else 1
    lowest, least_side = least(rows, grid.parameter), least(rows, grid.width)
    lines = [line for line in dict.fromkeys([*cells, *transposed(cells)]) if len(set(line)) > 1]
    for new in sorted({lowest, lowest + 1, old // 2, old - 1, old}):
        if not lowest <= new <= old:
            continue
        columns = _with_shorter_runs(transposed(_with_shorter_runs(cells, old, new)), old, new)
        width, height = (max(least_side, new, n) for n in (len(columns), len(columns[0])))
        if grid.is_square:
            width = height = max(width, height)
        for wide in _padded(columns, width):
            for whole in _padded(transposed(wide), height):
                yield grid.replaced(rows, whole, new)
        for line in lines[:MAX_LINES]:
            short = _with_shorter_runs(line, old, new)
            for side in sorted({max(least_side, new, len(short) - cut) for cut in range(3)}):
                count = side if grid.is_square else least(rows, grid.height)
                for kept in _padded(short, side):
                    for alone in [kept] * count, [kept] + [[ground] * side] * (count - 1):
                        yield grid.replaced(rows, alone, new)
                        yield grid.replaced(rows, transposed(alone), new)


def textured(rows: Rows, grid: Grid) -> Iterator[Rows]:
    """Checks and stripes, one line smaller. They have the most edges that a grid can have."""
    height, width = len(grid.cells), len(grid.cells[0])
    sides = (
        [(height - 1, width - 1)] if grid.is_square else [(height - 1, width), (height, width - 1)]
    )
    for (lines, length), (down, across), shift in product(sides, [(1, 1), (0, 1), (1, 0)], (0, 1)):
        cells = [
            [grid.palette[(r * down + c * across + shift) % 2] for c in range(length)]
            for r in range(lines)
        ]
        yield grid.replaced(rows, cells)


def smaller_squares(rows: Rows, grid: Grid) -> Iterator[Rows]:
    """Without a row and some other column, and with the parameter as it is or one lower."""
    cells = grid.cells
    if not grid.is_square or len(cells) <= least(rows, grid.width):
        return
    old = value_at(rows, grid.parameter) if grid.parameter else 0
    for i, j in islice(product(_run_starts(cells), _run_starts(transposed(cells))), MAX_PAIRS):
        cut = [[*line[:j], *line[j + 1 :]] for r, line in enumerate(cells) if r != i]
        yield grid.replaced(rows, cut, old - 1)
        yield grid.replaced(rows, cut, old)


def _shape(row: Row) -> tuple[object, int, int]:
    return row[0].site, len(row[0].values), len(row)


def _parameter(rows: Rows, row: int, sizes: Sequence[Place]) -> Place | None:
    for column, field in enumerate(rows[row]):
        for index in range(len(field.values) if field.kind is Kind.NUMBERS else 0):
            if (row, column, index) not in sizes:
                return row, column, index
    return None


def _palette(row: Row, cells: Cells) -> list[int]:
    [field], values = row, set().union(*cells)
    if field.kind is Kind.LETTERS:
        values.update(bound for bound in (field.low, field.high) if bound and len(values) < 2)
    else:
        low = min(values) if field.low is None else max(field.low, min(0, *values))
        values.update((low, low + 1))
    return sorted(values) if len(values) > 1 else [*values, *values]


def _background(cells: Cells) -> int:
    return Counter(cell for line in cells for cell in line).most_common(1)[0][0]


def _run_starts(lines: Cells) -> list[int]:
    """Dropping any of several equal lines comes to the same, so the first stands for them all."""
    return [i for i in range(len(lines)) if i == 0 or lines[i] != lines[i - 1]]


def _with_shorter_runs(items: Sequence[T], old: int, new: int) -> list[T]:
    """A run of about 1 or 2 times `old` becomes as many times `new`, and stays long or short by
    one. With old = 20 and new = 2, runs of 19, 20 and 45 become runs of 1, 2 and 5.
    """
    result: list[T] = []
    for item, run in groupby(items):
        length = len(list(run))
        units = min(2, (length + 1) // old) if length > 1 else 0
        rest = max(-1, min(1, length - units * old)) if units else min(length, new - 1)
        result += [item] * max(1, units * new + rest)
    return result


def _padded(items: Sequence[T], size: int) -> Iterator[list[T]]:
    """Brought to a size at the end, and then at the start."""
    extra = max(0, size - len(items))
    yield [*items[:size], *[items[-1]] * extra]
    yield [*[items[0]] * extra, *items[-size:]]
