"""Crosswords whose runs of white cells are about K long, several cases to an input."""

import numpy as np

from banrye.reference import words as rules

from .. import shapes
from ..dice import Dice
from ..shapes import Array


def puzzles(
    dice: Dice,
    *,
    cases: tuple[int, int] = (1, rules.MAX_CASES),
    sides: tuple[int, int] = (rules.MIN_SIDE, rules.MAX_SIDE),
    lengths: tuple[int, int] = (rules.MIN_LENGTH, rules.MAX_SIDE),
) -> rules.Puzzles:
    count = dice.size(*cases) if dice.one_in(2) else min(cases[1], cases[0] + dice.one_in(2))
    dice = dice.for_items(4 * count)
    side = length = 0
    same_side, same_length = dice.one_in(4), dice.one_in(4)
    made: list[rules.Puzzle] = []
    for _ in range(count):
        if not (made and same_side):
            side = sides[1] if dice.one_in(8) else dice.size(*sides)
        if not (made and same_length and length <= side):
            length = dice.number(lengths[0], min(lengths[1], side))
        if made and same_side and dice.one_in(3):
            made.append(rules.Puzzle(made[-1].cells, length))
        else:
            made.append(
                rules.Puzzle(shapes.oriented(dice, _grid(dice, side, length)).tolist(), length)
            )
    return rules.Puzzles(tuple(made))


def _runs(dice: Dice, size: int, length: int, longest: int) -> Array:
    """A line of white runs with short gaps between them."""
    cells = [0] * dice.pick((0, 0, 1, 2))
    while len(cells) < size:
        cells += [1] * dice.around(length, longest) + [0] * dice.pick((1, 1, 1, 2))
    return np.array(cells[:size])


def _grid(dice: Dice, side: int, length: int) -> Array:
    grid = shapes.flat(side, side)
    kinds = {"strokes": 5, "rows": 3, "wrapped": 1, "walls": 2, "packed": 2, "noise": 3}
    match dice.weighted(kinds):
        case "strokes":
            for _ in range(dice.between(0, 5)):
                stroke = shapes.span(dice, side, dice.around(length, side))
                shapes.line(dice, grid)[stroke] = 1
        case "rows":
            dice = dice.for_items(side * side)
            for row in grid[:: dice.pick((1, 2))]:
                row[:] = _runs(dice, side, length, side)
        case "wrapped":  # Runs carry on from the end of one line to the start of the next.
            grid = _runs(dice.for_items(grid.size), grid.size, length, side).reshape(side, side)
        case "walls":
            grid += 1
            for _ in range(dice.between(0, 4)):
                shapes.patch(dice, grid, length)[:] = 0
        case "packed":  # As many slots as fit: square blocks, or diagonal bands.
            steps = np.arange(side) + 1 + dice.position(length)
            white = steps % (length + 1) != 0
            bands = (steps + np.arange(side)[:, None]) % (length + 1) != 0
            grid += bands if dice.one_in(2) else white & white[:, None]
        case "noise":
            density = dice.pick((None, length / (length + 1)))
            grid = shapes.speckle(dice, side, side, density)
    if dice.one_in(4):
        grid[shapes.cell(dice, grid)] ^= 1
    return grid
