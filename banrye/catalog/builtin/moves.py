"""Reducer passes that know the built-in problems. Each yields candidates, the boldest first.

The reducer skips any that is not valid or not smaller, so the moves need not check.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, groupby, islice, product
from random import Random
from typing import TypeVar

from banrye.reference import chessboard, paper, ramps, words
from banrye.strategies import chessboard as boards
from banrye.strategies import dice as rolls
from banrye.strategies import paper as placements
from banrye.strategies import ramps as maps
from banrye.strategies import words as crosswords

T = TypeVar("T")
Dice = rolls.Dice
Grid = Sequence[Sequence[T]]

FRESH_TRIES = 200
MAX_PAIRS = 150


def board(board: chessboard.Board) -> Iterator[chessboard.Board]:
    rows, low = board.rows, chessboard.MIN_SIDE
    for grid in _rearranged(rows, "BW"):
        yield chessboard.Board(map("".join, grid))
    if len(rows) * len(rows[0]) > low * low:
        longest = min(chessboard.MAX_SIDE, len(rows) * len(rows[0]) // low)
        yield from _fresh(lambda dice: boards.board(dice, max_side=dice.between(low, longest)))


def placement(placement: paper.Placement) -> Iterator[paper.Placement]:
    corners = placement.corners
    yield paper.Placement(sorted(corners))
    yield paper.Placement(corner[::-1] for corner in corners)
    for axis in 0, 1:  # Close the gap before each coordinate, by moving all that lie past it.
        for cut, step in product(sorted({c[axis] for c in corners})[:10], (paper.SIDE, 1)):
            shift = (step, 0) if axis == 0 else (0, step)
            yield paper.Placement(
                (c[0] - shift[0], c[1] - shift[1]) if c[axis] >= cut else c for c in corners
            )
    if 1 < len(corners) <= 12:
        for (i, a), (j, b) in combinations(enumerate(corners), 2):  # One sheet in place of two.
            rest = corners[:i] + corners[i + 1 : j] + corners[j + 1 :]
            for merged in (a[0], b[1]), (b[0], a[1]), ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2):
                yield paper.Placement([*rest, merged])
    if fewer := len(corners) - 1:
        yield from _fresh(
            lambda dice: placements.placement(
                dice, min_sheets=dice.between(1, fewer), max_sheets=fewer
            )
        )


def height_map(height_map: ramps.HeightMap) -> Iterator[ramps.HeightMap]:
    heights, length = height_map.heights, height_map.length
    for grid, shorter in _smaller_squares(heights, length, ramps.MIN_SIDE, 1):
        yield ramps.HeightMap(grid, shorter)
    if len(heights) > ramps.MIN_SIDE:
        yield from _fresh(
            lambda dice: maps.height_map(dice, sides=_below(dice, ramps.MIN_SIDE, heights))
        )
    for grid in _rearranged(heights, sorted({1, 2}.union(*heights))[:3]):
        yield ramps.HeightMap(grid, length)


def puzzles(puzzles: words.Puzzles) -> Iterator[words.Puzzles]:
    cases, low = puzzles.cases, words.MIN_SIDE
    for index, case in enumerate(cases[:3]):
        smaller = _smaller_squares(case.cells, case.length, low, words.MIN_LENGTH)
        moved = ((grid, case.length) for grid in _rearranged(case.cells, (0, 1)))
        for cells, length in (*smaller, *moved):
            yield words.Puzzles([*cases[:index], words.Puzzle(cells, length), *cases[index + 1 :]])
    largest = max((case.cells for case in cases), key=len)
    if len(largest) > low:
        count = len(cases)
        yield from _fresh(
            lambda d: crosswords.puzzles(d, cases=(count, count), sides=_below(d, low, largest))
        )


def _fresh(recipe: Callable[[Dice], T]) -> Iterator[T]:
    """New inputs of smaller dimensions, for a bug that no edit carries there."""
    dice = Dice.seeded(Random(0))
    return (recipe(dice) for _ in range(FRESH_TRIES))


def _below(dice: Dice, low: int, grid: Grid[int]) -> tuple[int, int]:
    return (len(grid) - 1 if len(grid) <= 16 and dice.one_in(2) else low), len(grid) - 1


def transposed(grid: Grid[T]) -> list[tuple[T, ...]]:
    return list(zip(*grid, strict=True))


def _background(grid: Grid[T]) -> T:
    return Counter(cell for row in grid for cell in row).most_common(1)[0][0]


def _rearranged(grid: Grid[T], values: Sequence[T]) -> Iterator[Grid[T]]:
    """The same size with fewer odd cells: one or two moved anywhere, or the rest mirrored."""
    ground, height, width = _background(grid), len(grid), len(grid[0])
    places = list(product(range(height), range(width)))
    odd = {(r, c): grid[r][c] for r, c in places if grid[r][c] != ground}

    def drawn(cells: dict[tuple[int, int], T], ground: T) -> Grid[T]:
        return [[cells.get((r, c), ground) for c in range(width)] for r in range(height)]

    for count in (1, 2) if len(odd) > 2 else (1,):
        for plain, mark in (values[:2], values[1::-1]):
            for chosen in islice(combinations(reversed(places), count), MAX_PAIRS):
                if count == 1 or len(places) <= 25:
                    yield drawn(dict.fromkeys(chosen, mark), plain)
    for gone in odd if len(odd) <= 8 else ():
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            rest = {(r + down, c + right): v for (r, c), v in odd.items() if (r, c) != gone}
            yield drawn(rest, ground)
    yield from (transposed(grid), grid[::-1], [row[::-1] for row in grid])


def _rescaled(items: Sequence[T], old: int, new: int) -> list[T]:
    """Each run of equal items keeps its length in units of the parameter, and its remainder."""
    result: list[T] = []
    for item, run in groupby(items):
        length = len(list(run))
        units = min(2, (length + 1) // old) if length > 1 else 0
        rest = max(-1, min(1, length - units * old)) if units else min(length, new - 1)
        result += [item] * max(1, units * new + rest)
    return result


def _padded(items: Sequence[T], size: int) -> Iterator[list[T]]:
    """Brought to a size at either end."""
    extra = max(0, size - len(items))
    yield [*items[:size], *[items[-1]] * extra]
    yield [*[items[0]] * extra, *items[-size:]]


def _smaller_squares(
    grid: Grid[int], length: int, least_side: int, least_length: int
) -> Iterator[tuple[Grid[int], int]]:
    """Lower the parameter with the runs, keep one line alone, or drop a row and a column."""
    side, ground = len(grid), _background(grid)
    lengths = sorted({least_length, least_length + 1, length // 2, length - 1, length})
    lines = [line for line in dict.fromkeys([*grid, *transposed(grid)]) if len(set(line)) > 1]
    for new in (n for n in lengths if least_length <= n <= length):
        columns = _rescaled(transposed(_rescaled(grid, length, new)), length, new)
        size = max(least_side, new, len(columns), len(columns[0]))
        for wide in _padded(columns, size):
            yield from ((square, new) for square in _padded(transposed(wide), size))
        for line in lines[:6]:
            short = _rescaled(line, length, new)
            for size in {max(least_side, new, len(short) - cut) for cut in range(3)}:
                for road in _padded(short, size):
                    for square in [road] * size, [road] + [[ground] * size] * (size - 1):
                        yield from ((square, new), (transposed(square), new))
    rows, distinct = (
        [i for i in range(side) if not i or way[i] != way[i - 1]]
        for way in (grid, transposed(grid))
    )
    for i, j in islice(product(rows, distinct), MAX_PAIRS) if side > least_side else ():
        cut = [[*row[:j], *row[j + 1 :]] for r, row in enumerate(grid) if r != i]
        yield from ((cut, new) for new in lengths[-2:] if new >= least_length)
    for i in sorted({*rows, *distinct}) if side > least_side + 1 else ():  # As from a zigzag.
        yield [[*row[:i], *row[i + 2 :]] for row in [*grid[:i], *grid[i + 2 :]]], length
