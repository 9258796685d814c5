"""Baekjoon 14890: count the rows and columns that ramps make passable."""

from itertools import pairwise
from typing import Any

from attrs import field, frozen

from ._grid import Grid, Line, freeze, lines, listed, print_call, require, require_width, text

__all__ = ["MAX_HEIGHT", "MAX_SIDE", "MIN_HEIGHT", "MIN_SIDE", "HeightMap", "solve"]

MIN_SIDE, MAX_SIDE = 2, 100
MIN_HEIGHT, MAX_HEIGHT = 1, 10


@frozen
class HeightMap:
    """A square of heights, and L, the length of a ramp."""

    heights: Grid = field(converter=freeze)
    length: int

    def __attrs_post_init__(self) -> None:
        require_width("heights", self.heights, len(self.heights))
        require(self.length >= 1, "length", "be at least 1", self.length)

    def __str__(self) -> str:
        return text((len(self.heights), self.length), *self.heights)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        print_call(printer, "HeightMap", listed(self.heights), f", length={self.length}")


def ramps(road: Line, length: int) -> dict[int, range]:
    """For each step, by the position before it, the cells that its ramp has to lie on."""
    return {
        i: range(i + 1, i + 1 + length) if here > there else range(i + 1 - length, i + 1)
        for i, (here, there) in enumerate(pairwise(road))
        if here != there
    }


def obstacle(road: Line, length: int) -> tuple[int, str] | None:
    """The first step that cannot be climbed and the rule that it breaks, if there is one."""
    taken: set[int] = set()
    for step, ramp in ramps(road, length).items():
        if abs(road[step] - road[step + 1]) != 1:
            return step, "the step is higher than 1"
        if any(cell not in range(len(road)) for cell in ramp):
            return step, "the ramp would leave the map"
        if len({road[cell] for cell in ramp}) != 1:
            return step, "the ground under the ramp is not level"
        if taken.intersection(ramp):
            return step, "two ramps would share a cell"
        taken.update(ramp)
    return None


def solve(height_map: HeightMap) -> int:
    """The number of rows and columns with no obstacle."""
    return sum(obstacle(road, height_map.length) is None for road in lines(height_map.heights))
