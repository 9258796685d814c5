"""The ways in which an input may go beyond what the samples show."""

from enum import IntEnum, auto
from itertools import groupby

from attrs import frozen

from ..inputs.fields import Field, Kind, Row, Rows, fields_in, spelled, with_fields


class Risk(IntEnum):
    """How often a statement forbids a step."""

    SAFE = auto()  # Seldom: a few more items, or values of the same magnitude.
    EDGE = auto()  # Often, by one: N = 1, or K = N.
    BOLD = auto()  # Often, and then by far: a repeated value, or many more items.


@frozen(kw_only=True)
class Step:
    name: str  # Of the value that it is about.
    risk: Risk

    def told(self, rows: Rows) -> str:
        """The sentence for an input that takes it."""
        raise NotImplementedError

    def _fields(self, rows: Rows) -> list[Field]:
        """A range named R has the fields "R start" and "R end"."""
        every = (part for _, _, part in fields_in(rows))
        return [part for part in every if f"{part.name} ".startswith(f"{self.name} ")]


@frozen(kw_only=True)
class _Outside(Step):
    """A number, or the length of a word, that is outside the range of those in the samples."""

    limit: int
    seen: str

    def told(self, rows: Rows) -> str:
        parts = self._fields(rows)
        values = [value for part in parts for value in part.values]
        if parts[0].kind is Kind.LETTERS:
            found = f"{self.name} of length {self._furthest([len(x.values) for x in parts])}"
        elif len(values) == 1:
            found = f"{self.name} = {values[0]}"
        else:
            found = f"the value {self._furthest(values)} in {self.name}"
        return f"It has {found}; the samples have {self.seen}."

    def _furthest(self, values: list[int]) -> int:
        raise NotImplementedError


class Lower(_Outside):
    def _furthest(self, values: list[int]) -> int:
        return min(values)


class Higher(_Outside):
    def _furthest(self, values: list[int]) -> int:
        return max(values)


@frozen(kw_only=True)
class NewLetter(Step):
    seen: frozenset[str]

    def told(self, rows: Rows) -> str:
        letters = {letter for part in self._fields(rows) for letter in spelled(part.values)}
        return f"It has the letter {min(letters - self.seen)} in {self.name}; the samples do not."


@frozen(kw_only=True)
class Breach(Step):
    """Of a rule that the samples may keep by chance."""

    deed: str  # Such as "repeats a value in A".

    def told(self, rows: Rows) -> str:
        return f"It {self.deed}, and the samples do not."


class Unsorted(Step):
    def told(self, rows: Rows) -> str:
        return f"It has {self.name} out of order, and the samples have it sorted."

    def undone(self, rows: Rows) -> Rows:
        """The rows with the list sorted, or with the lines sorted if its items are lines."""
        lists = {(y, x): sorted(f.values) for y, x, f in fields_in(rows) if f.name == self.name}
        if lists:
            return with_fields(rows, lists)
        result: list[Row] = []
        for is_own, run in groupby(rows, lambda row: bool(self._fields([row]))):
            lines = list(run)
            result += sorted(lines, key=lambda row: [f.values for f in row]) if is_own else lines
        return result
