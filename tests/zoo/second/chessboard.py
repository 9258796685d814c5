"""More wrong solvers for chessboard."""

from itertools import pairwise, product

from .._common import wrong
from ..chessboard import _costs, _table


def _windows(rows):
    """Each window's cost by (top, left), in reading order."""
    return {(r, c): cost for r, row in enumerate(_table(rows)) for c, cost in enumerate(row)}


def _best_unseen(rows, key):
    """The least cost among the windows that are the first to have their key."""
    seen = {}
    return min(seen.setdefault(key(*at), cost) for at, cost in _windows(rows).items())


@wrong(smallest=(8, 8))
def last_corner_unchecked(board):
    """Answers 0 if a window's first 7 by 7 cells differ from those to their right and below."""
    rows = board.rows
    fits = [
        [row[c + 1] != row[c] != below[c] for c in range(len(row) - 1)]
        for row, below in pairwise(rows)
    ]
    windows = _windows(rows)
    perfect = any(all(all(row[c : c + 7]) for row in fits[r : r + 7]) for r, c in windows)
    return 0 if perfect else min(windows.values())


@wrong(smallest=(9, 8))
def window_wraps_round(board):
    """Tries one left edge too many in a flat array, so the last column comes from the next row."""
    rows = board.rows
    wrapped = [row[-7:] + below[0] for row, below in pairwise(rows)]
    return min(_costs(rows) + _costs(wrapped))


@wrong(smallest=(8, 9))
def key_in_32_bits(board):
    """Caches a window's cost by its cells shifted into 32 bits, which keep its last four rows."""
    return _best_unseen(
        board.rows, lambda r, c: tuple(row[c : c + 8] for row in board.rows[r + 4 : r + 8])
    )


@wrong(smallest=(8, 10))
def skips_too_far(board):
    """Skips windows that cannot win if a shift saves at most 7 repaints, where it can save 8."""
    best = 64
    for row in _table(board.rows):
        left = 0
        while left < len(row):
            best = min(best, row[left])
            left += 1 + (row[left] - best) // 7
    return best


@wrong(smallest=(8, 11))
def coarse_then_fine(board):
    """Tries every second top and left, then only the windows next to the best of those."""
    windows = _windows(board.rows)
    coarse = {(r, c): cost for (r, c), cost in windows.items() if r % 2 == c % 2 == 0}
    best = min(coarse.values())
    return min(
        windows.get((r + i, c + j), 64)
        for (r, c), cost in coarse.items()
        if cost == best
        for i, j in product((-1, 0, 1), repeat=2)
    )


@wrong(smallest=(19, 18))
def key_without_separator(board):
    """Caches by top and left joined as text, so the window at 11, 0 passes for that at 1, 10."""
    return _best_unseen(board.rows, lambda r, c: f"{r}{c}")


@wrong(smallest=(35, 43))
def index_spills_into_cost(board):
    """Ranks the windows by 1000 * cost + index, though the index can pass 999."""
    return min(1000 * cost + index for index, cost in enumerate(_costs(board.rows))) // 1000


@wrong(smallest=(50, 50))
def no_room_for_newlines(board):
    """Reads the rows and their newlines into 2,500 bytes, and skips windows beyond what it read."""
    text = "\n".join(board.rows)[:2500]
    return min(_costs([row for row in text.split() if len(row) == len(board.rows[0])]))
