"""Boards: a regular or noisy ground, with near-perfect windows and flaws laid over it."""

import numpy as np

from banrye.reference import chessboard as rules

from .. import shapes
from ..dice import Dice
from ..shapes import Array

LETTERS = np.frombuffer(b"BW", np.uint8)


def board(
    dice: Dice, *, min_side: int = rules.MIN_SIDE, max_side: int = rules.MAX_SIDE
) -> rules.Board:
    rows = dice.size(min_side, max_side)
    columns = rows if dice.one_in(4) else dice.size(min_side, max_side)
    grid = _ground(dice, rows, columns)
    flaws = dice.pick((0, 1, 2, None))
    flaws = dice.between(0, rules.WINDOW**2 // 2) if flaws is None else flaws
    for _ in range(dice.pick((0, 0, 1, 1, 1, 2, 2, 3))):
        _plant(dice, grid, flaws + dice.between(0, 1))  # Windows that nearly tie.
    for _ in range(dice.pick((0, 0, 1, 1, 2, 4))):
        if dice.one_in(3):
            shapes.patch(dice, grid, rules.WINDOW)[:] ^= 1
        else:
            grid[shapes.cell(dice, grid)] ^= 1
    letters = LETTERS[shapes.oriented(dice, grid) ^ dice.between(0, 1)]
    return rules.Board(tuple(row.tobytes().decode() for row in letters))


def _checks(rows: int, columns: int, height: int = 1, width: int = 1) -> Array:
    return (np.arange(rows)[:, None] // height + np.arange(columns) // width) % 2


def _ground(dice: Dice, rows: int, columns: int) -> Array:
    kinds = {"plain": 5, "perfect": 2, "worn": 3, "noise": 4, "blocks": 1, "seams": 1, "rows": 1}
    match dice.weighted(kinds):
        case "plain":
            return shapes.flat(rows, columns)
        case "perfect":
            return _checks(rows, columns)
        case "worn":
            return _checks(rows, columns) ^ shapes.speckle(dice, rows, columns)
        case "noise":
            return shapes.speckle(dice, rows, columns)
        case "blocks":
            return _checks(rows, columns, dice.number(1, rows), dice.number(1, columns))
        case "seams":
            seams = shapes.speckle(dice, rows, 1) ^ shapes.speckle(dice, 1, columns)
            return _checks(rows, columns) ^ seams
    return shapes.speckle(dice, 1, columns).repeat(rows, axis=0)


def _plant(dice: Dice, grid: Array, flaws: int) -> None:
    """Paint a chessboard with some flaws; now and then it is a row or a column short."""
    height, width = (rules.WINDOW - dice.one_in(8) for _ in range(2))
    window = _checks(height, width) ^ dice.between(0, 1)
    if flaws <= 2:
        for _ in range(flaws):
            window[shapes.cell(dice, window)] ^= 1
    else:
        window.flat[dice.random().sample(range(window.size), flaws)] ^= 1
    grid[shapes.span(dice, len(grid), height), shapes.span(dice, grid.shape[1], width)] = window
