"""Records that differ in some columns, and never decrease in some."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from ..supply import Bounds, Record

Key = tuple[int, ...]  # Columns, in which no two records agree.


class Family(NamedTuple):
    """Keys that have the same columns in common. Mostly it is one key, which shares none."""

    shared: Key
    own: Sequence[Key]  # The further columns of each key.
    rising: Key

    @classmethod
    def of(cls, shared: Key, keys: Sequence[Key], rising: Key) -> "Family":
        own = [tuple(column for column in key if column not in shared) for key in keys]
        return cls(shared, own, tuple(c for c in rising if any(c in key for key in keys)))


@lru_cache(maxsize=64)
def families(keys: tuple[Key, ...], rising: Key) -> list[Family] | None:
    """None if the keys are tangled. To fill such a table can be as hard as Latin squares are."""
    needed = [key for key in dict.fromkeys(keys) if not any({*other} < {*key} for other in keys)]
    uses = Counter(column for key in needed for column in key)
    overlapping = defaultdict(list)
    result = []
    for key in needed:
        if shared := tuple(column for column in key if uses[column] > 1):
            overlapping[shared].append(key)
        else:
            result.append(Family.of((), [key], rising))
    for shared, members in overlapping.items():
        result.append(Family.of(shared, members, rising))
        if any(uses[column] > len(members) for column in shared) or len(result[-1].rising) > 1:
            return None
    return result


def keyed(
    records: Sequence[Record], bounds: Sequence[Bounds], keys: Iterable[Family], rising: Key
) -> list[Record] | None:
    """Records near these that keep the rules, or None if the bounds have no room for so many."""
    table = _Table(records, bounds)
    for column in rising:
        table.columns[column].sort()
    if not all(table.separate(family) for family in keys):
        return None
    pairs = zip(table.columns, bounds, strict=True)
    return list(
        zip(*([low + value for value in values] for values, (low, _) in pairs), strict=True)
    )


class _Table:
    """Columns whose values count from 0, so that several can be the digits of one number."""

    def __init__(self, records: Sequence[Record], bounds: Sequence[Bounds]) -> None:
        self.columns = [[row[i] - low for row in records] for i, (low, _) in enumerate(bounds)]
        self._sizes = [high - low + 1 for low, high in bounds]
        self._count = len(records)

    def separate(self, family: Family) -> bool:
        """Says whether there was room."""
        corners = self._fold(family.rising)
        repeats = min(map(self._room, family.own))  # How many records may agree in what is shared.
        room = repeats * self._room(family.shared)
        if room < self._count:
            return False
        shared = [0] * self._count
        if family.shared:
            slots = _apart([code * repeats for code in self._codes(family.shared)], room)
            shared = [slot // repeats for slot in slots]
            self._store(family.shared, shared)
        groups = defaultdict(list)
        for row, code in enumerate(shared):
            groups[code].append(row)
        for key in family.own:
            codes, room = self._codes(key), self._room(key)
            for rows in (rows for rows in groups.values() if len(rows) > 1):
                for row, code in zip(rows, _apart([codes[row] for row in rows], room), strict=True):
                    codes[row] = code
            self._store(key, codes)
        if family.rising:
            order = sorted(range(self._count), key=self.columns[family.rising[0]].__getitem__)
            for column in set(family.shared).union(*family.own):
                self.columns[column] = list(map(self.columns[column].__getitem__, order))
        self._unfold(family.rising, corners)
        return True

    def _room(self, key: Key) -> int:
        return prod(self._sizes[column] for column in key)

    def _codes(self, key: Key) -> list[int]:
        codes = list(self.columns[key[0]])
        for column in key[1:]:
            size, digits = self._sizes[column], self.columns[column]
            codes = [code * size + digit for code, digit in zip(codes, digits, strict=True)]
        return codes

    def _store(self, key: Key, codes: list[int]) -> None:
        for column in reversed(key[1:]):
            size = self._sizes[column]
            self.columns[column] = [code % size for code in codes]
            codes = [code // size for code in codes]
        self.columns[key[0]] = codes

    def _fold(self, rising: Key) -> list[Record]:
        """Columns that rise together trace a path, so the first can hold the distance along it.

        Gives the corners of that path, from the lowest values to the highest.
        """
        if len(rising) < 2:
            return []
        points = list(zip(*(self.columns[column] for column in rising), strict=True))
        top = tuple(self._sizes[column] - 1 for column in rising)
        for column in rising:
            self.columns[column], self._sizes[column] = [0] * self._count, 1
        self.columns[rising[0]], self._sizes[rising[0]] = list(map(sum, points)), sum(top) + 1
        return list(dict.fromkeys([(0,) * len(rising), *points, top]))

    def _unfold(self, rising: Key, corners: list[Record]) -> None:
        if not corners:
            return
        distances, left = list(map(sum, corners)), self.columns[rising[0]]
        legs = [bisect_right(distances, distance) - 1 for distance in left]
        left = [distance - distances[leg] for distance, leg in zip(left, legs, strict=True)]
        # From one corner to the next, the path goes along each column in turn.
        for column, stops in zip(rising, zip(*corners, corners[-1], strict=True), strict=True):
            steps = list(map(min, left, (stops[leg + 1] - stops[leg] for leg in legs)))
            self.columns[column] = [stops[leg] + by for leg, by in zip(legs, steps, strict=True)]
            left = [distance - by for distance, by in zip(left, steps, strict=True)]


def _apart(codes: Sequence[int], room: int) -> list[int]:
    """Distinct numbers below `room`, in the same order. Equal ones push each other upwards."""
    order = sorted(range(len(codes)), key=codes.__getitem__)
    heights = accumulate((codes[index] - rank for rank, index in enumerate(order)), max)
    result, highest = list(codes), room - len(codes)
    for rank, (index, height) in enumerate(zip(order, heights, strict=True)):
        result[index] = rank + (height if height < highest else highest)
    return result
