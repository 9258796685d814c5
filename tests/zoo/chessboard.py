"""Wrong solvers for chessboard."""

from itertools import accumulate

from banrye.reference import blog

from ._common import stored, wrong


def _misses(rows):
    """For each cell, whether it differs from the colouring in which the board starts with W."""
    return [[cell != "WB"[(r + c) % 2] for c, cell in enumerate(row)] for r, row in enumerate(rows)]


def _cheaper(count, cells=64):
    """A cell is wrong in exactly one of the two colourings."""
    return min(count, cells - count)


def _table(rows, cost=lambda counts: _cheaper(sum(counts))):
    """By top and left, each window's cost, from the number of misses in each of its rows."""
    strips = [[sum(row[c : c + 8]) for c in range(len(row) - 7)] for row in _misses(rows)]
    return [
        [cost(counts) for counts in zip(*strips[top : top + 8], strict=True)]
        for top in range(len(rows) - 7)
    ]


def _costs(rows, **changes):
    """The table in reading order."""
    return [cost for row in _table(rows, **changes) for cost in row]


@wrong(smallest=(8, 8))
def one_colouring(board):
    """Tries only the colouring in which the board starts with W."""
    return min(_costs(board.rows, cost=sum))


@wrong(smallest=(8, 8))
def rows_coloured_separately(board):
    """Lets each row of a window choose its own colouring."""
    return min(_costs(board.rows, cost=lambda counts: sum(_cheaper(n, 8) for n in counts)))


@wrong(smallest=(8, 8))
def first_cell_kept(board):
    """Trusts the colour of the window's top-left cell."""
    return blog.chessboard.original(board)


@wrong(smallest=(8, 8))
def tie_never_recorded(board):
    """Records only a window that beats the bound of 32, so an answer of 32 comes out as 0."""
    return min((cost for cost in _costs(board.rows) if cost < 32), default=0)


@wrong(smallest=(8, 9))
def sides_swapped(board):
    """Takes N for the width and M for the height."""
    width, height = len(board.rows), len(board.rows[0])
    return min(_costs([[board.rows[r][c] for c in range(width)] for r in range(height)]))


@wrong(smallest=(8, 9))
def counters_not_reset(board):
    """Resets its counters for each row of windows, not for each window."""
    return min(row[0] for row in _table(board.rows))  # The counts only grow along a row.


@wrong(smallest=(8, 9))
def colouring_of_whole_board(board):
    """Chooses the colouring that suits the whole board, and only then the window."""
    misses = [miss for row in _misses(board.rows) for miss in row]
    counts = _costs(board.rows, cost=sum)
    return min(counts) if 2 * sum(misses) <= len(misses) else 64 - max(counts)


@wrong(smallest=(8, 9))
def last_window_skipped(board):
    """Starts from the first window's cost, and stops one window early."""
    costs = _costs(board.rows)
    return min([costs[0], *costs[1:-1]])


@wrong(smallest=(8, 9))
def zero_means_unset(board):
    """Uses 0 for "no best yet", so the window after a perfect one replaces it."""
    best = 0
    for cost in _costs(board.rows):
        if not best or cost < best:
            best = cost
    return best


@wrong(smallest=(9, 9))
def min_of_nested_lists(board):
    """Takes min(min(table)), which searches only the row that sorts first."""
    return min(min(_table(board.rows)))


@wrong(smallest=(8, 32))
def prefix_sums_in_bytes(board):
    """Keeps the prefix sums of the misses in unsigned bytes."""
    sums = [[0] * (len(board.rows[0]) + 1)]
    for row in _misses(board.rows):
        across = accumulate(row, initial=0)
        sums.append([(above + left) % 256 for above, left in zip(sums[-1], across, strict=True)])
    return min(
        _cheaper(sums[r][c] - sums[r - 8][c] - sums[r][c - 8] + sums[r - 8][c - 8])
        for r in range(8, len(sums))
        for c in range(8, len(sums[0]))
    )


@wrong(smallest=(8, 33))
def row_in_32_bits(board):
    """Shifts each row into 32 bits, so the first cells of a longer row read as W."""
    return min(_costs([row[-32:].rjust(len(row), "W") for row in board.rows]))


@wrong(smallest=(8, 50))
def array_of_50(board):
    """Fills a 50 by 50 array from index 1."""
    rows = [stored(row, size=50, first=1) for row in board.rows]
    return min(_costs(stored(rows, size=50, first=1)))


@wrong(smallest=(49, 50))
def too_few_windows(board):
    """Leaves room for the costs of 42 by 42 windows, where there can be 43 by 43."""
    return min(stored(_costs(board.rows), size=42 * 42))
