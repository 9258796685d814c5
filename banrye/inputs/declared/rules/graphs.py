"""Graphs as lines of edges, and trees as lists of parents."""

from collections.abc import Sequence

from attrs import frozen

from banrye.strategies import graphs as recipes

from ....errors import InputError
from ...forest import Forest, has_directed_cycle
from ..supply import Numbers, Page, Policy, Tokens
from .checks import indexed, need_room
from .weights import read_weights, weighted

Edge = tuple[int, ...]  # Two vertices, and any weights.


@frozen(kw_only=True)
class Graph:
    name: str
    vertices: int
    edges: int
    first: int
    simple: bool
    connected: bool
    directed: bool
    acyclic: bool
    loops: bool  # Whether they are allowed, where the graph is not simple.
    ascending: bool
    weights: Sequence[Numbers]

    def read(self, tokens: Tokens) -> list[Edge]:
        name, vertices = self.name, self.vertices
        seen: set[Edge] = set()
        ends = Numbers(name, self.first, self.first + vertices - 1)
        edges = [self._read_edge(tokens, ends, f"{name}[{i + 1}]", seen) for i in range(self.edges)]
        tokens.end_line()
        if self.connected and (parts := vertices - len(Forest(edges))) > 1:
            got = f"got {parts} separate parts"
            tokens.break_rule(f"{name} must connect all {vertices} vertices, {got}")
        if self.acyclic:
            cyclic = has_directed_cycle(edges) if self.directed else len(Forest(edges)) < self.edges
            tokens.require(not cyclic, f"{name} must have no cycle")
        return edges

    def make(self, policy: Policy, page: Page) -> list[Edge]:
        vertices, count, first = self.vertices, self.edges, self.first
        kind = self._kind()
        shape = policy.tree(self.name, vertices, count)
        if not kind.allows(vertices, count):
            raise InputError(f"{vertices} vertices cannot have {count} edges")
        pairs = recipes.edges(policy.dice(3 * count), vertices, count, kind, shape)
        if self.ascending:
            pairs = [(u, v) if u < v else (v, u) for u, v in pairs]
        edges = weighted(policy, [(u + first, v + first) for u, v in pairs], self.weights)
        page.write_lines(edges)
        return edges

    def _kind(self) -> recipes.Kind:
        loops = self.loops and not (self.simple or self.acyclic)
        if self.ascending and self.directed:  # Whatever is turned upwards has no directed cycle.
            return recipes.Kind(self.simple, self.connected, False, False, loops)
        return recipes.Kind(self.simple, self.connected, self.directed, self.acyclic, loops)

    def _read_edge(self, tokens: Tokens, ends: Numbers, label: str, seen: set[Edge]) -> Edge:
        tokens.end_line()
        u, v = tokens.mended_numbers(ends, 2, lambda _: f"{label} vertex", self._mended)
        pair = (u, v) if self.directed or u < v else (v, u)
        if self.ascending and u > v:
            tokens.break_rule(f"{label} must have its lower vertex first, got '{u} {v}'")
        if self.simple and (u == v or pair in seen):
            tokens.break_rule(f"{label} must not be a loop or repeat an edge, got '{u} {v}'")
        if u == v and not self.loops:
            tokens.break_rule(f"{label} must not be a loop, got '{u} {v}'")
        seen.add(pair)
        return (u, v, *read_weights(tokens, self.weights, label))

    def _mended(self, ends: list[int]) -> list[int]:
        return sorted(ends) if self.ascending else ends


@frozen(kw_only=True)
class Parents:
    name: str
    vertices: int
    first: int
    root: int | None  # The mark for no parent. Without one, the first vertex is left out.
    ordered: bool

    def read(self, tokens: Tokens) -> list[int]:
        first, root, label = self.first, self.root, indexed(self.name)
        last = first + self.vertices - 1
        children = range(first + 1 if root is None else first, last + 1)
        low, high = (first, last) if root is None else (min(first, root), max(last, root))
        values = tokens.numbers(Numbers(self.name, low, high), len(children), label)
        forest, has_root = Forest(), root is None
        for index, (child, parent) in enumerate(zip(children, values, strict=True)):
            if not has_root and parent == root:
                has_root = True
            elif not first <= parent <= (child - 1 if self.ordered else last):
                wanted = f"a vertex below {child}" if self.ordered else "a vertex"
                tokens.break_rule(f"{label(index)} must be {wanted}", index - len(values))
            elif not forest.join(child, parent):
                tokens.break_rule(f"{label(index)} must not close a cycle", index - len(values))
        return values

    def make(self, policy: Policy, page: Page) -> list[int]:
        vertices, root = self.vertices, self.root
        need_room(self.name, 1, vertices)
        shape, dice = policy.tree(self.name, vertices, vertices), policy.dice(vertices)
        tree = recipes.parents(
            dice, vertices, ordered=self.ordered, fixed_root=root is None, shape=shape
        )
        marked = (root if parent is None else parent + self.first for parent in tree)
        values = [value for value in marked if value is not None]
        page.write(map(str, values))
        return values
