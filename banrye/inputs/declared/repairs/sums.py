"""Lists with a given sum."""

from collections.abc import Sequence


def reach(count: int, low: int, high: int, *, distinct: bool) -> tuple[int, int]:
    """The least and the largest sum. Each one between them is possible too."""
    stairs = count * (count - 1) // 2 if distinct else 0
    return count * low + stairs, count * high - stairs


def with_sum(
    values: Sequence[int], total: int, low: int, high: int, *, distinct: bool, evenly: bool
) -> list[int]:
    """Values in the same order, with a total that is within reach.

    Either all move `evenly`, or only those that are nearest to the bound towards which they go.
    """
    if total == sum(values):
        return list(values)
    if total > sum(values):
        mirrored = [-value for value in reversed(values)]
        mirrored = with_sum(mirrored, -total, -high, -low, distinct=distinct, evenly=evenly)
        return [-value for value in reversed(mirrored)]
    order = sorted(range(len(values)), key=values.__getitem__)
    # Distinct values stand on a staircase. While their heights above it rise, they stay distinct.
    floors = range(low, low + len(values)) if distinct else [low] * len(values)
    heights = [values[index] - floor for index, floor in zip(order, floors, strict=True)]
    heights = (_scaled if evenly else _drained)(heights, total - sum(floors))
    result = list(values)
    for index, floor, height in zip(order, floors, heights, strict=True):
        result[index] = floor + height
    return result


def _scaled(heights: list[int], total: int) -> list[int]:
    """What is lost by rounding goes to the last ones."""
    before = sum(heights)
    scaled = [height * total // before for height in heights]
    cut = len(scaled) - (total - sum(scaled))
    return scaled[:cut] + [height + 1 for height in scaled[cut:]]


def _drained(heights: list[int], total: int) -> list[int]:
    """The last ones keep their heights, for as long as the total lasts."""
    drained = [0] * len(heights)
    for index in reversed(range(len(heights))):
        drained[index] = min(heights[index], total)
        total -= drained[index]
    return drained
