"""Changes values and their order, and leaves the shape alone."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from ..fields import Kind, Place, Rows, fields_in, with_fields
from ..numbers import divided_up

MAX_COLUMNS = 5  # The values of a row that is no wider may each play a role of their own.
MAX_OTHER_WORDS = 4


def groups(rows: Rows, sizes: Container[Place]) -> list[list[Place]]:
    """Values that may play one role: those with the same bounds, a site's, and a column's."""
    found: dict[object, list[Place]] = defaultdict(list)
    for row, column, field in fields_in(rows):
        if field.kind is Kind.CHOICE or (row, column, 0) in sizes:
            continue
        places = [(row, column, index) for index in range(len(field.values))]
        found["bounds", field.kind, field.low, field.high].extend(places)
        found["site", field.site].extend(places)
        if field.kind is Kind.NUMBERS and len(places) <= MAX_COLUMNS:
            for place in places:
                found["column", field.site, place[2]].append(place)
        if field.kind is Kind.NUMBERS and len(places) == 1 and column < 2:
            found["pair", rows[row][0].site].extend(places)  # Such as the two ends of an edge.
    distinct = dict.fromkeys(tuple(group) for group in found.values() if len(group) > 1)
    return [list(group) for group in sorted(distinct, key=len, reverse=True)]


def rescaled(values: Sequence[int]) -> Iterator[list[int]]:
    """Lower numbers that keep their order, or that reverse it."""
    ranks = {value: rank for rank, value in enumerate(sorted(set(values)))}
    for first in 0, 1:
        yield [first + ranks[value] for value in values]
    if min(values) < 0:  # Their signs may matter too.
        origin = sum(value < 0 for value in ranks)
        skip = 0 if 0 in ranks else 1
        yield [ranks[value] - origin + (skip if value > 0 else 0) for value in values]
    for divisor in 1000, 10, 2:
        yield [divided_up(value, divisor) for value in values]
    mirror = min(values) + max(values)
    yield [mirror - value for value in values]


def other_words(rows: Rows) -> Iterator[Rows]:
    """One word as another from its site, or as the format's own first choice."""
    words = defaultdict(set)
    fields = [item for item in fields_in(rows) if item[2].kind is not Kind.NUMBERS]
    for _, _, field in fields:
        words[field.site].add(field.values)
    plainest = {site: sorted(words[site], key=lambda w: (len(w), w)) for site in words}
    for row, column, field in fields:
        for word in (), *plainest[field.site][:MAX_OTHER_WORDS]:
            if word != field.values:
                yield with_fields(rows, {(row, column): word})


def reordered(rows: Rows) -> Iterator[Rows]:
    """Each run of like rows and each list, sorted and reversed; and two columns swapped."""
    start = 0
    for _, group in groupby(rows, lambda row: row[0].site):
        run = list(group)
        before, after = rows[:start], rows[start + len(run) :]
        start += len(run)
        if len(run) > 1:
            yield [*before, *sorted(run, key=lambda row: [f.values for f in row]), *after]
            yield [*before, *reversed(run), *after]
        if all(len(row) > 1 and row[0].kind is row[1].kind for row in run):
            swapped = [(a.holding(b.values), b.holding(a.values), *rest) for a, b, *rest in run]
            yield [*before, *swapped, *after]
    for row, column, field in fields_in(rows):
        if field.kind is not Kind.CHOICE and len(set(field.values)) > 1:
            for values in sorted(field.values), field.values[::-1]:
                yield with_fields(rows, {(row, column): values})


def blends(a: Sequence[int], b: Sequence[int]) -> Iterator[list[int]]:
    """Records that may do the work of two: part of each, or their middle."""
    for cut in range(1, len(a)):
        yield [*a[:cut], *b[cut:]]
        yield [*b[:cut], *a[cut:]]
    yield [(x + y) // 2 for x, y in zip(a, b, strict=True)]
