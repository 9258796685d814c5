"""The last resort for a short input: blind cuts, too many to try on a long one."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from ...problem.reader import number
from .counts import FEW_ITEMS, FEW_LINES
from .lines import Lines, join, split, with_token
from .reduction import Reduction

MAX_PAIRS = 150


def cut_short(reduction: Reduction) -> None:
    lines = split(reduction.best)
    places = [(i, j) for i, line in enumerate(lines) for j in range(len(line))]
    if len(places) <= 2 * FEW_LINES and not _cut_two_letters(reduction, lines, places):
        _cut_with_any_count(reduction, lines, places)


def _cut_with_any_count(reduction: Reduction, lines: Lines, places: list[tuple[int, int]]) -> None:
    """Drop one line or token, and lower any earlier number."""
    counts = [(i, j) for i, j in places if 0 < (number(lines[i][j]) or 0) <= len(places)]
    for row, column in counts[:8]:
        lowered = with_token(lines, row, column, int(lines[row][column]) - 1)
        if reduction.valid(join(lowered)):
            continue
        for i, j in places[places.index((row, column)) + 1 :]:
            if any(reduction.attempt(join(fewer)) for fewer in _without_token(lowered, i, j)):
                return


def _cut_two_letters(reduction: Reduction, lines: Lines, places: list[tuple[int, int]]) -> bool:
    """Brackets and their like go only in pairs, the nearest first. A count may go with them."""
    words = [(i, j) for i, j in places if number(lines[i][j]) is None]
    for row, column in words if len(words) <= FEW_ITEMS else ():
        word = lines[row][column]
        counts = [(i, j) for i, j in places if lines[i][j] == str(len(word))]
        bases = [*(with_token(lines, i, j, len(word) - 2) for i, j in counts[:1]), lines]
        pairs = combinations(range(len(word)), 2) if len(word) <= 2 * FEW_LINES else ()
        for a, b in sorted(pairs, key=lambda pair: pair[1] - pair[0])[:MAX_PAIRS]:
            rest = word[:a] + word[a + 1 : b] + word[b + 1 :]
            if any(reduction.attempt(join(with_token(base, row, column, rest))) for base in bases):
                return True
    return False


def _without_token(lines: Lines, row: int, column: int) -> Iterator[Lines]:
    """The token or its line is dropped, and then also added to the next: a sum may matter."""
    line, before, after = lines[row], lines[:row], lines[row + 1 :]
    shorter = [*before, line[:column] + line[column + 1 :], *after]
    for fewer in [shorter, *[before + after] * (row > 0 and not column)]:
        yield fewer
        with suppress(IndexError, ValueError):
            yield with_token(fewer, row, column, int(line[column]) + int(fewer[row][column]))
