"""Tells the rules of a list that the samples may keep by chance, which a step may then break."""

import math
from collections.abc import Sequence

from ..inputs.facts.fact import Condition, Examples
from ..inputs.facts.lists import Distinct, Sorted
from .bounds import Cell, ceilings, is_near
from .leeway import Leeway

UNLIKELY = 0.1  # Values that are distinct against such odds were made so.


def kept_in_lists(leeway: Leeway, facts: Sequence[Condition], lists: Examples) -> list[Condition]:
    # A list that rises strictly is nearly always meant to, unless it need not be sorted at all.
    may_repeat = Distinct() in facts and Sorted() not in facts and not _are_sets(lists)
    if may_repeat and leeway.breaks(f"repeats a value in {leeway.name}"):
        return [fact for fact in facts if fact != Distinct()]
    return kept_in_rows(leeway, facts)


def kept_in_rows(leeway: Leeway, facts: Sequence[Condition]) -> list[Condition]:
    """Where no two points or edges are the same, the statement mostly says so."""
    return [fact for fact in facts if not (fact == Sorted() and leeway.unsorts())]


def _are_sets(lists: Examples) -> bool:
    """Whether the values are picked from 1..N, or are too crowded to be distinct by chance."""
    cells = [Cell(str(item), scope) for items, scope in lists for item in items]
    is_signed = any(cell.token.startswith("-") for cell in cells)
    if not is_signed and any(is_near(cells, bound) for bound in ceilings(cells)):
        return True
    spans = [(len(items), max(items) - min(items) + 1) for items, _ in lists if items]
    chance = math.prod(1 - taken / span for count, span in spans for taken in range(count))
    return chance < UNLIKELY
