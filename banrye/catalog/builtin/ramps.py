"""Baekjoon 14890: the roads of a height map that ramps make passable."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...problem.drawing import Cell, Drawing, Mark, Panel
from ...text import counted
from ..listing import LARGE_SIDE, LARGE_VALUE, Code, Listing

if TYPE_CHECKING:
    from banrye import reference

    from ...inputs.declared.reader import Reader


def read(r: Reader, large: bool = False) -> tuple[Any, int]:
    from banrye.reference import ramps

    side = r.integer("N", ramps.MIN_SIDE, LARGE_SIDE if large else ramps.MAX_SIDE)
    length = r.integer("L", 1, side)
    bounds = (-LARGE_VALUE, LARGE_VALUE) if large else (ramps.MIN_HEIGHT, ramps.MAX_HEIGHT)
    return r.grid("height", side, side, *bounds), length


def solve_optimized(values: tuple[Any, int]) -> int:
    from banrye.optimized import ramps

    return ramps.solve(*values)


def explain(height_map: reference.ramps.HeightMap) -> Drawing:
    heights, length = height_map.heights, height_map.length
    panels, passable = [], []
    for kind, roads in ("row", heights), ("column", tuple(zip(*heights, strict=True))):
        rows, remarks = [], []
        for number, road in enumerate(roads, 1):
            cells, remark = _road(road, length)
            rows.append(cells)
            remarks.append(f"{kind} {number}: {remark}")
        marked = (
            (r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x.mark != "plain"
        )
        title = "rows" if kind == "row" else "columns, each read from the top"
        panels.append(Panel(title, rows, remarks, next(marked, (0, 0))))
        passable.append(sum(remark.endswith("passable") for remark in remarks))
    return Drawing(
        f"{sum(passable)} of {2 * len(heights)} roads are passable with ramps of length {length}: "
        f"{counted(passable[0], 'row')} and {counted(passable[1], 'column')}.",
        "/ and \\: a ramp up or down, !: the step that blocks the road",
        panels,
    )


def _road(road: tuple[int, ...], length: int) -> tuple[list[Cell], str]:
    from banrye.reference import ramps

    cells = [Cell(str(height)) for height in road]
    obstacle = ramps.obstacle(road, length)
    for step, ramp in ramps.ramps(road, length).items():
        if obstacle and step == obstacle[0]:
            cells[step] = Cell(f"{cells[step].text}!", Mark.BAD)
            return cells, f"blocked after cell {step + 1}, {obstacle[1]}"
        for i in ramp:
            cells[i] = Cell(f"{road[i]}" + ("\\" if i > step else "/"), Mark.GOOD)
    return cells, "passable"


def code() -> Code:
    from banrye.reference import blog, ramps

    return Code(
        read=read,
        instance=lambda values: ramps.HeightMap(*values),
        reference=ramps.solve,
        optimized=solve_optimized,
        right={"blog": blog.ramps.solve},
        wrong={"blog-original": blog.ramps.original},
        strategy="ramps.height_maps",
        recipe="seeded.ramps.height_map",
        explain=explain,
    )


LISTINGS = [
    Listing(
        name="ramps",
        id="boj-14890",
        summary="roads that ramps of length L make passable",
        title="경사로",
        url="https://www.acmicpc.net/problem/14890",
        seconds=2,
        megabytes=512,
        code=code,
    )
]
