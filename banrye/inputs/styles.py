"""Styles: how the values of one site go on.

A style is a function from a variant, which is any number that settles what the style leaves open,
to the formula for a value. A letter is a value too: its index in the alphabet. To add a style,
write it here, and give it a weight in planning/small.py or a shape in planning/shapes.py.
"""

from collections.abc import Callable

from .formulas import (
    COLUMN,
    COUNT,
    EARLIER,
    HIGH,
    INDEX,
    LOW,
    PREVIOUS,
    ROW,
    ROWS,
    SPAN,
    WIDTH,
    Term,
    digits,
    fixed_roll,
    least,
    most,
    ones,
    power,
    roll,
    unused_roll,
    where,
    wrapped_power,
)

Style = Callable[[int], Term]

PRIME = 2**31 - 1  # Steps of this length visit each place of a shorter ring once.
# The numbers of buckets through which GCC's hash tables grow.
BUCKETS = (541, 1_109, 2_357, 5_087, 10_273, 20_753, 42_043, 85_229)
# The variants of a style for the ends of edges. Any higher one also gives both ends in turn.
FIRST_END, SECOND_END, BOTH_ENDS = range(3)


def lowest(_: int) -> Term:
    return LOW


def highest(_: int) -> Term:
    return HIGH


def uniform(_: int) -> Term:
    return LOW + roll(SPAN)


def few(variant: int) -> Term:
    """Of a word, the first two or three letters."""
    return _near_zero(1 + variant % 2)


def tiny(_: int) -> Term:
    return _near_zero(4)


def small(variant: int) -> Term:
    return _near_zero(12 if variant % 2 else 100)


def ends(variant: int) -> Term:
    """The lowest and the highest, at random or in turn."""
    return where(INDEX % 2 if variant % 2 else roll(2), HIGH, LOW)


def edgy(variant: int) -> Term:
    """Of every magnitude, and often beside a bound or a round number."""
    base = 2 if variant % 3 else 10
    round_number = power(base, roll(digits(base, most(HIGH, LOW * -1)) + 1))
    kind = roll(8)
    size = where(kind < 4, roll(round_number), round_number)
    signed = size * where(kind % 2 * (LOW < 0), -1, 1)
    return where(kind < 6, signed, where(kind % 2, HIGH, LOW)) + roll(3) - 1


def equal(variant: int) -> Term:
    """One value for all, from the whole range or near its low end."""
    return LOW + fixed_roll(variant, SPAN if variant % 2 else least(SPAN, 10))


def repeated(_: int) -> Term:
    """It holds a size to its first value in every test case."""
    return PREVIOUS


def rising(_: int) -> Term:
    return LOW + _spread()


def falling(_: int) -> Term:
    return HIGH - _spread()


def constant(variant: int) -> Term:
    return _bounded(variant)


def evenly(variant: int) -> Term:
    """Steps of one length, the least or the most that fits. Two such sites give points in line."""
    return LOW + INDEX % COUNT * (most(1, SPAN // COUNT) if variant % 2 else 1)


def parabola(_: int) -> Term:
    """Beside even steps, it gives the corners of a convex polygon."""
    return LOW + (INDEX % COUNT) * (INDEX % COUNT)


def peak(variant: int) -> Term:
    """Distinct values that rise and then fall, or the reverse. A middle pivot is their worst."""
    place = INDEX % COUNT
    height = least(place * 2, (COUNT - place) * 2 - 1) * SPAN // COUNT
    return HIGH - height if variant % 4 == 3 else LOW + height


def median_killer(_: int) -> Term:
    """Musser's order, in which the median of the first, middle and last value is always low."""
    place, half = INDEX % COUNT, COUNT // 2
    early = where(place % 2, half + place - 1, place)
    return LOW + where(place < half, early, (place - half) * 2 + 1)


def doubling(_: int) -> Term:
    """The Thue-Morse word. Its halves collide in every polynomial hash modulo 2^64."""
    return LOW + ones(INDEX) % 2


def one_apart(variant: int) -> Term:
    """All are alike but the first, the last or the middle one."""
    place = (0, COUNT - 1, COUNT // 2)[variant % 3]
    is_odd = (INDEX % COUNT).equals(place)
    return LOW + (is_odd if variant // 3 % 2 else where(is_odd, 0, 1))


def colliding(variant: int) -> Term:
    """Multiples of a number of buckets, which a hash table of that size puts into one.

    Either there are just enough to keep it at that size, or their sums are what is hashed.
    """
    buckets: Term | int = 1
    for count in BUCKETS:
        has_room = (count * count if variant % 2 else count) < HIGH
        buckets = where((count < COUNT) * has_room, count, buckets)
    return (INDEX % most(1, least(HIGH // buckets, buckets)) + 1) * buckets


def aligned(_: int) -> Term:
    """Multiples of a large power of two, which collide where a hash takes the low bits."""
    step = power(2, most(1, digits(2, HIGH // COUNT)) - 1)
    return (INDEX % COUNT + 1) * step


def probed(_: int) -> Term:
    """Keys that fill the slots which a Python dict tries for the key 1, and then that key."""
    place, slots = INDEX % COUNT, power(2, least(50, most(2, digits(2, HIGH - 1)) - 1))
    slot = (wrapped_power(5, place + 1) - 1) // 4 % slots
    return where(place < COUNT // 3, slot + place.equals(0) * slots, 1)


def shuffled(_: int) -> Term:
    return LOW + unused_roll(SPAN)


def lower_half(_: int) -> Term:
    """With the next style, it keeps a pair apart and in order."""
    return LOW + unused_roll((SPAN + 1) // 2)


def upper_half(_: int) -> Term:
    return HIGH - unused_roll(most(1, SPAN // 2))


def above(variant: int) -> Term:
    """At least the value that was read just before, or more than it."""
    first = _bounded(EARLIER[0] + variant % 2)
    reach = HIGH - first if variant // 2 % 2 else least(HIGH - first, 5)
    return first + roll(reach + 1)


def echo(variant: int) -> Term:
    """The value of an earlier site, as when a number gives the length of a word."""
    return EARLIER[variant % len(EARLIER)]


def path(variant: int) -> Term:
    return _edge_end(variant, lambda vertex: vertex - 1)


def star(variant: int) -> Term:
    return _edge_end(variant, lambda _: 0)


def tree(variant: int) -> Term:
    return _edge_end(variant, lambda vertex: fixed_roll(vertex, vertex))


def descent(variant: int) -> Term:
    """A path that starts at the last vertex."""
    return HIGH - path(variant) + LOW


def binary(variant: int) -> Term:
    return _edge_end(variant, lambda vertex: (vertex - 1) // 2)


def broom(variant: int) -> Term:
    return _edge_end(variant, lambda vertex: least(vertex - 1, SPAN // 2))


def caterpillar(variant: int) -> Term:
    """A path with a leg at each vertex. Each leg comes before the path goes on."""
    return _edge_end(variant, lambda vertex: (vertex - 1) // 2 * 2)


def mirror(variant: int) -> Term:
    """A symmetric matrix with a diagonal of zeros. The upper half keeps the triangle inequality."""
    first = (_bounded(1), _bounded(0), LOW + SPAN // 2)[variant % 3]
    count = HIGH - first + 1 if variant % 3 == 2 else least(HIGH - first + 1, 10)
    cell = least(ROW, COLUMN) * PRIME + most(ROW, COLUMN)
    return where(ROW.equals(COLUMN), 0, first + fixed_roll(cell, count))


def snake(variant: int) -> Term:
    """A grid with one winding corridor: every other row is a wall with a gap at one end."""
    corridor, wall = (LOW, HIGH) if variant % 2 else (HIGH, LOW)
    gap = (ROW % 4).equals(1) * (WIDTH - 1)
    return where(COLUMN.equals(gap), corridor, where(ROW % 2, wall, corridor))


def marked(variant: int) -> Term:
    """A list or grid in which up to four values at one end occur once, like a start and a goal."""
    marks = least(1 + variant % 4, SPAN - 1)
    cells = COUNT * ROWS if variant // 4 % 2 else COUNT
    turn = most((INDEX * PRIME + fixed_roll(variant, cells)) % cells, INDEX // cells * marks)
    inset = where(turn < marks, turn, marks + roll(SPAN - marks))
    return HIGH - inset if variant // 8 % 4 else LOW + inset


def _bounded(value: Term | int) -> Term:
    return most(LOW, least(HIGH, value))


def _near_zero(reach: int) -> Term:
    middle = _bounded(0)
    first, last = most(LOW, middle - reach), least(HIGH, middle + reach)
    return first + roll(last - first + 1)


def _spread() -> Term:
    """The range is cut into a part for each item, so that the values differ if there is room."""
    return SPAN * (INDEX % COUNT) // COUNT + roll(most(1, SPAN // COUNT))


def _edge_end(variant: int, parent: Callable[[Term], Term | int]) -> Term:
    """First a spanning tree, and then each other pair once, with the lower end first.

    In turn t, each vertex v > t is joined to one more of the v vertices below it, starting from its
    parent. Turns t and n - 1 - t have n - 1 edges together, and so they share a lap.
    """
    edge = INDEX // 2 if variant >= BOTH_ENDS else INDEX
    last = most(1, SPAN - 1)
    lap = edge // last % SPAN
    # Extra edges start anywhere, but not in the last lap, which may be only half of one.
    shift = fixed_roll(lap * -1, last) * (least(lap, SPAN // 2 - lap) > 0)
    place = (edge + shift) % last + 1
    is_early = lap < place
    vertex = where(is_early, place, SPAN - place)
    if variant == SECOND_END:
        return LOW + vertex
    other = (where(is_early, lap, last - lap) * PRIME + parent(vertex)) % vertex
    return LOW + (other if variant == FIRST_END else where(INDEX % 2, vertex, other))


OF_EDGES = (path, descent, star, binary, broom, caterpillar)  # Those that give a shape of tree.
