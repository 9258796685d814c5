"""More wrong solvers for words."""

from collections import Counter
from itertools import groupby

from .._common import lines, wrong
from ..words import _counts, _runs, _slots


def _starts(line, k):
    """The position of each slot."""
    runs = (list(run) for white, run in groupby(range(len(line)), line.__getitem__) if white)
    return [run[0] for run in runs if len(run) == k]


@wrong(smallest=(5,))
def too_few_whites(puzzles):
    """Answers 0 unless the puzzle has more than K white cells, where exactly K will do."""
    pairs = zip(puzzles.cases, _counts(puzzles), strict=True)
    return [count if sum(map(sum, case.cells)) > case.length else 0 for case, count in pairs]


@wrong(smallest=(5,))
def line_full_too_soon(puzzles):
    """Leaves a line after N // (K + 1) slots, though the last needs no black cell after it."""
    return _counts(puzzles, lambda line, k: min(_slots(line, k), max(len(line) // (k + 1), 1)))


@wrong(smallest=(5,))
def symmetric_by_sums(puzzles):
    """Doubles the count across when each row has as many white cells as its column."""
    counts = []
    for case in puzzles.cases:
        rows, columns = case.cells, tuple(zip(*case.cells, strict=True))
        down = rows if list(map(sum, rows)) == list(map(sum, columns)) else columns
        counts.append(sum(_slots(line, case.length) for line in rows + down))
    return counts


@wrong(smallest=(5, 5))
def top_of_tally_kept(puzzles):
    """Clears the tally of run lengths only below N, so K = N also counts earlier cases' runs."""
    tally, counts = Counter(), []
    for case in puzzles.cases:
        for length in range(len(case.cells)):
            tally[length] = 0
        tally.update(run for line in lines(case.cells) for run in _runs(line))
        counts.append(tally[case.length])
    return counts


@wrong(smallest=(5, 6))
def masks_cached_by_k(puzzles):
    """Caches the masks of a line's K-windows by K alone, so a later, larger case has too few."""
    last = {}

    def slots(line, k):
        limit = last.setdefault(k, len(line) - k)
        return sum(start <= limit for start in _starts(line, k))

    return _counts(puzzles, slots)


@wrong(smallest=(12,))
def slot_key_in_base_10(puzzles):
    """Keeps each direction's slots in a set by 10 * line + start, so a start of 10 can collide."""
    return [
        sum(
            len({10 * i + at for i, line in enumerate(grid) for at in _starts(line, case.length)})
            for grid in (case.cells, zip(*case.cells, strict=True))
        )
        for case in puzzles.cases
    ]


@wrong(smallest=(5, 12))
def k_spills_into_key(puzzles):
    """Caches each line's count by 10 * bits + K, so a K of 12 passes for 2 with the next bits."""
    cache = {}

    def slots(line, k):
        return cache.setdefault(10 * int("".join(map(str, line)), 2) + k, _slots(line, k))

    return _counts(puzzles, slots)


@wrong(smallest=(14,))
def pattern_in_a_short(puzzles):
    """Keeps the K + 2 bits of black, word, black in a signed short, too few from K = 14 on."""

    def slots(line, k):
        pattern = ((1 << k + 1 | 1) + 2**15) % 2**16 - 2**15
        blacks = int("".join(str(1 - cell) for cell in (0, *line, 0)), 2)
        mask = (1 << k + 2) - 1
        return sum(blacks >> at & mask == pattern for at in range(len(line) - k + 1))

    return _counts(puzzles, slots)
