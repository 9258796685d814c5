"""Which vertices some edges join."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter


class Forest:
    def __init__(self, edges: Iterable[Sequence[int]] = ()) -> None:
        self._parents: dict[int, int] = {}
        for u, v, *_ in edges:
            self.join(u, v)

    def __len__(self) -> int:
        """The number of edges that joined two parts."""
        return len(self._parents)

    def root(self, vertex: int) -> int:
        while (parent := self._parents.get(vertex, vertex)) != vertex:
            grandparent = self._parents.get(parent, parent)
            self._parents[vertex] = grandparent  # Halving the path keeps later calls quick.
            vertex = grandparent
        return vertex

    def join(self, u: int, v: int) -> bool:
        """Put the part of u under the root of v. Says whether they were two parts."""
        if (a := self.root(u)) != (b := self.root(v)):
            self._parents[a] = b
        return a != b


def has_directed_cycle(edges: Iterable[Sequence[int]]) -> bool:
    order = TopologicalSorter[int]()
    for u, v, *_ in edges:
        order.add(v, u)
    try:
        order.prepare()
    except CycleError:
        return True
    return False
