"""Which inputs have been tried, in a fixed amount of memory."""

import hashlib

BITS = 25
CAPACITY = 2_000_000  # Up to here, fewer than 1 in 200 new inputs are taken for old ones.


def digest(text: str) -> int:
    data = text.encode(errors="surrogateescape")
    return int.from_bytes(hashlib.sha1(data, usedforsecurity=False).digest()[:10])


class Seen:
    """A Bloom filter that starts afresh when it is full."""

    def __init__(self, other: "Seen | None" = None) -> None:
        self._table: bytearray = bytearray(other._table if other else 2**BITS // 8)
        self._count: int = other._count if other else 0

    def __contains__(self, key: int) -> bool:
        places = (divmod((key >> shift) % 2**BITS, 8) for shift in (0, BITS, 2 * BITS))
        return all(self._table[byte] >> bit & 1 for byte, bit in places)

    def add(self, key: int) -> bool:
        """Remember a digest, and say whether it is new."""
        if self._count >= CAPACITY:
            self._table, self._count = bytearray(len(self._table)), 0
        new = False
        for shift in 0, BITS, 2 * BITS:
            byte, bit = divmod((key >> shift) % 2**BITS, 8)
            new = new or not self._table[byte] >> bit & 1
            self._table[byte] |= 1 << bit
        if new:
            self._count += 1
        return new
