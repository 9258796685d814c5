"""An input as lines of tokens. Splitting and joining lose nothing."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
Lines = list[list[str]]


def split(text: str) -> Lines:
    return [line.split(" ") if line else [] for line in text.removesuffix("\n").split("\n")]


def join(lines: Iterable[Sequence[str]]) -> str:
    return "".join([" ".join(line) + "\n" for line in lines])


def picked(items: Sequence[T], kept: Sequence[int], group: int = 1) -> list[T]:
    """The kept groups of items."""
    return [item for index in kept for item in items[index * group : (index + 1) * group]]


def with_token(lines: Lines, row: int, column: int, value: object) -> Lines:
    line = lines[row]
    return [*lines[:row], [*line[:column], str(value), *line[column + 1 :]], *lines[row + 1 :]]
