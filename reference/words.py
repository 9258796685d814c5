"""SW Expert Academy 1979: count the places in a crossword where a word of K letters fits."""

from collections.abc import Iterable
from typing import Any

from attrs import field, frozen

from ._grid import Grid, Line, freeze, lines, listed, print_call, require, require_width, text

__all__ = ["MAX_CASES", "MAX_SIDE", "MIN_LENGTH", "MIN_SIDE", "Puzzle", "Puzzles", "solve"]

MIN_SIDE, MAX_SIDE = 5, 15
MIN_LENGTH = 2
MAX_CASES = 10  # The statement gives no bound; its sample has ten.
BLACK, WHITE = 0, 1


@frozen
class Puzzle:
    """A square of cells, 1 white and 0 black, and K, the length of the word."""

    cells: Grid = field(converter=freeze)
    length: int

    def __attrs_post_init__(self) -> None:
        require_width("cells", self.cells, len(self.cells))
        strays = set().union(*self.cells) - {BLACK, WHITE}
        require(not strays, "cells", "hold only 0 and 1", strays)
        require(self.length >= 1, "length", "be at least 1", self.length)

    def __str__(self) -> str:
        return text((len(self.cells), self.length), *self.cells)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        print_call(printer, "Puzzle", listed(self.cells), f", length={self.length}")


def _cases(cases: Iterable[Puzzle]) -> tuple[Puzzle, ...]:
    return tuple(cases)


@frozen
class Puzzles:
    """The test cases of one input."""

    cases: tuple[Puzzle, ...] = field(converter=_cases)

    def __attrs_post_init__(self) -> None:
        require(bool(self.cases), "cases", "not be empty", self.cases)

    def __str__(self) -> str:
        return text((len(self.cases),)) + "".join(map(str, self.cases))

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        print_call(printer, "Puzzles", self.cases)


def slots(line: Line, length: int) -> list[int]:
    """The positions at which exactly `length` white cells start."""
    white = {i for i, cell in enumerate(line) if cell == WHITE}
    return [
        start
        for start in range(len(line))
        if white.issuperset(range(start, start + length))
        and white.isdisjoint({start - 1, start + length})
    ]


def solve(puzzles: Puzzles) -> list[int]:
    """For each case, the number of slots across and down."""
    return [
        sum(len(slots(line, puzzle.length)) for line in lines(puzzle.cells))
        for puzzle in puzzles.cases
    ]
