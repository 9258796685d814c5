"""Trees and graphs for a problem of which only the bounds are known. Vertices count from 0."""

from itertools import combinations, permutations
from typing import NamedTuple

from .dice import Dice

Pair = tuple[int, int]

TREES = ("path", "star", "binary", "broom", "deep", "random", "random")


class Kind(NamedTuple):
    simple: bool
    connected: bool
    directed: bool
    acyclic: bool
    loops: bool  # Only a graph that is neither simple nor acyclic can have any.

    def allows(self, vertices: int, edges: int) -> bool:
        if edges < (vertices - 1 if self.connected else 0):
            return False
        if self.acyclic and not self.directed:
            return edges < max(1, vertices)
        if not self.simple:
            return not edges or vertices >= (1 if self.loops else 2)
        both_ways = self.directed and not self.acyclic
        return edges <= vertices * (vertices - 1) // (1 if both_ways else 2)


def parents(
    dice: Dice, vertices: int, *, ordered: bool, fixed_root: bool, shape: str | None = None
) -> list[int | None]:
    """The parent of each vertex of a tree. With `ordered`, it is below the vertex."""
    dice = dice.for_items(vertices)
    labels = list(range(vertices))
    if not (ordered or shape) and not dice.one_in(3):
        start = 1 if fixed_root else 0
        labels[start:] = dice.random().sample(labels[start:], vertices - start)
    result: list[int | None] = [None] * vertices
    for parent, child in _tree(dice, vertices, shape):
        result[labels[child]] = labels[parent]
    return result


def edges(
    dice: Dice, vertices: int, count: int, kind: Kind, shape: str | None = None
) -> list[Pair]:
    """A tree of this shape or any, or nothing, with more edges laid over it.

    A shape that is asked for keeps its order and its labels, so a path leads from first to last.
    """
    dice = dice.for_items(count)
    pairs: list[Pair] = []
    if kind.acyclic and not (kind.directed or shape):
        pairs = dice.random().sample(_tree(dice, vertices, shape), count)
    elif kind.connected or shape or dice.one_in(2):
        pairs = _tree(dice, vertices if kind.connected else min(vertices, count + 1), shape)
    pairs += _more_edges(dice, vertices, count - len(pairs), pairs, kind)
    if shape:
        return pairs
    rng = dice.random()
    if dice.one_in(2):
        rng.shuffle(pairs)
    if dice.one_in(2):
        labels = rng.sample(range(vertices), min(vertices, 2 * count + 1))
        names = dict(zip(sorted({v for pair in pairs for v in pair}), labels, strict=False))
        pairs = [(names[u], names[v]) for u, v in pairs]
    if dice.one_in(2):
        if kind.acyclic and kind.directed:  # Turning only some edges round could close a cycle.
            return [(v, u) for u, v in pairs]
        # Turning a directed edge round must not repeat another.
        taken = set(pairs) if kind.directed and kind.simple else set()
        pairs = [(v, u) if rng.random() < 0.5 and (v, u) not in taken else (u, v) for u, v in pairs]
    return pairs


def _more_edges(dice: Dice, vertices: int, count: int, tree: list[Pair], kind: Kind) -> list[Pair]:
    """Where their direction is free or cycles are banned, edges lead upwards, as the tree's do."""
    both_ways, seen, rng = kind.directed and not kind.acyclic, set(tree), dice.random()
    # In a dense graph, free pairs cannot be found by luck.
    if kind.simple and 4 * (count + len(tree)) > vertices * (vertices - 1):
        every = permutations if both_ways else combinations
        free = [(u, v) for u, v in every(range(vertices), 2) if (u, v) not in seen]
        return rng.sample(free, count)
    pairs: list[Pair] = []
    while len(pairs) < count:
        u, v = rng.randrange(vertices), rng.randrange(vertices)
        pair = (u, v) if both_ways else (min(u, v), max(u, v))
        is_banned_loop = u == v and not kind.loops
        if not (is_banned_loop or (kind.simple and pair in seen)):
            seen.add(pair)
            pairs.append(pair)
    return pairs


def _tree(dice: Dice, vertices: int, shape: str | None) -> list[Pair]:
    shape = shape or dice.pick(TREES)
    if shape == "descent":  # A path that is listed from its far end.
        return _tree(dice, vertices, "path")[::-1]
    return [(_parent(dice, shape, child, vertices), child) for child in range(1, vertices)]


def _parent(dice: Dice, shape: str, child: int, size: int) -> int:
    match shape:
        case "path":
            return child - 1
        case "star":
            return 0
        case "binary":
            return (child - 1) // 2
        case "broom":
            return min(child - 1, size // 2)
        case "caterpillar":
            return (child - 1) // 2 * 2
        case "deep":
            return dice.between(max(0, child - 3), child - 1)
    return dice.between(0, child - 1)
