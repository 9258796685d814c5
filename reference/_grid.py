"""Grids of integers, as the instances hold them."""

from collections.abc import Iterable, Sequence, Sized

Line = tuple[int, ...]
Grid = tuple[Line, ...]


def freeze(rows: Iterable[Iterable[int]]) -> Grid:
    return tuple(map(tuple, rows))


def lines(grid: Grid) -> Grid:
    """Every row, then every column."""
    return grid + tuple(zip(*grid, strict=True))


def text(*rows: Line) -> str:
    return "".join([("%s " * len(row) % row)[:-1] + "\n" for row in rows])


def require(condition: bool, field: str, rule: str, value: object) -> None:
    if not condition:
        raise ValueError(f"{field} must {rule}, got {value!r}")


def require_width(field: str, rows: Sequence[Sized], width: int) -> None:
    widths = set(map(len, rows))
    require(bool(rows), field, "not be empty", rows)
    require(widths == {width}, field, f"have rows of length {width}", sorted(widths))
