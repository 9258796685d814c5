"""Baekjoon 2567: the perimeter of a union of square sheets."""

from typing import Any

from attrs import field, frozen

from ._grid import Grid, freeze, print_call, require_width, text

__all__ = ["MAX_CORNER", "MAX_SHEETS", "MIN_CORNER", "SIDE", "Placement", "solve"]

MAX_SHEETS = 100
MIN_CORNER, MAX_CORNER = 1, 90
SIDE = 10

Cell = tuple[int, int]
CORNERS_IN_A_LINE = 8


@frozen
class Placement:
    """The lower-left corner (x, y) of each sheet."""

    corners: Grid = field(converter=freeze)

    def __attrs_post_init__(self) -> None:
        require_width("corners", self.corners, 2)

    def __str__(self) -> str:
        return text((len(self.corners),), *self.corners)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        starts = range(0, len(self.corners), CORNERS_IN_A_LINE)
        rows = (self.corners[start : start + CORNERS_IN_A_LINE] for start in starts)
        print_call(printer, "Placement", (", ".join(map(str, row)) for row in rows))


def covered(placement: Placement, side: int = SIDE) -> set[Cell]:
    """The unit cells that lie under some sheet."""
    return {(x + i, y + j) for x, y in placement.corners for i in range(side) for j in range(side)}


def neighbours(cell: Cell) -> set[Cell]:
    x, y = cell
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def solve(placement: Placement, side: int = SIDE) -> int:
    """The number of unit edges between a covered cell and a bare one."""
    cells = covered(placement, side)
    return sum(len(neighbours(cell) - cells) for cell in cells)
