"""Cuts that need no list to match a size: records, letters, and windows of a site's values."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from ..fields import Kind, Place, Row, Rows, Site, fields_in, with_fields
from ..numbers import divided_up

Position = tuple[int, int]  # The index of a row, and of a field in it.

MAX_WINDOWS = 8  # With more, a smaller step in size gets there in fewer tries.


def record_lists(rows: Rows) -> list[list[range]]:
    """For each site that starts several rows, the runs of rows from one such row to the next."""
    heads = defaultdict(list)
    for index, row in enumerate(rows):
        heads[row[0].site].append(index)
    result = []
    for starts in heads.values():
        body = {rows[index][0].site for index in range(starts[0], starts[-1])}
        after = range(starts[-1] + 1, len(rows))
        end = next((index for index in after if rows[index][0].site not in body), len(rows))
        # A loop may read its first record at a site of its own, and a last one that ends it.
        bounds = sorted({0, *starts, end, len(rows)})
        if len(bounds) > 2 and (len(starts) > 1 or starts[0] > 0):
            result.append([range(*ends) for ends in pairwise(bounds)])
    return result


def with_records(rows: Rows, records: Sequence[range], kept: Sequence[int]) -> list[Row]:
    return [rows[row] for index in kept for row in records[index]]


def free_lists(rows: Rows) -> list[list[Position]]:
    """Words, and lists without bounds. Those of one length come together, and then alone."""
    by_length = defaultdict(list)
    for row, column, field in fields_in(rows):
        is_unbounded = field.kind is Kind.NUMBERS and field.high is None and len(field.values) > 1
        if field.values and (field.kind is Kind.LETTERS or is_unbounded):
            by_length[len(field.values)].append((row, column))
    groups = [by_length[length] for length in sorted(by_length, reverse=True)]
    alone = [[position] for group in groups for position in group]
    pairs = [group[:2] for group in groups if len(group) > 2]
    return [*(group for group in groups if len(group) > 1), *pairs, *alone]


def with_parts(rows: Rows, positions: Sequence[Position], kept: Sequence[int]) -> list[Row]:
    parts = {(r, c): [rows[r][c].values[index] for index in kept] for r, c in positions}
    return with_fields(rows, parts)


def without_one(rows: Rows, places: Sequence[Place]) -> Iterator[Rows]:
    """Without each of these values, and without each run of rows that one of them starts."""
    for row, column, index in places:
        values = rows[row][column].values
        yield with_fields(rows, {(row, column): values[:index] + values[index + 1 :]})
        if column == index == 0:
            yield from ([*rows[:row], *rows[end:]] for end in range(row + 1, len(rows) + 1))


def refilled(old: Rows, smaller: Rows, sizes: Container[Site]) -> Iterator[Rows]:
    """The smaller input's shape, filled from each stretch of the old input's values in turn.

    This keeps any one value, however the length of its list depends on the size.
    """
    before, after = _streams(old), _streams(smaller)
    cut = {
        site: len(values)
        for site, values in after.items()
        if site not in sizes and 0 < len(values) < len(before.get(site, ()))
    }
    windows = max((divided_up(len(before[s]), length) for s, length in cut.items()), default=0)
    if windows > MAX_WINDOWS:
        return
    for window in range(windows):
        starts = {
            site: (len(before[site]) - length) * window // (windows - 1)
            for site, length in cut.items()
        }
        changes = {}
        for row, column, field in fields_in(smaller):
            if field.site in starts:
                start = starts[field.site]
                starts[field.site] = start + len(field.values)
                changes[row, column] = before[field.site][start : start + len(field.values)]
        yield with_fields(smaller, changes)


def _streams(rows: Rows) -> dict[Site, list[int]]:
    streams: dict[Site, list[int]] = defaultdict(list)
    for _, _, field in fields_in(rows):
        if field.kind is not Kind.CHOICE:
            streams[field.site] += field.values
    return streams
