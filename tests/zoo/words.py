"""Wrong solvers for words."""

from itertools import chain, groupby

from banrye.reference import blog

from ._common import lines, signed_byte, stored, wrong


def _runs(line):
    """The length of each run of white cells."""
    return [len(list(cells)) for white, cells in groupby(line) if white]


def _slots(line, k):
    return _runs(line).count(k)


def _counts(puzzles, slots=_slots):
    """For each case, the sum of `slots` over its lines."""
    return [sum(slots(line, case.length) for line in lines(case.cells)) for case in puzzles.cases]


@wrong(smallest=(5,))
def k_or_more(puzzles):
    """Counts the runs of K or more."""
    return _counts(puzzles, lambda line, k: sum(run >= k for run in _runs(line)))


@wrong(smallest=(5,))
def last_run_dropped(puzzles):
    """Counts a run when it meets a black cell, and so never at the end of a line."""
    return _counts(puzzles, lambda line, k: _runs(line)[: -1 if line[-1] else None].count(k))


@wrong(smallest=(5,))
def blog_two_sided(puzzles):
    """Pads only the top and the right, and reads past the last row."""
    return blog.words.two_sided(puzzles)


@wrong(smallest=(5,))
def run_crosses_lines(puzzles):
    """Does not reset the counter between lines."""
    return [
        _slots(chain(*case.cells), case.length)
        + _slots(chain(*zip(*case.cells, strict=True)), case.length)
        for case in puzzles.cases
    ]


@wrong(smallest=(5,))
def run_of_2k_plus_1(puzzles):
    """Restarts the counter once it passes K."""
    return _counts(puzzles, lambda line, k: sum(run % (k + 1) == k for run in _runs(line)))


@wrong(smallest=(5,))
def separator_used_up(puzzles):
    """Counts 01..10 with str.count, which misses a slot one black cell after another."""

    def slots(line, k):
        return f"0{''.join(map(str, line))}0".count(f"0{'1' * k}0")

    return _counts(puzzles, slots)


@wrong(smallest=(5,))
def k_equals_n(puzzles):
    """Assumes that a word at the start of a line has a cell after it."""

    def slots(line, k):
        first = all(line[:k]) and not line[k]
        return first + _runs(line)[line[0] :].count(k)

    return _counts(puzzles, slots)


@wrong(smallest=(5, 5))
def column_counters_kept(puzzles):
    """Keeps a counter per column, and does not reset them between cases."""
    down, counts = [0] * 15, []
    for case in puzzles.cases:
        count = sum(_slots(row, case.length) for row in case.cells)
        for c, column in enumerate(zip(*case.cells, strict=True)):
            for cell in column:
                count += not cell and down[c] == case.length
                down[c] = down[c] + 1 if cell else 0
            count += down[c] == case.length
        counts.append(count)
    return counts


@wrong(smallest=(5, 5))
def cache_ignores_k(puzzles):
    """Caches each line's count across cases, without K in the key."""
    cache = {}
    return _counts(puzzles, lambda line, k: cache.setdefault(line, _slots(line, k)))


@wrong(smallest=(6, 5))
def stale_grid(puzzles):
    """Expects black beyond the puzzle, in a grid that keeps cells of an earlier, larger case."""
    grid, counts = [[0] * 16 for _ in range(16)], []
    for case in puzzles.cases:
        n, k = len(case.cells), case.length
        for r, row in enumerate(case.cells):
            grid[r][:n] = row
        # A run that goes on into the cell beyond the puzzle is never closed.
        scans = [line[: n + 1] for line in (*grid[:n], *lines(grid)[16 : 16 + n])]
        counts.append(sum(_runs(scan)[: -1 if scan[n] else None].count(k) for scan in scans))
    return counts


@wrong(smallest=(12,))
def lengths_as_text(puzzles):
    """Looks for K in the text of the run lengths, and finds 2 in 12."""
    return _counts(puzzles, lambda line, k: str(_runs(line)).count(str(k)))


@wrong(smallest=(15,))
def tally_of_15(puzzles):
    """Tallies the runs by length in an array of 15, which has no place for a full line."""

    def slots(line, k):
        tally = [0] * 15
        for run in _runs(line):
            tally[run] += 1
        return tally[k]

    return _counts(puzzles, slots)


@wrong(smallest=(15,))
def count_in_a_byte(puzzles):
    """Counts the slots in a signed byte."""
    return [signed_byte(count) for count in _counts(puzzles)]


@wrong(smallest=(5,) * 10)
def array_of_10_answers(puzzles):
    """Keeps the answers in an array of 10, by case number."""
    return stored(_counts(puzzles), size=10, first=1)
