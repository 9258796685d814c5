"""Finds out what each number of an input counts, by lowering it and reading the input again.

If N falls from 5 to 4 and the format leaves the last value of A unread, then N counts A. If it
also lowers the upper bound of `u`, then `u` points at one of those N items.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from attrs import frozen

from .fields import (
    Field,
    Format,
    Kind,
    Place,
    Refusal,
    Rows,
    Site,
    count_values,
    field_at,
    fields_in,
    value_at,
    with_values,
)
from .tracing import RowFinder, allowance

MAX_HEADER_VALUES = 4  # A field of more values is a list, in which no size is looked for.


@frozen
class List:
    """A field that a size makes longer, by `step` values for each item."""

    row: int
    column: int
    step: int


@frozen
class Block:
    """Records, each a run of rows, of which a size makes `step` for each item."""

    records: Sequence[range]
    step: int

    def holds(self, row: int) -> bool:
        return self.records[0].start <= row < self.records[-1].stop


@frozen
class Dimension:
    """A size, and all that depends on it."""

    place: Place
    size: int
    scope: range  # Its own test case: the rows up to where the same site is read again.
    lists: Sequence[List]
    blocks: Sequence[Block]
    pointers: Sequence[Place]  # Values that may be the number of an item.
    first: int  # The number of the first item.

    @property
    def is_square(self) -> bool:
        """Whether it counts both some rows and the values in them."""
        return bool(self.lists) and any(block.holds(self.lists[-1].row) for block in self.blocks)


class Survey:
    """It remembers which sites are sizes, so that a loop's numbers are tried only once."""

    def __init__(self, format: Format) -> None:
        self._format = format
        self._is_size: dict[tuple[Site, int], bool] = {}

    def sizes(self, rows: Rows) -> list[Place]:
        """The numbers on which the shape of the input depends."""
        places = []
        for row, column, field in fields_in(rows):
            if field.kind is Kind.NUMBERS and len(field.values) <= MAX_HEADER_VALUES:
                for index in range(len(field.values)):
                    if (field.site, index) not in self._is_size:
                        self._classify(rows, (row, column, index))
                    if self._is_size.get((field.site, index)):
                        places.append((row, column, index))
        return places

    def dimension(self, rows: Rows, place: Place) -> Dimension | None:
        """None if the size is as low as it can be, or far too large to count anything here."""
        size, field = value_at(rows, place), field_at(rows, place)
        if not max(0, field.low or 0) < size <= allowance(rows):
            return None
        probe = self._format.replay(with_values(rows, {place: size - 1}))
        scope, after = _scope(rows, place), probe.rows or rows
        pairs = dict(_aligned(rows, after))
        changes = {
            (row, column): (old, _counterpart(old, after, pairs.get(row)))
            for row, column, old in fields_in(rows, scope)
        }
        steps = {key: len(old.values) - len(new.values) for key, (old, new) in changes.items()}
        sizes = [other for other in self.sizes(rows) if other[0] in scope]
        # A count of edges may be clamped along with the vertices, but it has its own dimension.
        others = (changes[other[:2]] for other in sizes if other[:2] != place[:2])
        clamped = {old.values[0] for old, new in others if new.values != old.values}
        blocks = [b for b in _blocks(rows, scope, set(pairs)) if len(b.records) not in clamped]
        lists = _lists(rows, scope, steps, blocks)
        bounded = {old.site for old, new in changes.values() if old.high != new.high}
        if isinstance(probe, Refusal):
            lists += _lists_as_long(rows, scope, place, lists)
            if not (lists or blocks or bounded):
                blocks = _rows_as_many(scope, size)
        guess = isinstance(probe, Refusal) or field.high is None
        pointers = _pointers(rows, scope, size, bounded, set(sizes), guess=guess)
        return Dimension(place, size, scope, lists, blocks, pointers, _first(rows, pointers, size))

    def _classify(self, rows: Rows, place: Place) -> None:
        field, value = field_at(rows, place), value_at(rows, place)
        can_fall = value > max(0, field.low or 0)
        if not can_fall and field.high is not None and value >= field.high:
            return  # Another of this site's values may have room to move.
        probe = self._format.replay(with_values(rows, {place: value + (-1 if can_fall else 1)}))
        after, scope = probe.rows or rows, _scope(rows, place)
        is_size = count_values(after) != count_values(rows)
        is_size = is_size or _later_bounds(after, place) != _later_bounds(rows, place)
        if not is_size and isinstance(probe, Refusal) and value > 0:
            # Where a format states no bounds, only a validator can tell that this is a count.
            is_unexplained = field.high is None and _is_header(rows, place[0])
            is_size = is_unexplained or bool(_lists_as_long(rows, scope, place, []))
        self._is_size[field.site, place[2]] = is_size


def _is_header(rows: Rows, row: int) -> bool:
    """The first row, or the second unless a table starts there."""
    return row == 0 or (row == 1 and len(rows) > 2 and rows[1][0].site != rows[2][0].site)


def _later_bounds(rows: Rows, place: Place) -> list[int | None]:
    return [field.high for row in rows[place[0] + 1 :] for field in row]


def _scope(rows: Rows, place: Place) -> range:
    field = field_at(rows, place)
    later = range(place[0] + 1, len(rows))
    again = (row for row, _, other in fields_in(rows, later) if other.site == field.site)
    return range(place[0], next(again, len(rows)))


def _aligned(before: Rows, after: Rows) -> Iterator[tuple[int, int]]:
    """The index of each row that a replay has read, and the index of what came of it."""
    finder = RowFinder(before)
    for index, row in enumerate(after):
        if (source := finder.next_with(row[0].site)) is not None:
            finder.position = source
            yield source, index


def _counterpart(field: Field, after: Rows, row: int | None) -> Field:
    candidates = after[row] if row is not None else ()
    return next((other for other in candidates if other.site == field.site), field)


def _blocks(rows: Rows, scope: range, read: set[int]) -> Iterator[Block]:
    """Each run of unread rows is the last item of a block, whose other records start alike."""
    start = scope.start + 1
    for was_read, group in groupby(scope[1:], read.__contains__):
        if not was_read:
            unread = list(group)
            head, stop = rows[unread[0]][0].site, unread[-1] + 1
            heads = [row for row in range(start, stop) if rows[row][0].site == head]
            records = [range(*ends) for ends in pairwise([*heads, stop])]
            yield Block(records, sum(row >= unread[0] for row in heads))
            start = stop


def _lists(
    rows: Rows, scope: range, steps: dict[tuple[int, int], int], blocks: Sequence[Block]
) -> list[List]:
    """The fields that got shorter. The last row of a square was not read, and is as the others."""
    site_steps = {rows[r][c].site: step for (r, c), step in steps.items() if step > 0}
    unread = {row for b in blocks for record in b.records[-b.step :] for row in record}
    return [
        List(row, column, site_steps[field.site])
        for row, column, field in fields_in(rows, scope)
        if field.site in site_steps and (steps[row, column] > 0 or row in unread)
    ]


def _lists_as_long(rows: Rows, scope: range, place: Place, known: Sequence[List]) -> list[List]:
    """A format may read a word first and check its length later, so it does not cut the word."""
    taken = {(other.row, other.column) for other in known}
    return [
        List(row, column, 1)
        for row, column, field in fields_in(rows, scope)
        if (row, column) > place[:2] and (row, column) not in taken
        if len(field.values) == value_at(rows, place) > 1
        if field.kind is Kind.LETTERS or (field.kind is Kind.NUMBERS and field.high is None)
    ]


def _rows_as_many(scope: range, size: int) -> list[Block]:
    following = scope[1:][:size]
    records = [range(row, row + 1) for row in following]
    return [Block(records, 1)] if len(records) == size else []


def _pointers(
    rows: Rows, scope: range, size: int, bounded: set[Site], sizes: set[Place], *, guess: bool
) -> list[Place]:
    """Values whose bound moves with the size and, as a guess, those that never exceed it."""
    fields = [item for item in fields_in(rows, scope) if item[2].kind is Kind.NUMBERS]
    sites = set(bounded)
    if guess:
        highest = Counter[Site]()
        for _, _, field in fields:
            highest[field.site] = max([highest[field.site], *map(abs, field.values)])
        # A column of ones and twos is more likely the type of a query.
        sites |= {site for site, value in highest.items() if min(3, size - 1) <= value <= size}
    return [
        (row, column, index)
        for row, column, field in fields
        if field.site in sites
        for index in range(len(field.values))
        if (row, column, index) not in sizes
    ]


def _first(rows: Rows, pointers: Sequence[Place], size: int) -> int:
    fields = {field.site: field for field in (field_at(rows, place) for place in pointers)}.values()
    values = {value_at(rows, place) for place in pointers}
    if size in values or any(field.high == size for field in fields):
        return 1
    return 0 if 0 in values or any(field.low == 0 for field in fields) else 1
