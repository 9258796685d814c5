"""Repairs the numbers that refer to items, once some of those items are gone."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from .lines import Lines

FIXES = ("none", "header", "ranks", "indexes", "own indexes", "clamp")


def renumbering(kept: Sequence[int], first: int) -> Callable[[int], int]:
    """An item's new number. One that is gone takes the number of the item before it."""
    return lambda old: max(1, bisect_right(kept, old - first)) - 1 + first


def index_columns(lines: Lines, rows: Iterable[int], count: int) -> list[list[tuple[int, int]]]:
    """The places of each column, or list, all of whose values could number one of `count` items."""
    columns = defaultdict(list)
    for row in rows:
        width = len(lines[row])
        for column in range(width):
            columns[width, column if width <= 5 else -row].append((row, column))
    return [
        places
        for places in columns.values()
        if all(_is_index(token, count) for token in {lines[row][column] for row, column in places})
    ]


def _is_index(token: str, count: int) -> bool:
    return token.isascii() and token.isdigit() and len(token) < 10 and int(token) <= count


def mapped(lines: Lines, places: Iterable[tuple[int, int]], new: Callable[[int], int]) -> Lines:
    result, names = lines.copy(), {}
    for row, column in places:
        if result[row] is lines[row]:
            result[row] = lines[row].copy()
        if (old := lines[row][column]) not in names:
            names[old] = str(new(int(old)))
        result[row][column] = names[old]
    return result


def repaired(
    lines: Lines,
    fix: str,
    place: tuple[int, int],
    lists: Sequence[int],
    count: int,
    kept: list[int],
) -> Lines:
    """The lines after one of FIXES. The count at `place` and the lists are already cut."""
    if fix == "none":
        return lines
    row = place[0]
    if row not in lists:  # As K in "N K", where K is at most N.
        header = [(row, j) for j, token in enumerate(lines[row][:6]) if _is_index(token, count)]
        lines = mapped(lines, header, lambda value: min(value, len(kept)))
    if fix == "header":
        return lines
    if fix == "ranks":  # As in a permutation.
        for index in lists:
            places = [(index, j) for j, t in enumerate(lines[index]) if _is_index(t, count)]
            values = sorted({int(lines[i][j]) for i, j in places})
            ranks = {value: rank + (0 not in values) for rank, value in enumerate(values)}
            lines = mapped(lines, places, ranks.__getitem__)
        return lines
    rows = sorted(set(range(row + 1, len(lines))).difference(lists if fix == "indexes" else ()))
    columns = index_columns(lines, rows, count)
    if fix == "clamp":
        return mapped(lines, chain(*columns), lambda value: min(value, len(kept)))
    # A lone number is more likely a count, and a column of ones and twos a query's type.
    places = [
        (i, j)
        for column in columns
        if len(lines[column[0][0]]) > 1 or len(column) > 1
        if count <= 3 or max(int(lines[i][j]) for i, j in column) > 2
        for i, j in column
    ]
    first = min([1, *(int(lines[i][j]) for i, j in places)])
    return mapped(lines, places, renumbering(kept, first))
