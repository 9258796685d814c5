"""Passes that make values plainer and lower."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice, pairwise

from ..inputs.edits import values as edits
from ..inputs.fields import Kind, Place, Rows, field_at, fields_in, value_at, with_values
from ..inputs.numbers import simplest
from .order import SLIGHT, is_slight
from .reduction import Reduction

Group = Sequence[Place]

FEW_NUMBERS = 12  # Of so few, every pair is lowered together.
MAX_GAPS = 10
SMALL_VALUES = 3  # These are each tried, since failures among them follow no order.
PLAIN_LETTERS = tuple(map(ord, "01AaBb"))


def flatten(reduction: Reduction, patience: int) -> None:
    """Set values to the commonest one, or to the least."""

    def flatten_group(rows: Rows, group: Group) -> bool:
        tally = Counter(value_at(rows, place) for place in group)
        for target in dict.fromkeys([tally.most_common(1)[0][0], min(tally, key=abs)]):
            odd = [place for place in group if value_at(rows, place) != target]
            if reduction.sweep(len(odd), partial(_filled, rows, odd, target), patience):
                return True
        return False

    _each_group(reduction, patience, flatten_group)


def lower_together(reduction: Reduction, patience: int) -> None:
    """Rank, shift or divide a group's numbers, or replace every copy of one value."""

    def lower_group(rows: Rows, group: Group) -> bool:
        if field_at(rows, group[0]).kind is Kind.LETTERS:
            return reduction.attempt_any(_other_letters(rows, group, patience))
        old = [value_at(rows, place) for place in group]

        def attempt(new: Sequence[int]) -> bool:
            return reduction.attempt(with_values(rows, dict(zip(group, new, strict=True))))

        nearest = simplest(min(old), max(old))
        return (
            any(map(attempt, edits.rescaled(old)))
            or _lower(nearest, 0, lambda new: attempt([v - nearest + new for v in old]))
            or any(
                _lower_all(reduction, rows, places)
                for places in _copies(rows, group)[: reduction.allowance(patience)]
                if len(places) > 1
            )
        )

    _each_group(reduction, patience, lower_group)


def close_gaps(reduction: Reduction, patience: int) -> None:
    """Move all the numbers past some gap down together, as coordinates often must."""

    def close(rows: Rows, group: Group) -> bool:
        old = {place: value_at(rows, place) for place in group}

        def attempt(below: int, above: int, gap: int) -> bool:
            moved = {place: v - above + below + gap for place, v in old.items() if v >= above}
            return reduction.attempt(with_values(rows, moved))

        gaps = islice(pairwise(sorted(set(old.values()))), MAX_GAPS)
        is_numbers = field_at(rows, group[0]).kind is Kind.NUMBERS
        return is_numbers and any(_lower(b - a, 0, partial(attempt, a, b)) for a, b in gaps)

    _each_group(reduction, patience, close)


def lower_each(reduction: Reduction, patience: int) -> None:
    index = misses = 0
    places = _lowerable(reduction.rows)
    while index < len(places) and misses <= reduction.allowance(patience):
        place = places[index]
        if _lower_all(reduction, reduction.rows, [place]):
            places, misses = [later for later in _lowerable(reduction.rows) if later > place], 0
            index = 0
        else:
            index, misses = index + 1, misses + 1


def lower_pairs(reduction: Reduction, patience: int) -> None:
    """Lower two numbers by the same amount, or lower one and raise the other."""
    rows, numbers = reduction.rows, _plain_numbers(reduction)

    def attempt(one: Place, other: Place, sign: int, new: int) -> bool:
        moved = value_at(rows, other) + sign * (new - value_at(rows, one))
        return reduction.attempt(with_values(rows, {one: new, other: moved}))

    if len(numbers) > FEW_NUMBERS:
        return
    for one, other in combinations(numbers, 2):
        value, goal = value_at(rows, one), _goal(rows, one)
        if any(_lower(value, goal, partial(attempt, one, other, sign)) for sign in (1, -1)):
            return


def scale_down(reduction: Reduction, patience: int) -> None:
    """Lower a few long numbers in proportion, as where one must be the sum of the others."""
    rows = reduction.rows
    values = {place: value_at(rows, place) for place in _plain_numbers(reduction)}
    long = {place: value for place, value in values.items() if abs(value) > SLIGHT}
    top = max(map(abs, long.values()), default=0)

    def attempt(new: int) -> bool:
        return reduction.attempt(with_values(rows, {p: v * new // top for p, v in long.items()}))

    if 2 < len(long) <= FEW_NUMBERS:
        _lower(top, 0, attempt)


def replace_words(reduction: Reduction, patience: int) -> None:
    while reduction.attempt_any(
        islice(edits.other_words(reduction.rows), reduction.allowance(patience))
    ):
        pass


def reorder(reduction: Reduction, patience: int) -> None:
    while reduction.attempt_any(
        islice(edits.reordered(reduction.rows), reduction.allowance(patience))
    ):
        pass


def _plain_numbers(reduction: Reduction) -> list[Place]:
    """Those that are no sizes."""
    sizes = reduction.sizes()
    return [
        (row, column, index)
        for row, column, field in fields_in(reduction.rows)
        if field.kind is Kind.NUMBERS
        for index in range(len(field.values))
        if (row, column, index) not in sizes
    ]


def _each_group(reduction: Reduction, patience: int, edit: Callable[[Rows, Group], bool]) -> None:
    """Stay with a group for a while, if editing it helps."""
    index = wins = 0
    groups = edits.groups(reduction.rows, set(reduction.sizes()))
    while index < len(groups) and max(index, wins) <= reduction.allowance(patience):
        before = reduction.best.text
        if edit(reduction.rows, groups[index]):
            groups, wins = edits.groups(reduction.rows, set(reduction.sizes())), wins + 1
        if is_slight(before, reduction.best.text):
            index += 1


def _filled(rows: Rows, odd: Group, target: int, kept: Sequence[int]) -> Rows:
    changes = dict.fromkeys(odd, target)
    for index in kept:
        del changes[odd[index]]
    return with_values(rows, changes)


def _copies(rows: Rows, group: Group) -> list[list[Place]]:
    """The places of each value, the commonest first."""
    copies = defaultdict(list)
    for place in group:
        copies[value_at(rows, place)].append(place)
    return sorted(copies.values(), key=len, reverse=True)


def _other_letters(rows: Rows, group: Group, patience: int) -> Iterator[Rows]:
    """Every copy of a letter as a lower letter, or swapped with it."""
    copies = {value_at(rows, places[0]): places for places in _copies(rows, group)}
    for letter, places in islice(copies.items(), patience):
        for lower in _lower_letters(rows, places[0], sorted(copies)[:SMALL_VALUES]):
            changes = dict.fromkeys(places, lower)
            yield with_values(rows, changes)
            yield with_values(rows, changes | dict.fromkeys(copies.get(lower, ()), letter))


def _lower_letters(rows: Rows, place: Place, others: Sequence[int]) -> list[int]:
    low, letter = field_at(rows, place).low, value_at(rows, place)
    plain = PLAIN_LETTERS if low is None else (low, low + 1)
    return sorted(other for other in {*others, *plain} if other < letter)


def _lowerable(rows: Rows) -> list[Place]:
    return [
        (row, column, index)
        for row, column, field in fields_in(rows)
        if field.kind is not Kind.CHOICE
        for index, value in enumerate(field.values)
        if value != simplest(field.low, field.high)
    ]


def _goal(rows: Rows, place: Place) -> int:
    field = field_at(rows, place)
    return simplest(field.low, field.high)


def _lower_all(reduction: Reduction, rows: Rows, places: Group) -> bool:
    """Lower some equal values as one."""

    def attempt(new: int) -> bool:
        return reduction.attempt(with_values(rows, dict.fromkeys(places, new)))

    field = field_at(rows, places[0])
    if field.kind is Kind.LETTERS:
        return any(map(attempt, _lower_letters(rows, places[0], [min(field.values)])))
    return _lower(value_at(rows, places[0]), _goal(rows, places[0]), attempt)


def _lower(value: int, goal: int, attempt: Callable[[int], bool]) -> bool:
    """Bring a number as near to the goal as `attempt` allows. Says whether it moved."""
    distance, sign = abs(value - goal), 1 if value > goal else -1

    def at(new_distance: int) -> bool:
        return attempt(goal + sign * new_distance)

    if any(map(at, range(min(distance, SMALL_VALUES)))):
        return True
    # Keeping the last digits or the parity helps where a failure depends on them.
    digits = (distance % 1000, distance % 100, distance % 10)
    steps = [*digits, distance // 10, distance // 2, distance - 2, distance - 1]
    best = next((new for new in steps if SMALL_VALUES <= new < distance and at(new)), None)
    if best is None:
        return False
    # Where only every second value may fail, as past the precision of a float, the parity is kept.
    stride = 1
    if best == distance - 2:
        best, stride = (best - 1, 1) if at(best - 1) else (best, 2)
    floor = SMALL_VALUES - 1
    while best - floor > stride:
        # A long number first loses half its digits, or each digit would take three tries.
        is_far = best.bit_length() - floor.bit_length() > 2
        middle = (
            1 << (best.bit_length() + floor.bit_length()) // 2 if is_far else (floor + best) // 2
        )
        middle += (best - middle) % stride
        floor, best = (floor, middle) if at(middle) else (middle, best)
    return True
