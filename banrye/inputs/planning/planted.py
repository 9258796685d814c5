"""Edits that plant what chance seldom gives: notable numbers, exact relations and known words."""

from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt
from operator import add, floordiv, mul, sub

from ..fields import (
    Field,
    Kind,
    Place,
    Rows,
    codes,
    field_at,
    fields_in,
    value_at,
    with_fields,
    with_values,
)
from ..notable import notable
from . import Dice, varied

NEIGHBOURS = (0, 0, 1, -1)
LONGEST_SEARCH = 30_000  # For a factor. It covers every number up to 10^9.
MOST_RECORDS = 30  # That one edit puts on a line.


def planted(dice: Dice, rows: Rows, words: Sequence[str], numbers: Sequence[int]) -> Rows:
    """A format must read the rows again, since an edit keeps no rule."""
    edits: dict[Callable[[Dice, Rows], Rows], int] = {varied.varied: 3}
    if _places(rows):
        edits |= {_notable: 4, _related: 3, _nudged: 2, _on_a_line: 2, _near_the_top: 1}
        edits[partial(_literal, numbers=numbers)] = 3 if numbers else 0
    if _words(rows):
        edits |= {partial(_spliced, words=words): 6 if words else 0, _echoed: 2}
    return dice.weighted(edits)(dice, rows)


def _notable(dice: Dice, rows: Rows) -> Rows:
    places = _some(dice, rows, wide=True)
    low, high = _bounds(field_at(rows, places[0]))
    pool = [notable(dice, low, high) for _ in range(dice.pick((1, 1, min(8, len(places)))))]
    return with_values(rows, {place: dice.pick(pool) for place in places})


def _literal(dice: Dice, rows: Rows, numbers: Sequence[int]) -> Rows:
    """It is planted as it is, or as the sum or the product of two values."""
    number, every = dice.pick(numbers) + dice.pick(NEIGHBOURS), _places(rows)
    one, other = dice.pick(every), dice.pick(every)
    match dice.weighted({"value": 4, "sum": 1, "added": 1, "product": 1}):
        case "sum":
            return with_values(rows, {one: number - value_at(rows, other)})
        case "added":
            return with_values(rows, {one: number + value_at(rows, other)})
        case "product":
            return with_values(rows, dict(zip((one, other), _two_factors(number), strict=True)))
    fitting = [x for x in every if _bounds(field_at(rows, x))[1] >= number] or every
    return with_values(rows, dict.fromkeys(_some(dice, rows, among=fitting), number))


def _related(dice: Dice, rows: Rows) -> Rows:
    """One value follows exactly from others, or just fails to."""
    every = _places(rows)
    one, other = (value_at(rows, dice.pick(every)) for _ in range(2))
    place = dice.pick(every)
    high = _bounds(field_at(rows, place))[1]
    if dice.one_in(4):
        value = one * (high // one if one and dice.one_in(2) else dice.between(1, 9))
    elif dice.one_in(4):
        value = sum(dice.pick([field for _, _, field in fields_in(rows)]).values)
    else:
        value = dice.pick((add, sub, mul, floordiv))(one, other or 1)
    return with_values(rows, {place: value + dice.pick(NEIGHBOURS)})


def _nudged(dice: Dice, rows: Rows) -> Rows:
    place = dice.pick(_places(rows))
    value = value_at(rows, place)
    return with_values(rows, {place: dice.pick((value - 1, value + 1, 2 * value, value // 2))})


def _on_a_line(dice: Dice, rows: Rows) -> Rows:
    """Values are taken in pairs, as points. Each lies on one line, or at times just beside it."""
    place = dice.pick(_places(rows))
    bounds = _bounds(field_at(rows, place))
    places = _places_with(rows, bounds)
    points = list(zip(places[::2], places[1::2], strict=False))[:MOST_RECORDS]
    reach = max(3, len(points))
    longest = dice.pick((3, max(3, (bounds[1] - bounds[0]) // (2 * reach))))
    step = [dice.between(0, longest), dice.between(-longest if bounds[0] < 0 else 0, longest)]
    start = [max(bounds[0], min(0, bounds[1])) + dice.between(0, 3) for _ in step]
    is_exact, changes = not dice.one_in(3), {}
    for point, along in zip(points, dice.random().sample(range(reach), len(points)), strict=True):
        for axis, where in enumerate(point):
            off = 0 if is_exact else dice.pick(NEIGHBOURS)
            changes[where] = start[axis] + along * step[axis] + off
    return with_values(rows, changes)


def _near_the_top(dice: Dice, rows: Rows) -> Rows:
    """Large values that nearly agree are those that a float takes for equal."""
    bounds = _bounds(field_at(rows, _some(dice, rows, wide=True)[0]))
    places = _places_with(rows, bounds)
    kept = dice.pick(places)[0] if dice.one_in(2) else None
    return with_values(rows, {x: bounds[1] - dice.between(0, 3) for x in places if x[0] != kept})


def _spliced(dice: Dice, rows: Rows, words: Sequence[str]) -> Rows:
    """Known words, whole or in part, one after another or overlapping."""
    word, text = dice.pick(words), ""
    for _ in range(dice.between(1, 4)):
        word = dice.pick(words) if dice.one_in(3) else word
        shared = [n for n in range(1, len(word)) if text.endswith(word[:n])]
        cut = dice.between(0, len(word))
        text += dice.pick((word, word, word[:cut], word[cut:], *(word[n:] for n in shared * 2)))
    return _written(dice, rows, codes(text))


def _echoed(dice: Dice, rows: Rows) -> Rows:
    """A piece of one of the input's own words, forwards or backwards."""
    letters = dice.pick(_words(rows))[2].values
    start = dice.between(0, len(letters) - 1)
    piece = letters[start : dice.between(start + 1, len(letters))]
    return _written(dice, rows, dice.pick((piece, piece[::-1], piece * 2)))


def _written(dice: Dice, rows: Rows, letters: Sequence[int]) -> Rows:
    """The letters are written over a word, and may run past its end."""
    row, column, field = dice.pick(_words(rows))
    old = field.values
    if dice.one_in(3):
        return with_fields(rows, {(row, column): letters})
    start = dice.position(max(0, len(old) - len(letters)))
    return with_fields(
        rows, {(row, column): (*old[:start], *letters, *old[start + len(letters) :])}
    )


def _some(
    dice: Dice, rows: Rows, among: Sequence[Place] | None = None, *, wide: bool = False
) -> list[Place]:
    """One, two or all of the values of one site. With `wide`, it is mostly one with much room."""
    every = among or _places(rows)
    firsts = [dice.pick(every) for _ in range(3 if wide else 1)]
    first = max(firsts, key=lambda place: _bounds(field_at(rows, place))[1])
    alike = [x for x in every if field_at(rows, x).site == field_at(rows, first).site]
    return dice.pick(([first], [first, dice.pick(alike)], alike))


def _places(rows: Rows) -> list[Place]:
    return [
        (row, column, at)
        for row, column, field in fields_in(rows)
        if field.kind is Kind.NUMBERS
        for at in range(len(field.values))
    ]


def _places_with(rows: Rows, bounds: tuple[int, int]) -> list[Place]:
    return [place for place in _places(rows) if _bounds(field_at(rows, place)) == bounds]


def _words(rows: Rows) -> list[varied.Spot]:
    return [spot for spot in fields_in(rows) if spot[2].kind is Kind.LETTERS and spot[2].values]


def _bounds(field: Field) -> tuple[int, int]:
    """Where the format states none, the values stand in."""
    low = min(field.values) if field.low is None else field.low
    return low, max(field.values) if field.high is None else field.high


def _two_factors(number: int) -> tuple[int, int]:
    """Those that lie nearest to each other, as far as a short search finds them."""
    root = max(1, isqrt(abs(number)))
    tried = range(root, max(0, root - LONGEST_SEARCH), -1)
    factor = next((one for one in tried if number % one == 0), root)
    return factor, number // factor
