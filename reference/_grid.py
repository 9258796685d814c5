"""Grids of integers, as the instances hold them."""

from collections.abc import Iterable, Sequence, Sized
from typing import Any

Line = tuple[int, ...]
Grid = tuple[Line, ...]


def freeze(rows: Iterable[Iterable[int]]) -> Grid:
    return tuple(map(tuple, rows))


def lines(grid: Grid) -> Grid:
    """Every row, then every column."""
    return grid + tuple(zip(*grid, strict=True))


def text(*rows: Line) -> str:
    return "".join([("%s " * len(row) % row)[:-1] + "\n" for row in rows])


def print_call(printer: Any, name: str, items: Iterable[object], ending: str = "") -> None:
    """Have Hypothesis print a call that can be pasted, with each item on a line of its own.

    Left to itself, it gives a line to every number of a grid. A text is printed as it is.
    """
    printer.text(f"{name}([")
    with printer.indent(4):
        for item in items:
            printer.break_()
            if isinstance(item, str):
                printer.text(item)
            else:
                printer.pretty(item)
            printer.text(",")
    printer.break_()
    printer.text(f"]{ending})")


def listed(grid: Grid) -> list[str]:
    return [str(list(row)) for row in grid]


def require(condition: bool, field: str, rule: str, value: object) -> None:
    if not condition:
        raise ValueError(f"{field} must {rule}, got {value!r}")


def require_width(field: str, rows: Sequence[Sized], width: int) -> None:
    widths = set(map(len, rows))
    require(bool(rows), field, "not be empty", rows)
    require(widths == {width}, field, f"have rows of length {width}", sorted(widths))
