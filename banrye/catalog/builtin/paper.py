"""Baekjoon 2567: the perimeter of some sheets of paper."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from ...problem.drawing import Cell, Drawing, Mark, Panel
from ..listing import LARGE_COUNT, LARGE_VALUE, Code, Listing

if TYPE_CHECKING:
    from banrye import reference

    from ...inputs.declared.reader import Reader

Point = tuple[int, int]

MAX_LISTED_SHEETS = 8


def read(r: Reader, large: bool = False, *, low: int) -> Any:
    from banrye.reference import paper

    count = r.integer("the number of sheets", 1, LARGE_COUNT if large else paper.MAX_SHEETS)
    bounds = (-LARGE_VALUE, LARGE_VALUE) if large else (low, paper.MAX_CORNER)
    return r.grid(("x", "y"), count, 2, *bounds)


def solve_optimized(corners: Any) -> int:
    from banrye.optimized import paper

    return paper.solve(corners)


def explain(placement: reference.paper.Placement) -> Drawing:
    from banrye.reference import paper

    owners = {
        cell: ascii_uppercase[index % 26]
        for index, corner in enumerate(placement.corners)
        for cell in paper.covered(paper.Placement([corner]))
    }
    xs, ys = (_squeezed(values) for values in zip(*owners, strict=True))
    bare = {(x, y) for x in _margin(xs) for y in _margin(ys)} - owners.keys()
    holes = bare - _reachable(min(bare), bare)
    edges = {cell: paper.neighbours(cell) & bare for cell in owners}
    total, inner = sum(map(len, edges.values())), sum(len(e & holes) for e in edges.values())

    def cell(place: Point) -> Cell:
        if place not in owners:
            return Cell("o", Mark.HOLE) if place in holes else Cell(".", Mark.FAINT)
        return Cell(str(len(edges[place])), Mark.GOOD) if edges[place] else Cell(owners[place])

    x, y = min(holes or owners)
    title = f"x {xs[0]}..{xs[-1] + 1} to the right, y {ys[0]}..{ys[-1] + 1} upwards"
    if len(xs) + len(ys) < xs[-1] - xs[0] + ys[-1] - ys[0] + 2:
        title += ", bare stretches shortened"
    listed = zip(ascii_uppercase, placement.corners[:MAX_LISTED_SHEETS], strict=False)
    sheets = ", ".join(f"{letter} at {corner}" for letter, corner in listed)
    if len(placement.corners) > MAX_LISTED_SHEETS:
        sheets += ", ..."
    rows = [[cell((x, y)) for x in xs] for y in reversed(ys)]
    return Drawing(
        f"The outline has {total} edges: {total - inner} outside and {inner} around holes.",
        f"digit: a cell's edges on the outline, o: hole, letter: sheet ({sheets})",
        [Panel(title, rows, focus=(ys[::-1].index(y), xs.index(x)))],
    )


def _squeezed(used: Iterable[int]) -> list[int]:
    """The used coordinates, with at most two bare ones between neighbours."""
    values = set(used)
    return [v for v in range(min(values), max(values) + 1) if values & {v, v - 1, v - 2}]


def _margin(values: list[int]) -> range:
    return range(values[0] - 1, values[-1] + 2)


def _reachable(start: Point, cells: set[Point]) -> set[Point]:
    from banrye.reference import paper

    reached, frontier = set(), {start}
    while frontier:
        reached |= frontier
        frontier = {n for cell in frontier for n in paper.neighbours(cell) if n in cells} - reached
    return reached


def code(*, edge: bool) -> Code:
    """The blog post's first version is wrong only at the edge, which the statement excludes."""
    from banrye.reference import blog, paper

    low = 0 if edge else paper.MIN_CORNER
    fixed, original = {"blog": blog.paper.solve}, {"blog-original": blog.paper.original}
    return Code(
        read=partial(read, low=low),
        instance=paper.Placement,
        reference=paper.solve,
        optimized=solve_optimized,
        right=fixed if edge else {**fixed, **original},
        wrong=original if edge else {},
        strategy="paper.sheet_placements",
        recipe="seeded.paper.placement",
        bounds={"min_corner": low},
        explain=explain,
    )


LISTINGS = [
    Listing(
        name="paper",
        id="boj-2567",
        summary="perimeter of a union of 10x10 sheets",
        title="색종이 - 2",
        url="https://www.acmicpc.net/problem/2567",
        seconds=1,
        megabytes=128,
        code=partial(code, edge=False),
    ),
    Listing(
        name="paper-edge",
        summary="paper, with coordinate 0 allowed",
        seconds=1,
        megabytes=128,
        code=partial(code, edge=True),
    ),
]
