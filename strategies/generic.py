"""Lists, words and grids for a problem of which only the bounds are known."""

from collections.abc import Sequence

from . import shapes
from .dice import Dice

Pair = tuple[int, int]


def value(dice: Dice, low: int, high: int, *, within: int = 0) -> int:
    """A number of any magnitude and either sign, or one `within` so much of the simplest."""
    zero = min(high, max(low, 0))
    if within:
        return dice.between(max(low, zero - within), min(high, zero + within))
    if zero == high or (zero > low and dice.one_in(2)):
        return -dice.number(-zero, -low)
    return dice.number(zero, high)


def _range(dice: Dice, low: int, high: int, room: int = 1) -> Pair:
    """The whole range, or a narrow part of it that has at least `room` values."""
    if dice.weighted({"part": 3, "whole": 2}) == "whole":
        return low, high
    width = min(high - low, room - 1 + dice.pick((1, 1, 2, 2, 4, 9, 30)))
    start = min(high - width, value(dice, low, high, within=dice.pick((5, 0))))
    return start, start + width


def numbers(dice: Dice, count: int, low: int, high: int, *, distinct: bool = False) -> list[int]:
    """Noise, ties, extremes, runs and periods, in any order, at times with one odd value."""
    if not count:
        return []
    dice = dice.for_items(count)
    start, end = _range(dice, low, high, count if distinct else 1)
    kinds = {"noise": 6, "level": 2, "two": 2, "magnitudes": 2, "period": 1, "runs": 1, "echoes": 3}
    values: list[int] = []
    match "distinct" if distinct else dice.weighted(kinds):
        case "distinct":
            moved: dict[int, int] = {}  # A shuffle that stops after `count` values.
            for place in range(start, start + count):
                other = dice.between(place, end)
                values.append(moved.get(other, other))
                moved[other] = moved.get(place, place)
        case "noise":
            values = [dice.between(start, end) for _ in range(count)]
        case "level":
            values = [dice.pick((start, end))] * count
        case "two":
            values = [dice.pick((start, end)) for _ in range(count)]
        case "magnitudes":
            pool = [value(dice, low, high) for _ in range(min(count, 200))]
            values = [dice.pick(pool) for _ in range(count)]
        case "period":
            period = [dice.between(start, end) for _ in range(dice.between(2, 4))]
            values = (period * count)[:count]
        case "runs":
            while len(values) < count:
                values += [dice.between(start, end)] * dice.number(1, count - len(values))
        case "echoes":
            values = [dice.between(start, end) for _ in range(3)] + [start, end]
            values += _echoes(dice, count - len(values), values)
            del values[count:]
    match dice.weighted({"kept": 8, "up": 1, "down": 1, "peak": 1, "mirror": 1}):
        case "up" | "down" as order:
            values.sort(reverse=order == "down")
        case "peak":
            values.sort(reverse=dice.one_in(2))
            values = values[::2] + values[1::2][::-1]
        case "mirror" if not distinct:
            values[count - count // 2 :] = values[: count // 2][::-1]
    if dice.one_in(3):
        i, j = dice.position(count - 1), dice.position(count - 1)
        values[i], values[j] = values[j], values[i] if distinct else value(dice, low, high)
    return values


def alike(dice: Dice, count: int, model: Sequence[int]) -> list[int]:
    """A list that has much in common with another: a slice, pieces, or only its values."""
    dice = dice.for_items(count)
    match dice.weighted({"slice": 4, "pieces": 2, "values": 2}):
        case "slice":
            start = dice.position(max(0, len(model) - count))
            values = [model[(start + i) % len(model)] for i in range(count)]
        case "pieces":
            values = _echoes(dice, count, model)
        case _:
            values = [dice.pick(model) for _ in range(count)]
    if dice.one_in(4):
        values[dice.position(count - 1)] = dice.pick(model)
    return values


def _echoes(dice: Dice, count: int, model: Sequence[int]) -> list[int]:
    """Values that carry the model on by pieces of all that came before, so much nearly repeats."""
    values: list[int] = []
    while len(values) < count:
        before = len(model) + len(values)
        start = dice.position(before - 1)
        piece = range(start, start + dice.number(1, before - start))[: count - len(values)]
        values += [model[i] if i < len(model) else values[i - len(model)] for i in piece]
    return values


def palette(dice: Dice, alphabet: str) -> str:
    """Two or three letters of a large alphabet, or all of it."""
    match dice.weighted({"first": 3, "any": 2, "ends": 1, "all": 5}):
        case "first":
            return alphabet[: dice.between(2, 3)]
        case "any":
            return "".join(dice.random().sample(alphabet, dice.between(2, 3)))
        case "ends":
            return alphabet[0] + alphabet[-1]
    return alphabet


def letters(dice: Dice, count: int, alphabet: int) -> list[int]:
    """Any list, mostly over a few letters, or letters that pair up as brackets do."""
    match dice.weighted({"few": 4, "any": 3, "nested": 2 if alphabet > 1 else 0}):
        case "few":
            first = dice.position(max(0, alphabet - 2))
            return numbers(dice, count, first, min(alphabet - 1, first + dice.pick((1, 1, 2))))
        case "any":
            return numbers(dice, count, 0, alphabet - 1)
    return _nested(dice.for_items(count), count, alphabet)


def _nested(dice: Dice, count: int, alphabet: int) -> list[int]:
    half = alphabet // 2
    # An alphabet may be written "()[]", "([)]" or "([])".
    pairs = dice.pick(
        (
            *[[(2 * i, 2 * i + 1) for i in range(half)]] * 2,
            [(i, i + half) for i in range(half)],
            [(i, alphabet - 1 - i) for i in range(half)],
        )
    )[:4]
    values: list[int] = []
    pending: list[int] = []
    while len(values) < count:
        if pending and (len(pending) >= count - len(values) - 1 or dice.one_in(2)):
            values.append(pending.pop())
        else:
            opening, closing = dice.pick(pairs)
            values.append(opening)
            pending.append(closing)
    if dice.one_in(2):
        i, j = dice.position(count - 1), dice.position(count - 1)
        values[i], values[j] = values[j], values[i]
    return values


def grid(dice: Dice, rows: int, columns: int, low: int, high: int) -> list[list[int]]:
    """Level ground with bumps, stripes, speckle, or any list folded into rows."""
    if not (rows and columns):
        return [[] for _ in range(rows)]
    match dice.weighted({"bumps": 5, "speckle": 2, "stripes": 2, "folded": 4}):
        case "bumps":
            shape = shapes.bumps(dice, rows, columns, dice.between(1, 3))
        case "speckle":
            shape = shapes.speckle(dice, rows, columns)
        case "stripes":
            across, down = (numbers(dice, size, 0, dice.between(0, 3)) for size in (columns, rows))
            shape = shapes.flat(rows, columns) + across + [[level] for level in down]
            shape %= dice.pick((2, 7))
        case _:
            values = numbers(dice, rows * columns, low, high)
            return [values[row * columns : (row + 1) * columns] for row in range(rows)]
    shape -= shape.min()
    levels = range(int(shape.max()) + 1)
    base = value(dice, low, max(low, high - levels[-1]))
    palette = [min(high, base + level) for level in levels]
    if dice.one_in(4):
        palette = [value(dice, low, high) for _ in levels]
    return [[palette[level] for level in row] for row in shape.tolist()]


def marked(dice: Dice, grid: list[list[int]], marks: Sequence[int]) -> list[list[int]]:
    """The grid with exactly one cell of each mark. Its own values move up to make room."""
    for mark in sorted(marks):
        grid = [[cell + 1 if cell >= mark else cell for cell in row] for row in grid]
    columns, taken = len(grid[0]), set[int]()
    for mark in marks:
        place = dice.position(len(grid) - 1) * columns + dice.position(columns - 1)
        while place in taken:
            place = (place + 1) % (len(grid) * columns)
        taken.add(place)
        grid[place // columns][place % columns] = mark
    return grid


def spaced(dice: Dice, letters: str, *, loose: bool) -> str:
    """Some of the letters become spaces: single ones inside the line, unless it is `loose`."""
    dice = dice.for_items(len(letters))
    rarity, line = dice.pick((3, 2, 6, 50)), list(letters)
    for index in range(len(line)):
        is_inside = 0 < index < len(line) - 1 and line[index - 1] != " "
        if (loose or is_inside) and dice.one_in(rarity):
            line[index] = " "
    return "".join(line)
