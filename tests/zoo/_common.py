"""The register of wrong solvers, and the fixed-size storage of other languages."""

from collections.abc import Callable

from attrs import frozen


@frozen
class Wrong:
    """A wrong solver, and the smallest dimensions at which it is known to fail."""

    solve: Callable
    smallest: tuple[int, ...]


ZOO: dict[str, dict[str, Wrong]] = {}


def wrong(*, smallest):
    """Register a solver under the problem that its module is named for."""

    def register(solve):
        problem = solve.__module__.rpartition(".")[2]
        ZOO.setdefault(problem, {})[solve.__name__.replace("_", "-")] = Wrong(solve, smallest)
        return solve

    return register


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
