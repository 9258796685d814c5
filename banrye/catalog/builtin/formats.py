"""The input formats, each declared once: with the judge's limits, or with `large` ones.

The functions give plain values, which both an instance and an optimized solver take.
"""

from typing import Any

from banrye.reference import chessboard, paper, ramps, words

from ...problem.reader import Reader

MAX_WORD_CASES = 1_000  # The statement gives no bound.
LARGE_SIDE = 15_000
LARGE_COUNT = 10_000_000
LARGE_VALUE = 10**9


def read_chessboard(r: Reader, large: bool = False) -> Any:
    top = LARGE_SIDE if large else chessboard.MAX_SIDE
    rows, columns = (r.integer(name, chessboard.MIN_SIDE, top) for name in "NM")
    return r.letter_grid("board", rows, columns, "BW")


def read_paper(r: Reader, large: bool = False, low: int = paper.MIN_CORNER) -> Any:
    count = r.integer("the number of sheets", 1, LARGE_COUNT if large else paper.MAX_SHEETS)
    bounds = (-LARGE_VALUE, LARGE_VALUE) if large else (low, paper.MAX_CORNER)
    return r.grid(("x", "y"), count, 2, *bounds)


def read_ramps(r: Reader, large: bool = False) -> tuple[Any, int]:
    side = r.integer("N", ramps.MIN_SIDE, LARGE_SIDE if large else ramps.MAX_SIDE)
    length = r.integer("L", 1, side)
    bounds = (-LARGE_VALUE, LARGE_VALUE) if large else (ramps.MIN_HEIGHT, ramps.MAX_HEIGHT)
    return r.grid("height", side, side, *bounds), length


def read_words(r: Reader, large: bool = False) -> list[tuple[Any, int]]:
    cases = []
    for _ in range(r.integer("T", 1, LARGE_COUNT if large else MAX_WORD_CASES)):
        r.end_line()
        side = r.integer("N", words.MIN_SIDE, LARGE_SIDE if large else words.MAX_SIDE)
        length = r.integer("K", words.MIN_LENGTH, side)
        cases.append((r.grid("cell", side, side, words.BLACK, words.WHITE), length))
    return cases


def show_words(counts: Any) -> str:
    return "".join(f"#{case} {count}\n" for case, count in enumerate(counts, 1))
