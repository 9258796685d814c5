"""Finds the likeliest layout that fits some examples.

A few short examples fit many layouts: `3 2` above two lines of two numbers may be a graph, a grid,
or three lines that have nothing to do with each other. So each choice has a cost, which is higher
the rarer it is in statements and the likelier it is to fit by chance. The cheapest layout wins.
"""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from ..inputs.numbers import REAL, number
from ..inputs.plain import Lines
from .layout import ONE, Block, Layout, Piece, Position, Size, Values, piece_at

MAX_BLOCKS = 9  # The search grows with each further block, and few formats have more.
MAX_TRIES = 400  # Layouts to extend, which take under a second.
MAX_LINE_TYPES = 10  # With more first tokens than this, they are data and not types.
FEW = 3  # So small a number equals a width by chance.

# Each block costs 1, and these come on top.
REPEAT_COSTS = {"once": 0, "counted": 1.15, "ended": 3, "open": 7}
# By factor and offset: N, N - 1, 2N and so on.
FORM_COSTS = {(1, 0): 0, (1, -1): 0.7, (2, 0): 1.5, (1, 1): 1.6, (2, -1): 2.5, (3, 0): 2.5}
WIDTH_COSTS = {"counted": 1.2, "typed": 1.8, "free": 6}
REUSE_COST = 0.15  # Of two equal numbers, the one that has no other job is likelier the size.
CHANCE_COST = 0.6
FIXED_COUNT_COST = 1.9
MIXED_COLUMN_COST = 3
IDLE_COST = 0.5  # A number that has the first line to itself seldom counts nothing.


class _Place(NamedTuple):
    """How far a layout has got in the first record of one example."""

    lines: Lines
    at: int
    values: Values


def infer(examples: Sequence[Lines]) -> Layout | None:
    examples = sorted(examples, key=len, reverse=True)  # Long ones refute a guess soonest.
    order = count()  # Of equal costs, the earlier wins.
    queue = [
        (REPEAT_COSTS[repeat], next(order), Layout((), repeat), _starts(examples, repeat))
        for repeat in _repeats(examples)
    ]
    best, least = None, float("inf")
    for _ in range(MAX_TRIES):
        if not queue or queue[0][0] >= least:
            break
        cost, _, layout, places = heapq.heappop(queue)
        for block, further in _next_blocks(len(layout.blocks), places):
            longer = Layout((*layout.blocks, block), layout.repeat)
            total = cost + _block_cost(block, layout.blocks, places, further)
            if total >= least:
                continue
            if (extra := _cost_of_fit(longer, examples)) is not None and total + extra < least:
                best, least = longer, total + extra
            if len(longer.blocks) < MAX_BLOCKS:
                heapq.heappush(queue, (total, next(order), longer, further))
    return best


def _repeats(examples: Sequence[Lines]) -> Iterator[str]:
    yield "once"
    if all(len(lines[0]) == 1 and lines[0][0].isdigit() for lines in examples):
        yield "counted"
    last = examples[0][-1]
    if len(examples) == 1:
        if len(examples[0]) > 2 and set(last) <= {"0", "-1"}:
            yield "ended"
        return  # A single input would fit an open layout, whatever it is.
    if all(lines[-1] == last for lines in examples):
        yield "ended"
    yield "open"


def _starts(examples: Sequence[Lines], repeat: str) -> list[_Place]:
    return [_Place(lines, 1 if repeat == "counted" else 0, {}) for lines in examples]


def _next_blocks(index: int, places: list[_Place]) -> Iterator[tuple[Block, list[_Place]]]:
    """The ways to describe one more block of every example, each with where it leaves off."""
    sizes = [
        Size(variable, offset, factor)
        for factor, offset in FORM_COSTS
        for variable in places[0].values
    ]
    for height in [*sizes, ONE, *_fixed_counts(places)]:
        shown = next((place for place in places if height.of(place.values) > 0), None)
        if not shown or shown.at >= len(shown.lines):
            continue
        length = len(shown.lines[shown.at])
        widths = [size for size in sizes if size.of(shown.values) == length]
        blocks = [Block(height, width) for width in (*widths, Size(None, length))]
        blocks += [Block(height, "counted", lead) for lead in (0, 1)]
        blocks.append(Block(height, "free" if height == ONE else "typed"))
        for block in blocks:
            pieces = takewhile(bool, (piece_at(index, block, *place) for place in places))
            further = [
                _Place(place.lines, place.at + len(piece.lines), piece.values)
                for place, piece in zip(places, pieces, strict=False)
                if piece
            ]
            if len(further) == len(places):
                yield block, further


def _fixed_counts(places: list[_Place]) -> Iterator[Size]:
    """All the lines that are left, as on a board of nine by nine."""
    lines, at, _ = places[0]
    left = len(lines) - at
    if left >= FEW and all(len(place.lines) - place.at == left for place in places):
        is_square = left in (len(lines[at]), len("".join(lines[at])))
        if is_square or (len(places) > 1 and left > FEW):
            yield Size(None, left)


def _block_cost(
    block: Block, earlier: Sequence[Block], places: list[_Place], further: list[_Place]
) -> float:
    used = {size for other in earlier for size in other.sizes}
    cost = 1.0
    if block.count.variable:
        cost += _size_cost(block.count, 2 * len(earlier), used, places)
    elif block.count != ONE:
        cost += FIXED_COUNT_COST
    if block.width == "counted":
        pairs = zip(places, further, strict=True)
        lists = [x for old, new in pairs for x in old.lines[old.at : new.at] if len(x) > 2]
        if len(lists) > FEW:  # So many lines do not start with their length by chance.
            return cost - CHANCE_COST / 2
    if isinstance(block.width, str):
        return cost + WIDTH_COSTS[block.width] + block.lead
    if not block.width.variable:
        return cost + min(2, 0.1 * block.width.offset + 0.2 * max(0, block.width.offset - FEW))
    widths = {block.width.of(x.values) for x in places if block.count.of(x.values)}
    # A single width is easily matched by chance, if it is small or takes a formula such as N - 1.
    is_formula = block.width != Size(block.width.variable)
    if block.count != ONE and len(widths) == 1 and (max(widths) <= FEW or is_formula):
        cost += CHANCE_COST
    if block.count.variable:
        used.add(block.count.variable)
    return cost + _size_cost(block.width, 2 * len(earlier) + 1, used, places)


def _size_cost(size: Size, rank: int, used: set[Position], places: list[_Place]) -> float:
    """`rank` is the number of counts and widths before it."""
    # Where N - 1 and then Q lines fit, so do N and then Q - 1. A tree comes before its queries.
    cost = FORM_COSTS[size.factor, size.offset] * (1 + rank / 100)
    if size.variable in used:
        cost += REUSE_COST
    if all(size.of(place.values) <= 1 for place in places):
        cost += CHANCE_COST
    return cost


def _cost_of_fit(layout: Layout, examples: Sequence[Lines]) -> float | None:
    """None if it does not fit. A column of both numbers and words is likelier two things."""
    pieces: list[Piece] = []
    for lines in examples:
        if not (own := layout.split(lines)):
            return None
        pieces += own
    is_alone = layout.repeat == "once" and layout.blocks[0] == Block(ONE, ONE)
    cost = IDLE_COST if is_alone and (0, 0) not in layout.sizes else 0.0
    for index, block in enumerate(layout.blocks):
        lines = [line for piece in pieces if piece.index == index for line in piece.lines if line]
        if block.width == "typed" and not _have_types(lines):
            return None
        if len({line[0].isdigit() or bool(REAL.fullmatch(line[0])) for line in lines}) > 1:
            cost += MIXED_COLUMN_COST
    return cost


def _have_types(lines: Lines) -> bool:
    """Whether the first token decides the width, and is no count of what follows."""
    types = {(line[0], len(line)) for line in lines}
    if not len(types) == len(dict(types)) <= MAX_LINE_TYPES or len(set(dict(types).values())) < 2:
        return False
    if len(types) == len(lines) > FEW:  # Of so many lines, some would share a type.
        return False
    extras = {width - (number(word) or 0) for word, width in types}
    return len(extras) > 1 or len(types) < FEW or max(extras) <= 1
