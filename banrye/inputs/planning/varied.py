"""Random edits of valid inputs. They keep most of what a hard rule asks, which a draw may not."""

from collections.abc import Callable
from itertools import cycle, groupby, islice

from ..fields import Field, Kind, Row, Rows, count_values, fields_in, with_fields, with_values
from . import Dice

Edit = Callable[[Dice, Rows], Rows]
Spot = tuple[int, int, Field]

MOST_GROWN = 200_000  # Values. Rows are held as objects, which cost far more than text.


def varied(dice: Dice, rows: Rows) -> Rows:
    edits: tuple[Edit, ...] = (_to_a_bound, _made_equal, _reordered, _repeated, _doubled)
    for _ in range(dice.between(1, 2) if count_values(rows) else 0):
        rows = dice.pick(edits)(dice, rows)
    return rows


def grown(dice: Dice, rows: Rows) -> Rows:
    """One number at its upper bound, with whatever it seems to count repeated to match."""
    return _grown(dice, rows, lambda field: field.high or 0)


def _doubled(dice: Dice, rows: Rows) -> Rows:
    return _grown(dice, rows, lambda field: field.values[0] + dice.between(1, field.values[0]))


def _grown(dice: Dice, rows: Rows, raised: Callable[[Field], int]) -> Rows:
    counts = [
        (row, column, field)
        for row, column, field in fields_in(rows)
        if field.kind == Kind.NUMBERS and len(field.values) == 1 and field.values[0] > 0
    ]
    if not counts:
        return rows
    row, column, field = counts[min(dice.size(0, len(counts) - 1), len(counts) - 1)]
    old, new = field.values[0], raised(field)
    if new * count_values(rows) > MOST_GROWN * old:
        return rows
    rows = with_values(rows, {(row, column, 0): new})
    lists = {
        (at, index): islice(cycle(other.values), new)
        for at, index, other in fields_in(rows, range(row, len(rows)))
        if len(other.values) == old and other.kind != Kind.CHOICE and (at, index) > (row, column)
        if old > 1
    }
    rows = with_fields(rows, lists)
    result = list(rows[: row + 1])
    for _, alike in groupby(rows[row + 1 :], _first_site):
        block = list(alike)
        is_counted = len(block) in (old, old - 1)
        result += islice(cycle(block), len(block) + new - old if is_counted else len(block))
    return result


def _to_a_bound(dice: Dice, rows: Rows) -> Rows:
    spots = _one_site(dice, rows)
    field = spots[0][2]
    bound = field.low if dice.one_in(3) else field.high
    return rows if bound is None else _set(dice, rows, spots, bound)


def _made_equal(dice: Dice, rows: Rows) -> Rows:
    spots = _one_site(dice, rows)
    return _set(dice, rows, spots, dice.pick(dice.pick(spots)[2].values))


def _set(dice: Dice, rows: Rows, spots: list[Spot], value: int) -> Rows:
    """One of the site's values, about half of them, or all."""
    places = [(row, column, at) for row, column, field in spots for at in range(len(field.values))]
    count = dice.pick((1, (len(places) + 1) // 2, len(places)))
    return with_values(rows, dict.fromkeys(dice.random().sample(places, count), value))


def _reordered(dice: Dice, rows: Rows) -> Rows:
    spots = _one_site(dice, rows)
    row, column, field = dice.pick(spots)
    if len(field.values) > 1 and dice.one_in(2):
        order = _order(dice, [(value,) for value in field.values])
        return with_fields(rows, {(row, column): [field.values[at] for at in order]})
    result = list(rows)
    for (row, _, _), at in zip(spots, _order(dice, [s[2].values for s in spots]), strict=True):
        result[row] = rows[spots[at][0]]
    return result


def _order(dice: Dice, keys: list[tuple[int, ...]]) -> list[int]:
    if dice.one_in(3):
        return dice.random().sample(range(len(keys)), len(keys))
    return sorted(range(len(keys)), key=keys.__getitem__, reverse=dice.one_in(2))


def _repeated(dice: Dice, rows: Rows) -> Rows:
    spots, result = _one_site(dice, rows), list(rows)
    result[dice.pick(spots)[0]] = rows[dice.pick(spots)[0]]
    return result


def _one_site(dice: Dice, rows: Rows) -> list[Spot]:
    spots = [spot for spot in fields_in(rows) if spot[2].values]
    site = dice.pick(spots)[2].site
    return [spot for spot in spots if spot[2].site == site]


def _first_site(row: Row) -> object:
    return row[0].site if row else None
