"""The chessboard post: compare each window with a template."""

from collections.abc import Iterator

from ..chessboard import Board

__all__ = ["original", "solve"]

TEMPLATES = {"B": ["BWBWBWBW", "WBWBWBWB"] * 4, "W": ["WBWBWBWB", "BWBWBWBW"] * 4}


def original(board: Board) -> int:
    """Wrong: it trusts the window's top-left cell, which is therefore never repainted."""
    return min(_differences(window, window[0][0]) for window in _windows(board))


def solve(board: Board) -> int:
    return min(_differences(window, first) for window in _windows(board) for first in "BW")


def _windows(board: Board) -> Iterator[list[str]]:
    for top in range(len(board.rows) - 7):
        for left in range(len(board.rows[0]) - 7):
            yield [row[left : left + 8] for row in board.rows[top : top + 8]]


def _differences(window: list[str], first: str) -> int:
    template = TEMPLATES[first]
    return sum(window[i][j] != template[i][j] for i in range(8) for j in range(8))
