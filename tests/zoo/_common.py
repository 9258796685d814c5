"""The register of wrong solvers, and the fixed-size storage of other languages."""

import math
from collections.abc import Callable

from attrs import frozen


@frozen
class Wrong:
    """A wrong solver, and the smallest dimensions at which it is known to fail."""

    solve: Callable
    smallest: tuple[int, ...]


BATCHES: dict[str, dict[str, dict[str, Wrong]]] = {"first": {}, "second": {}}
ZOO = BATCHES["first"]


def wrong(*, smallest):
    """Register a solver: its module names the problem, and its package the batch."""

    def register(solve):
        *_, package, problem = solve.__module__.split(".")
        batch = BATCHES.get(package, ZOO)
        batch.setdefault(problem, {})[solve.__name__.replace("_", "-")] = Wrong(solve, smallest)
        return solve

    return register


def dimensions(instance):
    """What `smallest` says of an instance."""
    if hasattr(instance, "cases"):
        return tuple(len(case.cells) for case in instance.cases)
    if hasattr(instance, "rows"):
        return len(instance.rows), len(instance.rows[0])
    return (len(instance.corners if hasattr(instance, "corners") else instance.heights),)


def cells(problem, sizes):
    """A measure by which to compare dimensions."""
    return math.prod(sizes) if problem == "chessboard" else sum(size * size for size in sizes)


def stored(values, *, size, first=0):
    """The values, after a stay in an array of `size`, filled from index `first`."""
    array = [None] * size
    for index, value in enumerate(values, first):
        array[index] = value
    return array[first : first + len(values)]


def signed_byte(value):
    return (value + 128) % 256 - 128


def lines(grid):
    """Every row, then every column."""
    return [*grid, *zip(*grid, strict=True)]
