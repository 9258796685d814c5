"""The rules that samples suggest, which stand in for what was not understood or is left unsaid."""

from collections.abc import Iterator, Sequence

from ....inputs.expressions import apply
from ..formulas.terms import count_of, gap, is_a
from ..languages import either
from ..layouts.layout import Axis
from .constraints import Constraint
from .kinds import Rule
from .places import Place, Places

LEAST_SEEN = 4  # Fewer values are distinct, or in order, by mere chance.
REPEATS, ORDER, CONNECTION = map(either, ("OF_REPEATS", "OF_ORDER", "OF_CONNECTION"))


def stand_ins(lines: Sequence[Constraint], places: Places, kept: Sequence[Rule]) -> Iterator[Rule]:
    """Candidates for each loop that a line may speak of. The samples then rule most of them out."""
    stated = [rule.test for rule in kept]
    has_shape = any(is_a(x, "graph") and {"tree", "connected"} & {*x.operands} for x in stated)
    for line in (line for line in lines if REPEATS.search(line.text)):
        yield from (rule for rule in _within_one_line(line, places) if rule.test not in stated)
    for axis in places.axes.values():
        columns = [p for p in places.all if p.axes[-1:] == (axis,) and not p.variant]
        has_order = not any(place.slot.is_free for place in columns)  # A tree's nodes have none.
        columns = [place for place in columns if not place.slot.is_free]
        if axis.last is None or not columns or len(columns[0].tokens) < LEAST_SEEN:
            continue
        if any(axis in place.axes[:-1] for place in places.all) or columns[-1].slot.letters:
            continue  # Its rounds are test cases, or the rows of a grid.
        words = " ".join(line.text for line in lines if _may_be_about(line, columns, places))
        rules = [x for x in _along(axis, columns, places, words) if has_order or not _rises(x)]
        is_connected = CONNECTION.search(words) or _has_the_edges_of_a_tree(axis, places)
        if columns[1:] and is_connected and not has_shape:
            rules.append(Rule(apply("graph", "connected"), guess="the graph is connected"))
        yield from (rule for rule in rules if rule.test not in stated)


def _within_one_line(line: Constraint, places: Places) -> Iterator[Rule]:
    """The letters of a word that the line names, or the single values that it names."""
    named = list(dict.fromkeys(p for name in line.names for p in places.named(name)))
    for place in named:
        if not place.looks_numeric and sum(len(token) - 1 for token in place.tokens) >= LEAST_SEEN:
            name = place.slot.label or place.slot.name.name
            yield Rule(apply("distinct", place.ref), guess=f"no letter repeats in {name}")
    singles = [p for p in named if not p.axes and p.slot.name in line.names and p.slot.name.indices]
    if len(singles) > 1:
        refs = tuple(place.ref for place in singles)
        yield Rule(apply("distinct", refs), guess=f"the values of {refs[0].name} are distinct")


def _rises(rule: Rule) -> bool:
    return is_a(rule.test, "rising")


def _may_be_about(line: Constraint, columns: Sequence[Place], places: Places) -> bool:
    named = [p for name in line.names for p in places.named(name) if p.axes]
    if named or line.clause is None:
        return not named or any(place in columns for place in named)
    earlier = [p for p in places.all if p.axes and p.slot.clause <= line.clause]
    return bool(earlier) and earlier[-1] in columns


def _has_the_edges_of_a_tree(axis: Axis, places: Places) -> bool:
    count = count_of(axis.first, axis.last)
    return any(gap(size.slot.name, count) == 1 for size in places.sizes)


def _along(axis: Axis, columns: Sequence[Place], places: Places, words: str) -> Iterator[Rule]:
    one, *others = columns
    name, values = one.slot.label or one.slot.name.name, places.each(one.ref, axis)
    if ORDER.search(words):
        yield Rule(apply("rising", values), guess=f"the values of {name} are in order")
    if REPEATS.search(words) and not others:
        yield Rule(apply("distinct", values), guess=f"the values of {name} are distinct")
    elif REPEATS.search(words):
        other = others[0].slot.label or others[0].slot.name.name
        pairs = places.each((one.ref, others[0].ref), axis)
        yield Rule(apply("distinct", pairs), guess=f"no two lines have the same {name} and {other}")
