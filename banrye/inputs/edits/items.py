"""Keeps some of the items that a size counts, and mends what pointed at the others."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile

from attrs import frozen

from ..fields import Kind, Place, Row, Rows, Site, fields_in, value_at, with_fields, with_values
from ..forest import Forest
from ..survey import Block, Dimension

Kept = Sequence[int]  # The indexes of the items that stay, in order.
Pair = tuple[int, int]
Column = tuple[Site, int | None]  # A site, and which of its values in each row, or None for all.


class Pointers(Enum):
    """What happens to a value that points at an item."""

    CLAMP = auto()  # Nothing, so the format clamps it to its new bound.
    RENUMBER = auto()  # It follows its item, or the one before if that is gone.
    FOLLOW = auto()  # As in a list of parents: a dropped item hands over to its own target.
    DETACH = auto()  # As in a graph: a dropped vertex takes its edges with it.
    CONTRACT = auto()  # Likewise, but it merges into a neighbour, so paths survive.
    RANK = auto()  # As in a permutation: the values that are left keep their order.


class Skew(Enum):
    """A square may keep the lines at one end along one axis, whichever it keeps along the other."""

    FIRST_COLUMNS = auto()
    LAST_COLUMNS = auto()
    FIRST_ROWS = auto()
    LAST_ROWS = auto()


@frozen
class Cut:
    """One way to drop a dimension's items."""

    dimension: Dimension
    pointers: Pointers = Pointers.CLAMP
    reading: int = 0  # Which of `_groupings` tells the parts of an item.
    skew: Skew | None = None
    edges: range = range(0)
    edge_count: Place | None = None  # A tree has none.

    def apply(self, rows: Rows, kept: Kept) -> list[Row]:
        dimension = self.dimension
        changes, gone = self._mended_pointers(rows, kept)
        result = with_values(rows, changes | {dimension.place: len(kept)})
        columns = self._skewed(kept, Skew.FIRST_COLUMNS, Skew.LAST_COLUMNS)
        shorter = {}
        for item in dimension.lists:
            values = result[item.row][item.column].values
            indexes = self._staying(len(values), item.step, columns, ())
            shorter[item.row, item.column] = [values[index] for index in indexes]
        if self.pointers is Pointers.RANK:
            ranked = {place[:2] for place in dimension.pointers}.intersection(shorter)
            shorter |= {key: _ranks(shorter[key], dimension.first) for key in ranked}
        records = self._skewed(kept, Skew.FIRST_ROWS, Skew.LAST_ROWS)
        for block in dimension.blocks:
            if block.records[0].start not in self.edges:
                gone |= self._dropped_rows(rows, block, records)
        return [row for index, row in enumerate(with_fields(result, shorter)) if index not in gone]

    def _skewed(self, kept: Kept, first: Skew, last: Skew) -> Kept:
        if self.skew is first:
            return range(len(kept))
        if self.skew is last:
            return range(self.dimension.size - len(kept), self.dimension.size)
        return kept

    def _dropped_rows(self, rows: Rows, block: Block, kept: Kept) -> set[int]:
        types = [rows[record.start][0].values[:1] for record in block.records]
        staying = set(self._staying(len(block.records), block.step, kept, types))
        return {row for i, record in enumerate(block.records) if i not in staying for row in record}

    def _staying(self, count: int, step: int, kept: Kept, types: Sequence[object]) -> Sequence[int]:
        """The indexes that stay, of `count` parts of which each item has `step`."""
        size = self.dimension.size
        if count == size and step == 1:
            return kept
        if count == (size - 1) * step:  # The first item has no part, as a root has no parent.
            return [(item - 1) * step + part for item in kept[1:] for part in range(step)]
        groupings = _groupings(count, step, size, types)
        if not groupings:
            return range(count)  # The format will cut the end.
        items = groupings[self.reading % len(groupings)]
        dropped = {part for item in set(range(size)).difference(kept) for part in items[item]}
        return [index for index in range(count) if index not in dropped]

    def _mended_pointers(self, rows: Rows, kept: Kept) -> tuple[dict[Place, int], set[int]]:
        """New values, and the rows of edges that go."""
        dimension, first = self.dimension, self.dimension.first
        if self.pointers in (Pointers.CLAMP, Pointers.RANK):
            return {}, set()
        alive, forest = {index + first for index in kept}, Forest()
        for pair in self._links(rows):
            u, v = map(forest.root, pair)
            if u not in alive:
                forest.join(u, v)
            elif v not in alive and self.pointers is Pointers.CONTRACT:
                forest.join(v, u)

        def renumbered(old: int) -> int:
            if not first <= old < first + dimension.size:
                return old
            return max(1, bisect_right(kept, forest.root(old) - first)) - 1 + first

        changes = {place: renumbered(value_at(rows, place)) for place in dimension.pointers}
        gone = self._lost_edges(rows, alive, forest.root)
        if self.edge_count:
            changes[self.edge_count] = len(self.edges) - len(gone)
        return changes, gone

    def _links(self, rows: Rows) -> Iterator[Pair]:
        """Pairs of items that merge if one of them is dropped."""
        dimension = self.dimension
        if self.pointers is Pointers.CONTRACT:
            yield from (_ends(rows[row]) for row in self.edges)
        if self.pointers is Pointers.FOLLOW:
            for targets in _pointer_lists(rows, dimension)[:1]:
                last = dimension.first + dimension.size
                for item, target in enumerate(targets, last - len(targets)):
                    if dimension.first <= target < last:
                        yield item, target

    def _lost_edges(self, rows: Rows, alive: set[int], root: Callable[[int], int]) -> set[int]:
        gone, seen = set(), set()
        for row in self.edges:
            u, v = _ends(rows[row])
            ends = frozenset((root(u), root(v)))
            became_loop = len(ends) == 1 and u != v
            became_twin = ends in seen and self.pointers is Pointers.CONTRACT
            if became_loop or became_twin or not ends <= alive:
                gone.add(row)
            seen.add(ends)
        return gone


def cuts(rows: Rows, dimension: Dimension, sizes: Sequence[Place]) -> list[Cut]:
    """The ways that fit this dimension, the likeliest first."""
    result = []
    edges = _edge_rows(rows, dimension)
    header = range(dimension.scope.start, edges.start)
    counts = [place for place in sizes if place != dimension.place and place[0] in header]
    count = next((place for place in reversed(counts) if value_at(rows, place) == len(edges)), None)
    if edges and len(edges) == dimension.size - 1 and (not count or _owns(dimension, edges)):
        result.append(Cut(dimension, Pointers.CONTRACT, edges=edges))
    elif edges and count:
        for way in Pointers.DETACH, Pointers.CONTRACT:
            result.append(Cut(dimension, way, edges=edges, edge_count=count))
    if targets := _pointer_lists(rows, dimension):
        if all(len(set(values)) == len(values) for values in targets):
            result.append(Cut(dimension, Pointers.RANK))
        result.append(Cut(dimension, Pointers.FOLLOW))
    plain = [Cut(dimension)]
    if dimension.pointers:  # A bound in the header, as K in `N K`, is better left as it is.
        in_body = dimension.pointers[-1][0] > dimension.place[0]
        plain.insert(0 if in_body else 1, Cut(dimension, Pointers.RENUMBER))
    result += plain
    if _has_several_readings(rows, dimension):
        result += [Cut(dimension, reading=reading) for reading in (1, 2)]
    if dimension.is_square:
        result += [Cut(dimension, skew=skew) for skew in Skew]
    return result


def joined(rows: Rows, cut: Cut) -> Kept:
    """The vertices that some edge touches."""
    ends = {end - cut.dimension.first for row in cut.edges for end in _ends(rows[row])}
    return sorted(ends.intersection(range(cut.dimension.size)))


def carried(cut: Cut, column: Column, target: Place | None, rows: Rows, kept: Kept) -> Rows:
    """The cut, for a sum that matters. What the column loses is taken from the target, such as a
    capacity. Without a target, it is added to the column's first value that is left.
    """
    result = cut.apply(rows, kept)
    left = _places_of(result, column)
    lost = sum(value_at(rows, place) for place in _places_of(rows, column))
    lost -= sum(value_at(result, place) for place in left)
    if target:
        return with_values(result, {target: value_at(result, target) - lost})
    return with_values(result, {place: value_at(result, place) + lost for place in left[:1]})


def number_columns(rows: Rows, dimension: Dimension) -> list[Column]:
    """The columns in which each item has a number."""
    lists = [rows[item.row][item.column] for item in dimension.lists]
    columns: list[Column] = [(field.site, None) for field in lists if field.kind is Kind.NUMBERS]
    for block in dimension.blocks:
        fields = [field for field in rows[block.records[0].start] if field.kind is Kind.NUMBERS]
        columns += [(field.site, index) for field in fields for index in range(len(field.values))]
    return list(dict.fromkeys(columns))


def _places_of(rows: Rows, column: Column) -> list[Place]:
    site, wanted = column
    return [
        (row, position, index)
        for row, position, field in fields_in(rows)
        if field.site == site
        for index in range(len(field.values))
        if wanted in (None, index)
    ]


def _groupings(count: int, step: int, size: int, types: Sequence[object]) -> list[list[Kept]]:
    """The ways to share `count` parts among `size` items, such as pairs or two halves."""
    extra = count - step * size
    if extra < 0:
        return []
    by_type = defaultdict(list)
    for index, record_type in enumerate(types if extra else ()):
        by_type[record_type].append([index])
    groupings: list[list[Kept]] = [list(group) for group in by_type.values() if len(group) == size]
    for start in dict.fromkeys([extra, 0]):
        groupings.append([range(start + i * step, start + (i + 1) * step) for i in range(size)])
    if step > 1:
        groupings.append([range(extra + i, count, size) for i in range(size)])
    return groupings


def _has_several_readings(rows: Rows, dimension: Dimension) -> bool:
    counts = [len(rows[item.row][item.column].values) for item in dimension.lists]
    counts += [len(block.records) for block in dimension.blocks]
    return any(count > dimension.size for count in counts)


def _ranks(values: Sequence[int], first: int) -> list[int]:
    ranks = {value: rank for rank, value in enumerate(sorted(set(values)), first)}
    return [ranks[value] for value in values]


def _pointer_lists(rows: Rows, dimension: Dimension) -> list[tuple[int, ...]]:
    """Lists in which each item points at another."""
    pointing = {place[:2] for place in dimension.pointers}
    own = [item for item in dimension.lists if (item.row, item.column) in pointing]
    lists = [rows[item.row][item.column].values for item in own]
    return [values for values in lists if dimension.size - 1 <= len(values) <= dimension.size]


def _ends(row: Row) -> Pair:
    values = [value for field in row[:2] for value in field.values[:2]]
    return values[0], values[1]


def _edge_rows(rows: Rows, dimension: Dimension) -> range:
    """The first run of rows that start with two pointers."""
    pointers, listed = set(dimension.pointers), {item.row for item in dimension.lists}

    def is_edge(row: int) -> bool:
        second = (row, 0, 1) if len(rows[row][0].values) > 1 else (row, 1, 0)
        return row not in listed and {(row, 0, 0), second} <= pointers

    start = next(filter(is_edge, dimension.scope[1:]), None)
    if start is None:
        return range(0)
    rest, site = range(start, dimension.scope.stop), rows[start][0].site
    alike = takewhile(lambda row: rows[row][0].site == site and is_edge(row), rest)
    return range(start, start + len(list(alike)))


def _owns(dimension: Dimension, edges: range) -> bool:
    return any(block.holds(edges.start) for block in dimension.blocks)
