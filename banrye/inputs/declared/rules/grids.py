"""Grids of integers and of letters."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from attrs import frozen

from ..repairs.letters import Amount, Stock
from ..supply import (
    LOADED_DICE,
    Bounds,
    Cell,
    Dice,
    Letters,
    Numbers,
    Page,
    Policy,
    Tokens,
    nearest,
)
from .checks import has_room, indexed, need_room, require_counts

T = TypeVar("T")


@frozen
class Grid:
    name: str | Sequence[str]  # Of the whole, or of each column.
    rows: int
    columns: int
    low: int
    high: int
    once: Sequence[int]

    def read(self, tokens: Tokens) -> list[list[int]]:
        tokens.end_line()
        grid = tokens.plain_grid(self.rows, self.columns, self.low, self.high)
        if grid is None:
            grid = [self._read_row(tokens, row) for row in range(1, self.rows + 1)]
        _require_once(tokens, str(self.name), grid, self.once)
        return grid

    def make(self, policy: Policy, page: Page) -> list[list[int]]:
        grid = self.cells(policy)
        page.write_lines(grid)
        return grid

    def cells(self, policy: Policy) -> list[list[int]]:
        from banrye.strategies import generic  # It loads NumPy, which reading does not need.

        name, marks = str(self.name), len(self.once)
        need_room(name, self.low + marks, self.high)
        need_room(name, marks, self.rows * self.columns)
        grid = policy.grid(name, self.rows, self.columns, self.low, self.high - marks)
        return generic.marked(policy.dice(0), grid, self.once) if marks else grid

    def _read_row(self, tokens: Tokens, row: int) -> list[int]:
        name, low, high = self.name, self.low, self.high
        if isinstance(name, str):
            label = indexed(f"{name}[{row}]")
            values = tokens.numbers(Numbers(name, low, high), self.columns, label)
        else:
            names = name[: self.columns]
            values = [tokens.number(Numbers(n, low, high), f"{n}[{row}]") for n in names]
        tokens.end_line()
        return values


@frozen
class LetterGrid:
    name: str
    rows: int
    columns: int
    letters: str  # Those of `once` among them, and none twice.
    once: str
    counts: Mapping[str, Bounds]
    fixed: Mapping[Cell, str]

    def read(self, tokens: Tokens) -> list[str]:
        allowed = Letters(self.name, self.columns, self.columns, self.letters)
        grid, fixed = list[str](), defaultdict(list)
        for (row, column), letter in self.fixed.items():
            if self._holds((row, column)):
                fixed[row].append((column, letter))
            else:
                tokens.break_rule(f"{self.name} must have a row {row + 1} and column {column + 1}")
        for row, line in enumerate(tokens.grid_rows(allowed, self.rows, self._mended)):
            for column, letter in fixed[row]:
                if line[column] != letter:
                    wanted = f"{letter!r} as letter {column + 1}, got {line[column]!r}"
                    tokens.break_rule(f"{self.name} row {row + 1} must have {wanted}")
            grid.append(line)
        tokens.end_line()
        _require_once(tokens, self.name, grid, self.once)
        require_counts(tokens, self.name, "".join(grid), self.counts)
        return grid

    def make(self, policy: Policy, page: Page) -> list[str]:
        if self.counts or self.fixed:
            grid = self._drawn(policy, Stock(self.letters, self._all_counts()).ground(), "")
            repaired = self._repaired(policy.dice(0), grid, policy.amount)
            has_room(policy, self.name, repaired is not None)
            grid = repaired or grid
        else:
            grid = self._drawn(policy, self.letters, self.once)
        page.write_lines([row] for row in grid)
        return grid

    def _drawn(self, policy: Policy, letters: str, once: str) -> list[str]:
        kept = once + policy.alphabet("".join(letter for letter in letters if letter not in once))
        letters = "".join(letter for letter in letters if letter in kept)
        marks = list(map(letters.index, once))
        indexes = Grid(self.name, self.rows, self.columns, 0, len(letters) - 1, marks).cells(policy)
        return ["".join([letters[index] for index in row]) for row in indexes]

    def _mended(self, grid: list[str]) -> list[str]:
        if not (self.counts or self.fixed):
            return grid
        return self._repaired(LOADED_DICE, grid, nearest) or grid

    def _repaired(self, dice: Dice, grid: list[str], amount: Amount) -> list[str] | None:
        """The cells that are not fixed are one text, with the counts that the fixed ones leave."""
        width, area = self.columns, self.rows * self.columns
        taken, free = Counter(self.fixed.values()), area - len(self.fixed)
        counts = {
            letter: (max(0, least - taken[letter]), most - taken[letter])
            for letter, (least, most) in self._all_counts().items()
        }
        stock = Stock(self.letters, counts)
        if not (all(map(self._holds, self.fixed)) and stock.lengths(free, free)):
            return None
        fixed = {row * width + column: letter for (row, column), letter in self.fixed.items()}
        text = "".join([cell for place, cell in enumerate("".join(grid)) if place not in fixed])
        letters = iter(stock.recounted(dice, text, amount))
        text = "".join([fixed.get(place) or next(letters) for place in range(area)])
        return [text[row * width : (row + 1) * width] for row in range(self.rows)]

    def _all_counts(self) -> dict[str, Bounds]:
        counts = dict(self.counts)
        for mark in self.once:
            least, most = counts.get(mark, (1, 1))
            counts[mark] = max(1, least), min(1, most)
        return counts

    def _holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns


def _require_once(
    tokens: Tokens, name: str, grid: Sequence[Sequence[T]], marks: Sequence[T]
) -> None:
    for mark in marks:
        count = sum(row.count(mark) for row in grid)
        tokens.require(count == 1, f"{name} must have exactly one {mark}, got {count}")
