"""The cheapest window, from sliding sums of the cells that differ from one colouring."""

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import Integers, invalid, mask, positive

__all__ = ["solve"]


def solve(black: ArrayLike, window: int = 8) -> int:
    """The fewest cells to repaint so that some `window` by `window` square is a chessboard."""
    board, window = mask("black", black), positive("window", window)
    if window > min(board.shape):
        raise invalid("window", f"fit in a board of shape {board.shape}", window)
    wrong = board.astype(np.min_scalar_type(window * window), order="C")
    wrong[::2] ^= 1
    wrong[:, ::2] ^= 1
    counts = _sums(_sums(wrong, window).T, window)
    return min(int(counts.min()), window * window - int(counts.max()))


def _sums(values: Integers, count: int) -> Integers:
    if count == 1:
        return values
    half = _sums(values, count // 2)
    sums: Integers = half[: -(count // 2)] + half[count // 2 :]
    return sums[:-1] + values[count - 1 :] if count % 2 else sums
