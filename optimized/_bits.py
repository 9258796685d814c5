"""A set of cells as one Python integer, with a bit for each cell in row order.

Every row is padded to whole bytes with at least one zero. Shifting by a *stride* then moves all
cells at once: by 1 along their rows, or by the padded width along their columns.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Bits = int
Packed = NDArray[np.uint8]


def row_bytes(columns: int) -> int:
    return columns // 8 + 1


def from_packed(packed: Packed) -> Bits:
    return int.from_bytes(packed.tobytes(), "little")


def to_packed(cells: Bits, rows: int, columns: int) -> Packed:
    data = cells.to_bytes(rows * row_bytes(columns), "little")
    return np.frombuffer(data, np.uint8).reshape(rows, -1)


def fold(combine: Callable[[Bits, Bits], Bits], cells: Bits, count: int, stride: int) -> Bits:
    """Each bit and-ed or or-ed with the next `count` - 1 along `stride`, in log2(count) steps."""
    reach = 1
    while reach < count:
        step = min(reach, count - reach)
        cells = combine(cells, cells >> step * stride)
        reach += step
    return cells
