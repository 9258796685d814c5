"""Wrong solvers for paper."""

from collections import Counter
from itertools import combinations, groupby, pairwise, product

from ._common import stored, wrong


def _square(x, y):
    return set(product(range(x, x + 10), range(y, y + 10)))


def _covered(corners):
    return set().union(*(_square(x, y) for x, y in corners))


def _neighbours(x, y):
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def _edges(cells, covered):
    """The pairs of one of `cells` and a bare neighbour."""
    return [(cell, near) for cell in cells for near in _neighbours(*cell) if near not in covered]


def _perimeter(covered):
    return len(_edges(covered, covered))


def _depths(start, cells):
    """For each cell that a recursive flood fill reaches, how many calls deep it is."""
    depths, path = {start: 1}, [start]
    while path:
        for near in _neighbours(*path[-1]):
            if near in cells and near not in depths:
                path.append(near)
                depths[near] = len(path)
                break
        else:
            path.pop()
    return depths


@wrong(smallest=(1,))
def border_cells(placement):
    """Counts the cells on the border, not their edges."""
    covered = _covered(placement.corners)
    return len({cell for cell, _ in _edges(covered, covered)})


@wrong(smallest=(1,))
def canvas_of_100(placement):
    """Reads the neighbours on a 100 by 100 array with no test of the bounds."""
    covered = _covered(placement.corners)
    canvas = [[False] * 100 for _ in range(100)]
    for x, y in covered:
        canvas[x][y] = True
    return sum(not canvas[x][y] for cell in covered for x, y in _neighbours(*cell))


@wrong(smallest=(2,))
def bounding_box(placement):
    """Gives the perimeter of the bounding box."""
    return sum(2 * (max(axis) + 10 - min(axis)) for axis in zip(*placement.corners, strict=True))


@wrong(smallest=(2,))
def shared_edges_twice(placement):
    """Adds up each sheet's exposed edges, so an edge that two sheets share counts twice."""
    covered = _covered(placement.corners)
    return sum(len(_edges(_square(x, y), covered)) for x, y in placement.corners)


@wrong(smallest=(2,))
def gap_of_one_closed(placement):
    """Merges intervals as if they included their end, which closes a gap of one cell."""
    total = 0
    for corners in (placement.corners, [(y, x) for x, y in placement.corners]):
        for line in range(100):
            starts = sorted(x for x, y in corners if y <= line < y + 10)
            if starts:
                total += 2 + 2 * sum(b > a + 10 + 1 for a, b in pairwise(starts))
    return total


@wrong(smallest=(2,))
def outline_points(placement):
    """Counts the lattice points on the outline, which passes twice where two corners touch."""
    covered = _covered(placement.corners)
    around = Counter((x + i, y + j) for x, y in covered for i in (0, 1) for j in (0, 1))
    return sum(count < 4 for count in around.values())


@wrong(smallest=(2,))
def run_crosses_lines(placement):
    """Counts two edges per run over cells 1 to 99, but lets a run go on into the next line."""
    covered = _covered(placement.corners)
    across = ((x, y) in covered for y in range(1, 100) for x in range(1, 100))
    up = ((x, y) in covered for x in range(1, 100) for y in range(1, 100))
    return sum(2 * painted for scan in (across, up) for painted, _ in groupby(scan))


@wrong(smallest=(3,))
def pairwise_overlaps(placement):
    """Takes 40 per sheet, less the perimeter of each pair's overlap."""
    total = 40 * len(placement.corners)
    for (x1, y1), (x2, y2) in combinations(placement.corners, 2):
        width, height = 10 - abs(x1 - x2), 10 - abs(y1 - y2)
        if width >= 0 and height >= 0:
            total -= 2 * (width + height)
    return total


@wrong(smallest=(3,))
def hidden_by_corners(placement):
    """Skips a sheet as hidden when its four corner cells are already covered."""
    covered = set()
    for x, y in placement.corners:
        if not covered.issuperset(product((x, x + 9), (y, y + 9))):
            covered |= _square(x, y)
    return _perimeter(covered)


@wrong(smallest=(4,))
def holes_ignored(placement):
    """Floods the canvas from outside, and so misses the edges of holes."""
    covered = _covered(placement.corners)
    axes = zip(*covered, strict=True)
    canvas = set(product(*(range(min(axis) - 1, max(axis) + 2) for axis in axes)))
    outside = _depths(min(canvas), canvas - covered)
    return sum(bare in outside for _, bare in _edges(covered, covered))


@wrong(smallest=(4,))
def pinhole_missed(placement):
    """Has cases for a bare cell with one, two or three covered neighbours, but not four."""
    covered = _covered(placement.corners)
    touching = Counter(bare for _, bare in _edges(covered, covered))
    return sum(count for count in touching.values() if count in (1, 2, 3))


@wrong(smallest=(11,))
def deep_recursion(placement):
    """Visits each piece by recursion, on a stack that holds 1,000 calls."""
    unseen, total = _covered(placement.corners), 0
    while unseen:
        piece = _depths(min(unseen), unseen)
        if max(piece.values()) > 1000:
            raise RecursionError("maximum recursion depth exceeded")
        total += _perimeter(piece)
        unseen.difference_update(piece)
    return total


@wrong(smallest=(65,))
def sheets_in_64_bits(placement):
    """Keeps the sheets over a cell as the bits of a 64-bit integer, so later sheets vanish."""
    return _perimeter(_covered(placement.corners[:64]))


@wrong(smallest=(100,))
def array_of_100_sheets(placement):
    """Fills an array of 100 sheets from index 1."""
    return _perimeter(_covered(stored(placement.corners, size=100, first=1)))
