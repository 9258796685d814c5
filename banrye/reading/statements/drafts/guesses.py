"""The bounds that stand in where a statement gives none."""

from collections.abc import Callable

from ....inputs.expressions import Variable
from ....inputs.facts.lists import Within
from ....inputs.numbers import number
from ...bounds import NEAR, number_limits, seen, size_limits
from ..rules.places import Place
from .scope import Scope

LEAST_INDICES = 6  # A lone list with fewer items stays within its length by chance.
SIZE_NAMES = set("NMHWVnmhw")  # These count something, even where no list is that long.
UNSEEN = ("1",)  # What a guess starts from where no sample has such a token.


def guessed_range(place: Place, scope: Scope) -> Within:
    """A number that stays within an earlier size, and comes near it, is taken for an index."""
    values = [number(token) or 0 for token in place.tokens or UNSEEN]
    shown = seen(values) if place.tokens else ""
    if place in scope.places.sizes:
        return Within(*size_limits(values), shown)
    low, high = number_limits(values, alone=not place.axes)
    for size, pairs in _beside_earlier_numbers(place, scope, lambda token: number(token) or 0):
        is_telling = len(pairs) >= LEAST_INDICES or not place.axes or len(scope.places.all) > 2
        is_within = is_telling and low >= 0 and all(value <= bound for value, bound in pairs)
        if is_within and any(NEAR * value > bound for value, bound in pairs):
            return Within(low, size, shown)
    return Within(low, high, shown)


def guessed_length(place: Place, scope: Scope) -> Within:
    lengths = [len(token) for token in place.tokens or UNSEEN]
    shown = seen(lengths) if place.tokens else ""
    for size, pairs in _beside_earlier_numbers(place, scope, len):
        if all(length == bound for length, bound in pairs):
            return Within(size, size, shown)
    if len(set(lengths)) == 1 and len(lengths) > 2:
        return Within(lengths[0], lengths[0], shown)
    return Within(*size_limits(lengths), shown)


def _beside_earlier_numbers(
    place: Place, scope: Scope, measure: Callable[[str], int]
) -> list[tuple[Variable, list[tuple[int, int]]]]:
    """The first numbers of its test case, each with its values beside those of the place."""
    found = []
    for other in scope.places.all[: place.order]:
        name = scope.variable_of(other)
        is_size = other in scope.places.sizes or other.slot.name.name in SIZE_NAMES
        is_outer = other.axes != place.axes or not other.axes
        if name and is_size and is_outer and not _counts_tests(other, scope):
            bounds = [number(before.get(other.slot, "")) for _, before in place.sightings]
            pairs = list(zip(map(measure, place.tokens), filter(None, bounds), strict=False))
            found += [(Variable(name), pairs)] if pairs and len(pairs) == len(bounds) else []
    return found


def _counts_tests(place: Place, scope: Scope) -> bool:
    """Whether it is alone on the first line, and all the rest is in a loop within a loop."""
    rest = scope.places.all[1:]
    is_nested = any(len(other.axes) > 1 for other in rest)
    return place.order == 0 and is_nested and all(x.axes for x in rest) and len(rest[0].axes) == 1
