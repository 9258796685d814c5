"""Height maps in which many roads are passable, or only just not."""

from collections.abc import Callable

import numpy as np

from banrye.reference import ramps as rules

from .. import shapes
from ..dice import Dice
from ..shapes import Array

Terrain = Callable[[Dice, int, int, int], Array]  # For a side, a ramp length and a height range.


def height_map(
    dice: Dice,
    *,
    sides: tuple[int, int] = (rules.MIN_SIDE, rules.MAX_SIDE),
    lengths: tuple[int, int] = (1, rules.MAX_SIDE),
    heights: tuple[int, int] = (rules.MIN_HEIGHT, rules.MAX_HEIGHT),
) -> rules.HeightMap:
    side = dice.size(*sides)
    # Half of the time there is room for several ramps.
    longest = min(lengths[1], side // 2 if dice.one_in(2) else side)
    length = dice.number(lengths[0], max(lengths[0], longest))
    terrains: dict[Terrain, int] = {_bumps: 6, _few_roads: 3, _roads: 4, _crossed: 3, _noise: 2}
    grid = dice.weighted(terrains)(dice, side, length, heights[1] - heights[0])
    if dice.one_in(5):
        grid[shapes.cell(dice, grid)] += dice.pick((1, -1, 2, -2, heights[1] - heights[0]))
    return rules.HeightMap(
        shapes.fitted(dice, shapes.oriented(dice, grid), *heights).tolist(), length
    )


def _road(dice: Dice, side: int, length: int, top: int) -> Array:
    """Level runs with about the room that their ramps need, and at times one flaw."""
    climb = dice.pick((0, 0, 0, 1, -1))  # Stairs go one way for as long as they can.
    levels, runs = [0], [0]
    most = dice.pick((1, 2, 2, 3, 4, side, side))
    while len(runs) <= most and sum(max(1, run) for run in runs) < side:
        step = climb or dice.pick((1, -1))
        if max(*levels, levels[-1] + step) - min(*levels, levels[-1] + step) > top:
            step, climb = -step, -climb
        levels.append(levels[-1] + step)
        if step > 0:  # The ramp lies on the lower side.
            runs[-1] += length
        runs.append(length if step < 0 else 0)
    runs = [max(1, run) + dice.one_in(5) for run in runs]
    at = dice.position(len(runs) - 1)
    match dice.weighted({"none": 4, "short": 3, "length": 2, "cliff": 1}):
        case "short":
            runs[at] = max(1, runs[at] - 1)
        case "length":
            runs[at] = dice.around(length, side)
        case "cliff":
            cliff = dice.pick((1, -1)) * dice.number(1, max(1, top))
            levels[at:] = [level + cliff for level in levels[at:]]
    # One run takes up the slack, which carries the features to either end of a long road.
    runs[dice.position(len(runs) - 1)] += max(0, side - sum(runs))
    road = np.repeat(levels, runs)[:side]
    return road[::-1] if dice.one_in(2) else road


def _bumps(dice: Dice, side: int, length: int, top: int) -> Array:
    return shapes.bumps(dice, side, side, length)


def _few_roads(dice: Dice, side: int, length: int, top: int) -> Array:
    grid = shapes.flat(side, side)
    for _ in range(dice.between(1, 4)):
        shapes.line(dice, grid)[:] = _road(dice.for_items(side), side, length, top)
    return grid


def _roads(dice: Dice, side: int, length: int, top: int) -> Array:
    """Every row is a road of its own, or one of a few."""
    dice = dice.for_items(side)
    roads = [_road(dice, side, length, top) for _ in range(min(side, dice.pick((1, 2, 4, 12))))]
    floor = dice.one_in(2)
    return np.array([(road := dice.pick(roads)) - floor * road.min() for _ in range(side)])


def _crossed(dice: Dice, side: int, length: int, top: int) -> Array:
    """One road across and one down, combined, so that ramps meet in both directions."""
    dice = dice.for_items(side)
    across, down = _road(dice, side, length, top), _road(dice, side, length, top)
    combine = dice.pick((np.add, np.add, np.maximum, np.minimum))
    return np.asarray(combine(across, down[:, None]))


def _noise(dice: Dice, side: int, length: int, top: int) -> Array:
    if dice.one_in(2):
        return shapes.speckle(dice, side, side, dice.pick((None, 1 / side)))
    return shapes.noise(dice, side, side, min(top, dice.pick((2, 3, top))))
