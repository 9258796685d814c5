"""Eight lines of a grid in each byte, so that one bitwise operation serves them all."""

import numpy as np
from numpy.typing import NDArray

from ._arguments import Mask

Packed = NDArray[np.uint8]

BIT_VALUES = np.array([1 << bit for bit in range(7, -1, -1)], np.uint8)
SMALL = 1 << 11  # With fewer cells, the fixed cost of einsum outweighs its speed.


def pack(columns: Mask) -> Packed:
    """`np.packbits(columns, axis=1)`, but also fast for a transposed array."""
    if columns.size < SMALL or abs(columns.strides[1]) <= abs(columns.strides[0]):
        return np.packbits(columns, axis=1)
    size, count = columns.shape
    whole, rest = np.split(columns.T, [count // 8 * 8])
    packed = np.einsum("j,ijk->ik", BIT_VALUES, whole.reshape(-1, 8, size))
    return np.concatenate((packed, np.packbits(rest, axis=0))).T


def count_bits(packed: Packed) -> int:
    return int(np.bitwise_count(packed).sum())
