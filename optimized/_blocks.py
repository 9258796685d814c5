"""Ways to walk a large array that keep the passes few and the temporaries in the cache."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

BLOCK_BYTES = 1 << 20  # Fits in the cache, yet makes the fixed cost of a NumPy call negligible.

# Until glibc has seen a large allocation freed, it hands each block's temporaries back to the
# kernel, and faulting them in again takes up to five times as long as the work. This array is
# never touched, so it costs no memory.
np.empty(1 << 24, np.uint8)

Scalar = TypeVar("Scalar", bound=np.generic)


def blocks(count: int, item_bytes: int, multiple: int = 1) -> list[slice]:
    """Slices that cut `count` items into blocks, each starting at a multiple of `multiple`."""
    size = max(BLOCK_BYTES // (item_bytes * multiple), 1) * multiple
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


def row_major(grid: NDArray[Scalar]) -> NDArray[Scalar]:
    """The grid or its transpose, whichever has its rows together in memory."""
    return grid.T if grid.flags.f_contiguous else grid


def sliding(combine: np.ufunc, rows: NDArray[Scalar], count: int) -> NDArray[Scalar]:
    """Each `count` consecutive rows combined into one, in at most 2 log2(count) steps."""
    if count == 1:
        return rows
    half = count // 2
    halves = sliding(combine, rows, half)
    whole: NDArray[Scalar] = combine(halves[:-half], halves[half:])
    if count % 2:
        whole = combine(whole[:-1], rows[count - 1 :])
    return whole
