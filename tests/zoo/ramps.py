"""Wrong solvers for ramps."""

from itertools import groupby
from operator import gt

from banrye.reference import blog
from banrye.reference.ramps import HeightMap

from ._common import lines, signed_byte, wrong


def _passable(road, length, *, size=abs, falls=gt, inside=None, marks=set, taken=None):
    """Right, unless a keyword replaces one of its parts.

    `size` measures a step, `falls` tells a step down, `inside` holds the cells that a ramp may lie
    on, `marks` turns a ramp's cells into the marks that it tests and sets, and `taken` keeps them.
    """
    inside = range(len(road)) if inside is None else inside
    taken = set() if taken is None else taken
    for i in range(1, len(road)):
        before, here = road[i - 1], road[i]
        if before == here:
            continue
        ramp = range(i, i + length) if falls(before, here) else range(i - length, i)
        if size(here - before) > 1 or any(cell not in inside for cell in ramp):
            return False
        if len({road[cell] for cell in ramp}) > 1 or taken & marks(ramp):
            return False
        taken |= marks(ramp)
    return True


def _count(height_map, **changes):
    return sum(_passable(road, height_map.length, **changes) for road in lines(height_map.heights))


@wrong(smallest=(2,))
def any_drop_allowed(height_map):
    """Forgets the absolute value, so a step down may be of any height."""
    return _count(height_map, size=lambda difference: difference)


@wrong(smallest=(2,))
def last_cell_refused(height_map):
    """Tests the bound one cell early, so no ramp may end on the last cell."""
    return _count(height_map, inside=range(len(height_map.heights) - 1))


@wrong(smallest=(2,))
def height_ten(height_map):
    """Reads every second character, so a height of 10 shifts the rest of its row."""
    texts = [" ".join(map(str, row)) for row in height_map.heights]
    heights = [[ord(text[2 * c]) - ord("0") for c in range(len(texts))] for text in texts]
    return _count(HeightMap(heights, height_map.length))


@wrong(smallest=(2,))
def marks_not_cleared(height_map):
    """Keeps one array of marks, and never clears it between roads."""
    return _count(height_map, taken=set())


@wrong(smallest=(2,))
def crossing_ramps_collide(height_map):
    """Keeps one grid of marks, so a row's ramp blocks a column's."""
    rows, length = height_map.heights, height_map.length
    marks = [set() for _ in rows]
    count = sum(_passable(row, length, taken=marks[r]) for r, row in enumerate(rows))
    for c, column in enumerate(zip(*rows, strict=True)):
        count += _passable(column, length, taken={r for r, row in enumerate(marks) if c in row})
    return count


@wrong(smallest=(3,))
def narrow_valley(height_map):
    """Keeps no marks, so a ramp down and a ramp up may share a cell."""
    return _count(height_map, marks=lambda ramp: set())


@wrong(smallest=(3,))
def heights_as_text(height_map):
    """Finds the lower side by comparing text, in which 10 comes before 9."""
    return _count(height_map, falls=lambda before, here: str(before) > str(here))


@wrong(smallest=(4,))
def transposed_mark(height_map):
    """Swaps the indices of the mark that a column's step down tests: the post as published."""
    return blog.ramps.original(height_map)


@wrong(smallest=(4,))
def exact_valley_refused(height_map):
    """Wants a valley wider than 2L, where exactly 2L will do."""

    def has_exact_valley(road):
        runs = [(height, len(list(cells))) for height, cells in groupby(road)]
        return any(
            left > floor < right and width == 2 * height_map.length
            for (left, _), (floor, width), (right, _) in zip(runs, runs[1:], runs[2:], strict=False)
        )

    roads = lines(height_map.heights)
    return sum(_passable(road, height_map.length) and not has_exact_valley(road) for road in roads)


@wrong(smallest=(5,))
def negative_index_wraps(height_map):
    """Relies on IndexError for the bounds, so a ramp off the start wraps round to the end."""
    n = len(height_map.heights)
    return _count(height_map, inside=range(-n, n), marks=lambda ramp: {cell % n for cell in ramp})


@wrong(smallest=(10,))
def length_of_one_digit(height_map):
    """Reads only the first digit of L."""
    return _count(HeightMap(height_map.heights, int(str(height_map.length)[0])))


@wrong(smallest=(33,))
def marks_in_32_bits(height_map):
    """Keeps the marks in an int whose shifts wrap, so cells 32 apart share a mark."""
    return _count(height_map, marks=lambda ramp: {cell % 32 for cell in ramp})


@wrong(smallest=(64,))
def count_in_a_byte(height_map):
    """Counts the roads in a signed byte."""
    return signed_byte(_count(height_map))


@wrong(smallest=(100,))
def ramp_past_the_array(height_map):
    """Follows a ramp off the map to index 101: the post's crash, without its wrong answers."""
    blog.ramps.original(height_map)
    return _count(height_map)
