"""An input as rows of fields, and the formats that make one.

For `2 7` on one line and `5 9` on the next, a format may give two rows: one with the fields
N = (2,) and K = (7,), and one with the field A = (5, 9). Edits work on these rows. They need not
keep a format's rules, since the format then reads the rows again and repairs what it can.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from attrs import frozen

Site = Hashable  # The place in a format that reads a value. A loop reads many rows at one site.


class Kind(Enum):
    NUMBERS = auto()
    LETTERS = auto()  # One word or line, as character codes.
    CHOICE = auto()  # Likewise, but of a few fixed words, so that a part of it means nothing.


class Field(NamedTuple):
    """All that one site read on one line."""

    site: Site
    name: str
    kind: Kind
    values: tuple[int, ...]
    low: int | None = None  # The bounds of its values, where the format states them.
    high: int | None = None
    decimals: int = 0  # With two, the value 150 stands for 1.50.

    def holding(self, values: Iterable[int]) -> "Field":
        site, name, kind, _, low, high, decimals = self
        return Field(site, name, kind, tuple(values), low, high, decimals)


Row = tuple[Field, ...]  # A line. On a line that lists words, each further word starts a row.
Rows = Sequence[Row]
Place = tuple[int, int, int]  # The index of a row, of a field in it, and of a value in that.


@frozen
class Input:
    """Only a format makes one, so it is valid."""

    text: str
    rows: Rows


@frozen
class Refusal:
    """Rows that break a rule. They were still read to the end, unless `rows` is None."""

    rows: Rows | None = None


class Format(Protocol):
    def parse(self, text: str) -> Input:
        """Raises InputError."""

    def replay(self, rows: Rows) -> Input | Refusal:
        """Read edited rows again: clamp values to their bounds, and cut or pad lists."""


@frozen
class Gated:
    """A format behind a further test of the text, such as a validator."""

    format: Format
    accepts: Callable[[str], bool]

    def parse(self, text: str) -> Input:
        return self.format.parse(text)

    def replay(self, rows: Rows) -> Input | Refusal:
        result = self.format.replay(rows)
        if isinstance(result, Input) and not self.accepts(result.text):
            return Refusal(result.rows)
        return result


def codes(word: str) -> tuple[int, ...]:
    return tuple(map(ord, word))


def spelled(values: Iterable[int]) -> str:
    return "".join(map(chr, values))


def field_at(rows: Rows, place: Place) -> Field:
    return rows[place[0]][place[1]]


def value_at(rows: Rows, place: Place) -> int:
    return rows[place[0]][place[1]].values[place[2]]


def fields_in(rows: Rows, span: Iterable[int] | None = None) -> Iterator[tuple[int, int, Field]]:
    """Each field with the index of its row, and its index in that row."""
    for row in range(len(rows)) if span is None else span:
        for column, field in enumerate(rows[row]):
            yield row, column, field


def count_values(rows: Rows) -> int:
    return sum(len(field.values) for row in rows for field in row)


def with_fields(rows: Rows, changes: Mapping[tuple[int, int], Iterable[int]]) -> list[Row]:
    """The rows with other values in some fields."""
    result = list(rows)
    for (row, column), values in changes.items():
        fields = result[row]
        result[row] = (*fields[:column], fields[column].holding(values), *fields[column + 1 :])
    return result


def with_values(rows: Rows, changes: Mapping[Place, int]) -> list[Row]:
    fields: dict[tuple[int, int], list[int]] = {}
    for (row, column, index), value in changes.items():
        if (row, column) not in fields:
            fields[row, column] = list(rows[row][column].values)
        fields[row, column][index] = value
    return with_fields(rows, fields)
