"""Which of two inputs is the smaller."""

import re
from collections import Counter
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

NUMBER = re.compile(r"-?\d+(\.\d+)?", re.ASCII)
NUMBERS_IN_A_LIST = re.compile(r"^\[[^\d\n]*+\d.*\]$", re.MULTILINE)  # As in [[1,20],[3]].
FLOAT_DIGITS = 300  # A longer number may not fit in a float, so its length stands for it.
FEW_CELLS = 8  # So few have no background: `1 777` is plainer than `777 777`.
SLIGHT = 1_000  # A number that changes by less than one part in so many reads much the same.


class Size(NamedTuple):
    """Sizes compare field by field."""

    cells: int  # A cell is a number or a letter.
    odd_cells: int  # Those after the first line that differ from the commonest one.
    weight: float  # The sum of all cells.
    length: int
    text: str


@lru_cache(maxsize=8)
def size(text: str) -> Size:
    head, _, body = text.partition("\n")
    first, rest = _cells(head), _cells(body)
    odd = rest.total() - max(rest.values()) if rest.total() > FEW_CELLS else 0
    cells = first + rest
    weight = sum(count * _weight(cell) for cell, count in cells.items())
    return Size(cells.total(), odd, weight, len(text), text)


def is_slight(before: str, after: str) -> bool:
    """Whether the texts differ only in the last digits of long numbers."""
    if before == after:
        return True
    old, new = before.split(), after.split()
    return len(old) == len(new) and all(map(_are_close, old, new))


def _are_close(old: str, new: str) -> bool:
    if old == new or not (NUMBER.fullmatch(old) and NUMBER.fullmatch(new)):
        return old == new
    return abs(Decimal(old) - Decimal(new)) < abs(Decimal(old)) / SLIGHT


def _weight(cell: str) -> float:
    if len(cell) > FLOAT_DIGITS:
        return len(cell) * 10.0**FLOAT_DIGITS
    return abs(float(cell)) if cell[-1] in "0123456789" else ord(cell)


def _spaced(match: re.Match[str]) -> str:
    return match[0].replace(",", " ").replace("[", " [ ").replace("]", " ")


def _cells(text: str) -> Counter[str]:
    cells = Counter(NUMBERS_IN_A_LIST.sub(_spaced, text).split())
    for word in [token for token in cells if not NUMBER.fullmatch(token)]:
        copies = cells.pop(word)
        cells.update({letter: count * copies for letter, count in Counter(word).items()})
    return cells
