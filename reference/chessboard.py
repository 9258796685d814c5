"""Baekjoon 1018: cut a window out of a board and repaint it into a chessboard."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from attrs import field, frozen

from ._grid import print_call, require, require_width

__all__ = ["MAX_SIDE", "MIN_SIDE", "WINDOW", "Board", "solve"]

MIN_SIDE, MAX_SIDE = 8, 50
WINDOW = 8
COLOURINGS = ("BW", "WB")

Square = tuple[int, int]
Choice = tuple[int, int, str]  # top, left, colouring


def _rows(rows: Iterable[str]) -> tuple[str, ...]:
    return tuple(rows)


@frozen
class Board:
    """Rows of the letters B and W."""

    rows: tuple[str, ...] = field(converter=_rows)

    def __attrs_post_init__(self) -> None:
        require_width("rows", self.rows, len(self.rows[0]) if self.rows else 0)
        strays = "".join(self.rows).strip("BW")
        require(not strays, "rows", "hold only B and W", strays[:1])

    def __str__(self) -> str:
        return "\n".join([f"{len(self.rows)} {len(self.rows[0])}", *self.rows, ""])

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        print_call(printer, "Board", map(repr, self.rows))


def choices(board: Board, window: int = WINDOW) -> Iterable[Choice]:
    """Every way to cut a window and colour it."""
    tops = range(len(board.rows) - window + 1)
    lefts = range(len(board.rows[0]) - window + 1)
    return product(tops, lefts, COLOURINGS)


def repaints(board: Board, choice: Choice, window: int = WINDOW) -> list[Square]:
    """The squares of the chosen window that have the wrong colour."""
    top, left, colouring = choice
    return [
        (row, column)
        for row in range(top, top + window)
        for column in range(left, left + window)
        if board.rows[row][column] != colouring[(row + column) % 2]
    ]


def solve(board: Board, window: int = WINDOW) -> int:
    """The fewest squares to repaint, over every window and both colourings."""
    return min(len(repaints(board, choice, window)) for choice in choices(board, window))
