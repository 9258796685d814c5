"""Baekjoon 1018: repaint a window of a board into a chessboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...problem.drawing import Cell, Drawing, Mark, Panel
from ...text import counted
from ..listing import LARGE_SIDE, Code, Listing

if TYPE_CHECKING:
    from banrye import reference

    from ...inputs.declared.reader import Reader


def read(r: Reader, large: bool = False) -> Any:
    from banrye.reference import chessboard

    longest = LARGE_SIDE if large else chessboard.MAX_SIDE
    rows, columns = (r.integer(name, chessboard.MIN_SIDE, longest) for name in "NM")
    return r.letter_grid("board", rows, columns, "BW")


def solve_optimized(rows: Any) -> int:
    import numpy as np

    from banrye.optimized import chessboard

    letters = np.frombuffer("".join(rows).encode(), np.uint8)
    return chessboard.solve(letters.reshape(len(rows), -1) == ord("B"))


def explain(board: reference.chessboard.Board) -> Drawing:
    from banrye.reference import chessboard

    choice = min(chessboard.choices(board), key=lambda c: len(chessboard.repaints(board, c)))
    (top, left, _), wrong = choice, set(chessboard.repaints(board, choice))

    def cell(row: int, column: int, letter: str) -> Cell:
        if (row, column) in wrong:
            return Cell(letter + "*", Mark.BAD)
        inside = 0 <= row - top < chessboard.WINDOW and 0 <= column - left < chessboard.WINDOW
        return Cell(letter, Mark.GOOD) if inside else Cell(letter.lower(), Mark.FAINT)

    rows = [[cell(r, c, x) for c, x in enumerate(row)] for r, row in enumerate(board.rows)]
    return Drawing(
        f"The best window starts at row {top + 1}, column {left + 1}, "
        f"and needs {counted(len(wrong), 'repaint')}.",
        "capitals: the window, *: repaint",
        [Panel("board", rows, focus=(top + 4, left + 4))],
    )


def code() -> Code:
    from banrye.reference import blog, chessboard

    return Code(
        read=read,
        instance=chessboard.Board,
        reference=chessboard.solve,
        optimized=solve_optimized,
        right={"blog": blog.chessboard.solve},
        wrong={"blog-original": blog.chessboard.original},
        strategy="chessboard.boards",
        recipe="seeded.chessboard.board",
        explain=explain,
    )


LISTINGS = [
    Listing(
        name="chessboard",
        id="boj-1018",
        summary="fewest repaints that make an 8x8 chessboard",
        title="체스판 다시 칠하기",
        url="https://www.acmicpc.net/problem/1018",
        seconds=2,
        megabytes=128,
        code=code,
    )
]
