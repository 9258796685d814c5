"""Grid shapes that several strategies share."""

import numpy as np
from numpy.typing import NDArray

from .dice import Dice

Array = NDArray[np.int64]

DENSITIES = (0.5, 0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98)


def flat(rows: int, columns: int, value: int = 0) -> Array:
    return np.full((rows, columns), value, np.int64)


def noise(dice: Dice, rows: int, columns: int, top: int) -> Array:
    """Uniform values in 0..top."""
    return (dice.fractions(rows, columns) * (top + 1)).astype(np.int64)


def speckle(dice: Dice, rows: int, columns: int, density: float | None = None) -> Array:
    """Zeros and ones, at any density."""
    share = dice.pick(DENSITIES) if density is None else density
    return (dice.fractions(rows, columns) < share).astype(np.int64)


def span(dice: Dice, extent: int, length: int) -> slice:
    start = dice.position(extent - length)
    return slice(start, start + length)


def patch(dice: Dice, grid: Array, unit: int = 1) -> Array:
    """A view of a cell, a strip or a rectangle, whose sides are often about `unit` long."""
    rows, columns = (
        span(dice, extent, dice.around(unit, extent) if dice.one_in(2) else 1)
        for extent in grid.shape
    )
    return grid[rows, columns]


def cell(dice: Dice, grid: Array) -> tuple[int, int]:
    return dice.position(grid.shape[0] - 1), dice.position(grid.shape[1] - 1)


def line(dice: Dice, grid: Array) -> Array:
    """A view of a row or a column."""
    lines = grid.T if dice.one_in(2) else grid
    return np.asarray(lines[dice.position(len(lines) - 1)])


def oriented(dice: Dice, grid: Array) -> Array:
    """A view of the grid, mirrored in any way and, if it is square, perhaps transposed."""
    turn = dice.between(0, 7)
    grid = grid[:: -1 if turn & 1 else 1, :: -1 if turn & 2 else 1]
    return grid.T if turn & 4 and grid.shape[0] == grid.shape[1] else grid


def bumps(dice: Dice, rows: int, columns: int, unit: int = 1) -> Array:
    """Level ground with a few patches raised, or a few sunk, by about 1."""
    grid = flat(rows, columns)
    sign = dice.pick((1, -1))
    for _ in range(dice.pick((1, 2, 2, 3, 3, 4, 5, 7))):
        if dice.one_in(2):
            patch(dice, grid, unit)[:] += sign * dice.pick((1, 1, 1, 1, 1, 1, -1, 2))
        else:
            grid[cell(dice, grid)] = sign
    return grid


def fitted(dice: Dice, grid: Array, low: int, high: int) -> Array:
    """The grid moved into low..high, often so that it touches a bound; what is left is clipped."""
    grid = np.array(grid)
    grid -= grid.min()
    room = max(0, high - low - int(grid.max()))
    grid += low + dice.position(room)
    grid[grid > high] = high
    return grid
