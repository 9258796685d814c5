"""Reads large grids into arrays. One with an error is read the slow way, which explains it."""

from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .scanner import Scanner
from .supply import Letters

BLOCK_CELLS = 2**16  # Small enough for the work on a block to stay in the processor's cache.
MAX_DIGITS = 10


class BulkScanner(Scanner):
    """Gives arrays for grids, and keeps no canonical text of them."""

    def plain_grid(self, rows: int, columns: int, low: int, high: int) -> Any:
        blocks, step = [], max(1, BLOCK_CELLS // columns)
        # Blank lines between rows are passed over, as they are row by row.
        filled = (i for i in range(self._number, len(self._lines)) if self._lines[i].strip())
        for top in range(0, rows, step):
            indexes = list(islice(filled, min(step, rows - top)))
            lines = [self._lines[index] for index in indexes]
            block = _numbers(lines, columns)
            if block is None:
                block = _numbers([" ".join(line.split()) for line in lines], columns)
            if block is None or block.min() < low or block.max() > high:
                return None
            narrow = block.min() >= -128 and block.max() < 128
            blocks.append(block.astype(np.int8 if narrow else np.int32))
        if sum(map(len, blocks)) < rows:
            return None
        self._number, self._last = indexes[-1] + 1, "the last row"
        return np.concatenate(blocks)

    def grid_row(self, rule: Letters, label: str) -> str:
        line = "".join(self._lines[self._number : self._number + 1])
        if len(line) != rule.longest or line.encode().translate(None, rule.alphabet.encode()):
            return super().grid_row(rule, label)
        self._number, self._last = self._number + 1, label
        return line


def _numbers(lines: list[str], columns: int) -> NDArray[Any] | None:
    """The lines as an array, if each is `columns` plain integers with single spaces between."""
    data = np.frombuffer(("\n".join(lines) + "\n").encode(), np.uint8)
    digits = data - np.uint8(ord("0"))
    gaps = np.full(columns, ord(" "), np.uint8)
    gaps[-1] = ord("\n")
    cells = len(lines) * columns
    if len(data) == 2 * cells:
        plain = digits[::2].max() < 10 and (data[1::2].reshape(-1, columns) == gaps).all()
        return digits[::2].reshape(-1, columns) if plain else None
    ends = np.flatnonzero(data <= ord(" "))
    if not cells or len(ends) != cells or (data[ends].reshape(-1, columns) != gaps).any():
        return None
    starts = np.concatenate(([0], ends[:-1] + 1))
    negative = data[starts] == ord("-")
    lengths = ends - starts - negative
    padded = (
        (digits[starts + negative] == 0) & ((lengths > 1) | negative) if lengths.min() else None
    )
    if padded is None or padded.any() or lengths.max() > MAX_DIGITS:
        return None
    if np.count_nonzero(digits < 10) != lengths.sum():
        return None
    values = digits[ends - 1].astype(np.int64)
    for place in range(1, lengths.max()):
        longer = np.flatnonzero(lengths > place)
        values[longer] += digits[ends[longer] - 1 - place].astype(np.int64) * 10**place
    values[negative] *= -1
    return values.reshape(-1, columns)
