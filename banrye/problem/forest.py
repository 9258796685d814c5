"""Which vertices some edges join."""

from collections.abc import Iterable, Sequence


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
            self._parents[vertex] = vertex = self._parents.get(parent, parent)
        return vertex

    def join(self, u: int, v: int) -> None:
        """Put the part of u under the root of v."""
        if (a := self.root(u)) != (b := self.root(v)):
            self._parents[a] = b
