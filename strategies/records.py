"""Points and intervals for a problem of which only the bounds are known."""

from collections.abc import Callable, Sequence

from .dice import Dice
from .generic import Pair, numbers

Record = tuple[int, ...]


def points(dice: Dice, count: int, bounds: Sequence[Pair], *, distinct: bool) -> list[Record]:
    """Each column is any list. Columns with the same bounds are at times cut from one list."""
    dice = dice.for_items(count)
    if len(set(bounds)) == 1 and dice.one_in(2):
        values = numbers(dice, count * len(bounds), *bounds[0])
        columns = [values[index :: len(bounds)] for index in range(len(bounds))]
    else:
        columns = [numbers(dice, count, low, high) for low, high in bounds]

    def successor(point: Record) -> Record:
        values = list(point)
        for index, (low, high) in reversed(list(enumerate(bounds))):
            if values[index] < high:
                values[index] += 1
                break
            values[index] = low
        return tuple(values)

    drawn = list(zip(*columns, strict=True))
    return _made_distinct(drawn, successor) if distinct else drawn


def rising_pairs(dice: Dice, count: int, low: int, high: int, *, distinct: bool) -> list[Record]:
    """Pairs whose first value is at most their second."""

    def successor(pair: Record) -> Record:
        start, end = pair
        if end < high:
            return start, end + 1
        return (start + 1, start + 1) if start < high else (low, low)

    ends = points(dice, count, [(low, high)] * 2, distinct=False)
    drawn = [tuple(sorted(pair)) for pair in ends]
    return _made_distinct(drawn, successor) if distinct else drawn


def _made_distinct(records: list[Record], successor: Callable[[Record], Record]) -> list[Record]:
    """A record that is taken moves on to the next free one, so neighbours are common."""
    result: list[Record] = []
    onward: dict[Record, Record] = {}  # For each taken record, where the search goes on.
    for record in records:
        passed = []
        while record in onward:
            passed.append(record)
            record = onward[record]
        onward.update(dict.fromkeys([*passed, record], successor(record)))
        result.append(record)
    return result
