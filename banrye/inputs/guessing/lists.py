"""Guesses how to read a list of tokens on one line, and which rules it keeps."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from .bounds import Cell, Scope, spoken
from .script import Call
from .tokens import are_integers, listed_range, token_call

LEAST_STEPS = 2  # From one item to the next, in all samples. One step is sorted half of the time.


class Run(NamedTuple):
    """The tokens of one list in one sample."""

    tokens: Sequence[str]
    scope: Scope


def cells_of(runs: Sequence[Run]) -> list[Cell]:
    return [Cell(token, run.scope) for run in runs for token in run.tokens]


def list_call(name: str, count: str, runs: Sequence[Run]) -> Call:
    cells = cells_of(runs)
    if not are_integers(cells):
        item = token_call(name, cells)
        return item._replace(code=f"[{item.code} for _ in range({count})]")
    lists = [list(map(int, run.tokens)) for run in runs]
    if (first := permuted_from(lists)) is not None:
        start = "" if first == 1 else f", first={first}"
        return Call(f'r.permutation("{name}", {count}{start})', f"{name} is a permutation")
    if count.endswith(" - 1") and _are_parents(lists):
        code = f'r.parents("{name}", {count.removesuffix(" - 1")})'
        return Call(code, f"{name} has the parents in a tree")
    bounds, rules = listed_range(cells), order_rules(lists)
    code = f'r.integers("{name}", {count}, {bounds.code}{keywords(rules)})'
    values = " ".join([spoken(count), *rules, "values"])
    return Call(code, f"{name} has {values} in {bounds.words}", bounds.seen)


def order_rules(lists: Sequence[Sequence[Any]]) -> list[str]:
    """Those of "sorted" and "distinct" that every list keeps."""
    steps = [pair for items in lists for pair in pairwise(items)]
    rules = []
    if all(a <= b for a, b in steps) and sum(a < b for a, b in steps) >= LEAST_STEPS:
        rules.append("sorted")
    if all(len(set(items)) == len(items) for items in lists) and len(steps) >= LEAST_STEPS:
        rules.append("distinct")
    return rules


def keywords(rules: Sequence[str]) -> str:
    return "".join(f", {rule}=True" for rule in rules)


def permuted_from(lists: Sequence[Sequence[int]]) -> int | None:
    """The lowest value, if every list is a permutation."""
    if max(map(len, lists)) <= 1:
        return None
    for first in 1, 0:
        if all(sorted(items) == list(range(first, first + len(items))) for items in lists):
            return first
    return None


def _are_parents(lists: Sequence[Sequence[int]]) -> bool:
    pairs = [pair for items in lists for pair in enumerate(items, 2)]
    return len(pairs) > LEAST_STEPS and all(1 <= parent < child for child, parent in pairs)
