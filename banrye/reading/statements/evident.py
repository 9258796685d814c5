"""The rules that samples suggest, which stand in for the lines that were not understood."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ...inputs.expressions import apply
from .constraints import Constraint
from .kinds import Rule
from .layout import Axis
from .places import Place, Places

LEAST_SEEN = 6  # Fewer values are distinct, or in order, by mere chance.


def stand_ins(lines: Sequence[Constraint], places: Places, kept: Sequence[Rule]) -> Iterator[Rule]:
    """Candidates for the values that the lines speak of. The samples then rule most of them out."""
    named = {place for line in lines for name in line.names for place in places.named(name)}
    if any(not any(map(places.named, line.names)) for line in lines):
        named = set(places.all)
    stated = {rule.test for rule in kept}
    for axis in places.axes.values():
        columns = [place for place in places.all if place.axes[-1:] == (axis,)]
        columns = [place for place in columns if len(place.tokens) >= LEAST_SEEN]
        if axis.last is not None and named.intersection(columns):
            for rule in _along(axis, columns, places):
                yield from [rule] if rule.test not in stated else []


def _along(axis: Axis, columns: Sequence[Place], places: Places) -> Iterator[Rule]:
    numbers = [place for place in columns if place.looks_numeric and not place.variant]
    for place in numbers if len(numbers) == 1 else ():
        values, name = places.each(place.ref, axis), place.slot.name.name
        yield Rule(apply("distinct", values), guess=f"the values of {name} are distinct")
        yield Rule(apply("rising", values), guess=f"the values of {name} are in order")
    for one, other in combinations(numbers[:2], 2):
        first, second = one.slot.name.name, other.slot.name.name
        pairs = places.each((one.ref, other.ref), axis)
        yield Rule(apply("!=", one.ref, other.ref), guess=f"{first} and {second} differ")
        yield Rule(apply("<=", one.ref, other.ref), guess=f"{first} is at most {second}")
        yield Rule(apply("distinct", pairs), guess=f"no two lines have one {first} and {second}")
        yield Rule(apply("graph", "connected"), guess=f"the edges {first} {second} are connected")
