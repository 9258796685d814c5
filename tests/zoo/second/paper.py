"""More wrong solvers for paper. A set of cells is an integer, with bit WIDTH * y + x for each."""

from functools import reduce
from itertools import pairwise
from operator import or_

from .._common import stored, wrong

WIDTH = 102


def _box(x, y, width=10, height=10):
    return sum(((1 << width) - 1) << (WIDTH * row + x) for row in range(y, y + height))


def _sheets(corners):
    return [_box(x, y) for x, y in corners]


def _union(sheets):
    return reduce(or_, sheets, 0)


def _perimeter(cells):
    return (cells ^ cells << 1).bit_count() + (cells ^ cells << WIDTH).bit_count()


def _grown(cells):
    return cells | cells << 1 | cells >> 1 | cells << WIDTH | cells >> WIDTH


def _flood(start, cells):
    """The part of `cells` that is connected to `start`."""
    reached, more = 0, start & cells
    while more != reached:
        reached, more = more, _grown(more) & cells
    return reached


def _lines(corners):
    """For each row and then each column, the sorted starts of the sheets that cross it."""
    for pairs in (sorted(corners), sorted((y, x) for x, y in corners)):
        for line in range(100):
            if starts := [x for x, y in pairs if y <= line < y + 10]:
                yield starts


def _runs(starts):
    """The start of each run of covered cells."""
    return [starts[0], *(b for a, b in pairwise(starts) if b > a + 10)]


@wrong(smallest=(2,))
def key_without_separator(placement):
    """Drops repeated sheets by x and y joined as text, so 11 1 passes for 1 11."""
    seen = {}
    return _perimeter(_union(seen.setdefault(f"{x}{y}", _box(x, y)) for x, y in placement.corners))


@wrong(smallest=(2,))
def leaves_before_entering(placement):
    """Sweeps with ends before starts at the same x, and so counts a seam between two sheets."""
    lines = _lines(placement.corners)
    return sum(2 + 2 * sum(b >= a + 10 for a, b in pairwise(starts)) for starts in lines)


@wrong(smallest=(4,))
def hidden_dropped_together(placement):
    """Drops at once all distinct sheets that the others cover, though two may cover each other."""
    sheets = _sheets(set(placement.corners))
    once = twice = 0
    for sheet in sheets:
        once, twice = once | sheet, twice | once & sheet
    return _perimeter(_union(sheet for sheet in sheets if sheet & ~twice))


@wrong(smallest=(4,))
def line_cached_by_extent(placement):
    """Caches a line's edges by its first cell, its last cell and how many are covered."""
    cache, total = {}, 0
    for starts in _lines(placement.corners):
        key = starts[0], starts[-1], sum(min(b - a, 10) for a, b in pairwise(starts))
        total += cache.setdefault(key, 2 * len(_runs(starts)))
    return total


@wrong(smallest=(8,))
def full_rim_means_solid(placement):
    """Answers with the bounding box when all of its rim is covered."""
    xs, ys = zip(*placement.corners, strict=True)
    x, y, width, height = min(xs), min(ys), max(xs) + 10 - min(xs), max(ys) + 10 - min(ys)
    rim = _box(x, y, width, height) ^ _box(x + 1, y + 1, width - 2, height - 2)
    covered = _union(_sheets(placement.corners))
    return _perimeter(covered) if rim & ~covered else 2 * (width + height)


@wrong(smallest=(9,))
def island_in_a_hole(placement):
    """Measures the pieces that it meets from outside, and so misses one inside another's hole."""
    covered = _union(_sheets(placement.corners))
    outside = _flood(1, _box(0, 0, 101, 101) & ~covered)
    return _perimeter(_flood(_grown(outside), covered))


@wrong(smallest=(9,))
def room_for_8_runs(placement):
    """Leaves room for 90 // 11 separate runs in a line, where nine fit."""
    return sum(2 * len(stored(_runs(starts), size=8)) for starts in _lines(placement.corners))


@wrong(smallest=(22,))
def short_look_back(placement):
    """Adds the distinct sheets in sorted order, and expects each to meet only the last 20."""
    sheets, total = _sheets(sorted(set(placement.corners))), 0
    for i, sheet in enumerate(sheets):
        near = _union(sheets[max(i - 20, 0) : i])
        total += _perimeter(near | sheet) - _perimeter(near)
    return total
