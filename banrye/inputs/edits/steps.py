"""Random edits of grids, for a walk among inputs of about one size."""

from collections.abc import Sequence
from random import Random

from banrye.strategies import dice as rolls

from ..fields import Rows, value_at
from .grids import Cells, Grid, least, transposed

Dice = rolls.Dice


def step(rows: Rows, grids: Sequence[Grid], rng: Random) -> Rows:
    dice = Dice.seeded(rng)
    chosen = rng.sample(grids, dice.between(1, len(grids)))
    # The last grid goes first, so that the rows of the others stay where they are.
    for grid in sorted(chosen, key=lambda grid: -grid.span.start):
        rows = _stepped(dice, rows, grid)
    return rows


def _stepped(dice: Dice, rows: Rows, grid: Grid) -> Rows:
    cells = grid.cells
    parameter = value_at(rows, grid.parameter) if grid.parameter else None
    for _ in range(dice.pick((1, 1, 2))):
        turned = dice.one_in(2)
        cells = transposed(cells) if turned else cells
        side = grid.width if turned else grid.height
        kind = dice.weighted({"cut": 5, "stir": 4, "parameter": 0 if parameter is None else 1})
        if kind == "parameter" and parameter is not None:
            parameter = dice.pick((parameter - 1, parameter + 1, dice.number(1, len(cells))))
        elif kind == "cut" and side:
            cells = _cut(dice, cells, least(rows, side), square=grid.is_square)
        else:
            cells = _stirred(dice, cells, grid.palette)
        cells = transposed(cells) if turned else cells
    return grid.replaced(rows, cells, parameter)


def _cut(dice: Dice, cells: Cells, fewest: int, *, square: bool) -> Cells:
    """Without some rows. A square loses as many columns; another grid may keep its area."""
    area = len(cells) * len(cells[0])
    count = max(0, min(dice.pick((1, 1, 1, 2, 2, 3, 4)), len(cells) - fewest))
    cells = _without(dice, cells, count)
    if square:
        return transposed(_without(dice, transposed(cells), count))
    if dice.one_in(3):
        return _widened(dice, cells, area // len(cells) + dice.pick((0, 0, 1)))
    return cells


def _without(dice: Dice, lines: Cells, count: int) -> Cells:
    at = dice.position(len(lines) - count)
    return [*lines[:at], *lines[at + count :]]


def _widened(dice: Dice, cells: Cells, width: int) -> Cells:
    """Repeating the second column from an edge carries on stripes and checks too."""
    columns = transposed(cells)
    while 1 < len(columns) < width:
        columns = [columns[1], *columns] if dice.one_in(2) else [*columns, columns[-2]]
    return transposed(columns)


def _stirred(dice: Dice, cells: Cells, palette: Sequence[int]) -> Cells:
    rows = [list(row) for row in cells]
    row, at = dice.pick(rows), dice.position(len(rows) - 1)
    match dice.weighted({"cells": 6, "roll": 1, "mirror": 1, "copy": 1, "slide": 1, "invert": 1}):
        case "cells":
            for _ in range(dice.pick((1, 1, 2, 4))):
                dice.pick(rows)[dice.between(0, len(row) - 1)] = dice.pick(palette)
        case "roll":
            rows = rows[at:] + rows[:at]
        case "mirror":
            rows.reverse()
        case "copy":
            rows[at] = row
        case "slide":
            row.insert(dice.position(len(row) - 1), row.pop(dice.position(len(row) - 1)))
        case _:
            opposite = dict(zip(palette, reversed(palette), strict=True))
            rows = [[opposite[cell] for cell in row] for row in rows]
    return rows
