"""Random edits of the grid problems' inputs, by which the reducer walks out of a dead end."""

from collections.abc import Sequence
from typing import TypeVar

from banrye.reference import chessboard, ramps, words
from banrye.strategies import dice as rolls

from .moves import Grid, transposed

T = TypeVar("T")
Dice = rolls.Dice


def board(board: chessboard.Board, dice: Dice) -> chessboard.Board:
    grid: Grid[str] = board.rows
    for _ in range(dice.pick((1, 1, 2))):
        turned = dice.one_in(2)
        grid = transposed(grid) if turned else grid
        cells = len(grid) * len(grid[0])
        if dice.between(1, 5) > 3:
            grid = _stirred(dice, grid, "BW")
        else:
            grid = _cut(dice, grid, _how_many(dice, grid, chessboard.MIN_SIDE))
            if dice.one_in(3):  # The same area in another shape.
                grid = _widened(dice, grid, cells // len(grid) + dice.one_in(3))
        grid = transposed(grid) if turned else grid
    return chessboard.Board(map("".join, grid))


def height_map(height_map: ramps.HeightMap, dice: Dice) -> ramps.HeightMap:
    heights = sorted({1, 2}.union(*height_map.heights))
    return ramps.HeightMap(
        *_square(dice, height_map.heights, height_map.length, heights, ramps.MIN_SIDE)
    )


def puzzles(puzzles: words.Puzzles, dice: Dice) -> words.Puzzles:
    cases = list(puzzles.cases)
    for index in dice.random().sample(range(len(cases)), dice.between(1, len(cases))):
        case = cases[index]
        cases[index] = words.Puzzle(*_square(dice, case.cells, case.length, (0, 1), words.MIN_SIDE))
    return words.Puzzles(cases)


def _square(
    dice: Dice, grid: Grid[int], length: int, values: Sequence[int], least: int
) -> tuple[Grid[int], int]:
    for _ in range(dice.pick((1, 1, 2))):
        match dice.weighted({"cut": 4, "length": 1, "rows": 2, "columns": 2}):
            case "cut":
                count = _how_many(dice, grid, least)
                grid = transposed(_cut(dice, transposed(_cut(dice, grid, count)), count))
            case "length":
                length = dice.pick((length - 1, length + 1, dice.number(1, len(grid))))
            case "rows":
                grid = _stirred(dice, grid, values)
            case _:
                grid = transposed(_stirred(dice, transposed(grid), values))
    return grid, max(1, min(length, len(grid)))


def _how_many(dice: Dice, grid: Grid[T], least: int) -> int:
    return min(dice.pick((1, 1, 1, 2, 2, 3, 4)), len(grid) - least)


def _cut(dice: Dice, grid: Grid[T], count: int) -> Grid[T]:
    at = dice.position(len(grid) - count)
    return [*grid[:at], *grid[at + count :]]


def _widened(dice: Dice, grid: Grid[T], width: int) -> Grid[T]:
    """With its outermost pairs of columns repeated, which carries a colouring on."""
    columns = transposed(grid)
    while len(columns) < width:
        columns = [columns[1], *columns] if dice.one_in(2) else [*columns, columns[-2]]
    return transposed(columns)


def _stirred(dice: Dice, grid: Grid[T], values: Sequence[T]) -> Grid[T]:
    rows = [list(row) for row in grid]
    row, at = dice.pick(rows), dice.position(len(rows) - 1)
    match dice.weighted({"cells": 6, "roll": 1, "mirror": 1, "copy": 1, "slide": 1, "invert": 1}):
        case "cells":
            for _ in range(dice.pick((1, 1, 2, 4))):
                dice.pick(rows)[dice.between(0, len(row) - 1)] = dice.pick(values)
        case "roll":
            rows = rows[at:] + rows[:at]
        case "mirror":
            rows.reverse()
        case "copy":
            rows[at] = row
        case "slide":
            row.insert(dice.position(len(row) - 1), row.pop(dice.position(len(row) - 1)))
        case _:
            opposite = dict(zip(values, reversed(values), strict=True))
            rows = [[opposite[cell] for cell in row] for row in rows]
    return rows
