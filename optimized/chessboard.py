"""The cheapest window, from sliding sums of the cells that differ from one colouring.

The other colouring differs everywhere else, so the largest sum serves as well as the smallest.
Sums are taken down and then across, each time in the narrowest type that holds them.
"""

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import Integers, Mask, invalid, mask, positive
from ._blocks import blocks, row_major, sliding

__all__ = ["solve"]

CACHE_LINE = 64  # A narrower strip of columns would fetch the same memory twice.


def solve(black: ArrayLike, window: int = 8) -> int:
    """The fewest cells to repaint so that some `window` by `window` square is a chessboard."""
    board, window = mask("black", black), positive("window", window)
    if window > min(board.shape):
        raise invalid("window", f"fit in a board of shape {board.shape}", window)
    board = row_major(board)
    # Bands overlap by a window, so they have to be several windows high.
    bands = blocks(len(board) - window + 1, board.shape[1], 4 * window)
    return min(_cheapest(board[band.start : band.stop + window - 1], window) for band in bands)


def _cheapest(board: Mask, window: int) -> int:
    down = _differences_down(board, window)
    best = area = window * window
    dtype = np.min_scalar_type(area)
    for band in blocks(len(down), down.shape[1] * dtype.itemsize):
        sums = sliding(np.add, down[band].astype(dtype, copy=False).T, window)
        best = min(best, int(sums.min()), area - int(sums.max()))
    return best


def _differences_down(board: Mask, window: int) -> Integers:
    """For each `window` cells in a column, how many differ from one fixed colouring."""
    rows, columns = board.shape
    sums = np.empty((rows - window + 1, columns), np.min_scalar_type(window))
    stripes = np.zeros(columns, np.bool_)
    stripes[::2] = True
    for strip in blocks(columns, rows * sums.itemsize, CACHE_LINE):
        differs = (board[:, strip] ^ stripes[strip]).astype(sums.dtype)
        differs[::2] ^= 1
        sums[:, strip] = sliding(np.add, differs, window)
    return sums
