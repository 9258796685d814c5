"""Removes vertices in batches, with their edges or into their neighbours, and renumbers."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice, product

from attrs import frozen

from ...problem.forest import Forest
from ...problem.reader import number
from .counts import block_starts, headers
from .lines import Lines, join, picked, with_token
from .reduction import Reduction
from .references import index_columns, mapped, renumbering

MAX_VERTICES = 2_000_000


@frozen
class _Graph:
    """A guess: lines[row][column] counts vertices, and `edges` is their list of edges."""

    lines: Lines
    row: int
    column: int
    edges: range
    edge_count: tuple[int, int] | None  # A tree has none.
    first: int
    contract: bool
    others: str  # Which other numbers name vertices: "none", "columns" or "all".

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        return [(int(self.lines[i][0]), int(self.lines[i][1])) for i in self.edges]

    def text(self, kept: list[int]) -> str:
        lines, count = self.lines, int(self.lines[self.row][self.column])
        alive, forest = {index + self.first for index in kept}, Forest()
        for pair in self.pairs if self.contract else ():
            u, v = map(forest.root, pair)
            if u not in alive or v not in alive:
                forest.join(*((v, u) if u in alive else (u, v)))
        rank = renumbering(kept, self.first)
        edges: dict[object, list[str]] = {}
        for index, (u, v) in zip(self.edges, self.pairs, strict=True):
            a, b = forest.root(u), forest.root(v)
            if a in alive and b in alive and (a != b or u == v):
                key = frozenset((a, b)) if self.contract else index
                edges.setdefault(key, [str(rank(a)), str(rank(b)), *lines[index][2:]])
        rest = [i for i in range(self.row, len(lines)) if i not in self.edges]
        lists = [i for i in rest[1:] if len(lines[i]) == count and i < self.edges.start]
        if self.others != "none":
            places = chain(*index_columns(lines, [i for i in rest if i not in lists], count))
            named = [
                (i, j)
                for i, j in places
                if self.others == "all" or (i > self.row and len(lines[i]) > 1)
            ]
            lines = mapped(lines, named, lambda old: rank(forest.root(old)))
        lines = with_token(lines, self.row, self.column, len(kept))
        if self.edge_count:
            lines = with_token(lines, *self.edge_count, len(edges))
        for index in lists:
            lines[index] = picked(lines[index], kept)
        between = lines[self.row + 1 : self.edges.start]
        if len(between) == count and not lists:  # A line for each vertex.
            between = picked(between, kept)
        return join([*lines[: self.row + 1], *between, *edges.values(), *lines[self.edges.stop :]])


def drop_vertices(reduction: Reduction) -> None:
    for lines, row, column, count in headers(reduction):
        if not 2 <= count <= MAX_VERTICES or row > 3:
            continue
        guesses = _guesses(lines, row, column, count)
        for graph in islice((g for g in guesses if reduction.plausible(count, g.text)), 4):
            used = sorted({vertex - graph.first for pair in graph.pairs for vertex in pair})
            if reduction.attempt(graph.text(used)) or reduction.sweep(count, graph.text):
                break


def _guesses(lines: Lines, row: int, column: int, count: int) -> Iterator[_Graph]:
    found = []
    for start in block_starts(lines, row):
        lengths: dict[tuple[int, int] | None, int] = {None: count - 1}
        for i in {row, row + 1, start - 1} - {start}:
            lengths |= {(i, j): number(token) or 0 for j, token in enumerate(lines[i][:5])}
        for place, length in lengths.items():
            block = lines[start : start + max(0, length)]
            if place == (row, column) or not 0 < length == len(block):
                continue
            if len(block[0]) in (2, 3, 4) and all(len(line) == len(block[0]) for line in block):
                ends = {number(token) for line in block for token in line[:2]}
                first = int(0 not in ends)
                if all(end in range(first, first + count) for end in ends if end is not None):
                    found += [(range(start, start + length), place, first)] * (None not in ends)
    for (edges, place, first), others, contract in product(
        found[:3], ("all", "none", "columns"), (False, True)
    ):
        if contract or place:
            yield _Graph(lines, row, column, edges, place, first, contract, others)
