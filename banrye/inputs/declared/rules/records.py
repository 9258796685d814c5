"""Lines of a few integers each."""

import math
from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from ..repairs.keys import Key, families, keyed
from ..supply import Bounds, Numbers, Page, Policy, Record, Tokens
from .checks import disorder, has_room, need_room, shown
from .weights import read_weights, weighted


@frozen
class Lines:
    """What holds of the lines together."""

    name: str
    count: int
    ordered: bool
    distinct: bool

    def read(self, tokens: Tokens, lines: Iterable[Record], compared: int) -> list[Record]:
        """Only the first so many columns are `compared`."""
        records: list[Record] = []

        def each() -> Iterator[Record]:
            for record in lines:
                records.append(record)
                yield record[:compared]

        for index, breach in disorder(each(), distinct=self.distinct, ordered=self.ordered):
            got = records[index][:compared]
            tokens.break_rule(f"{self.name}[{index + 1}] must {breach}, got {got}")
        tokens.end_line()
        return records

    def need_room(self, possible_records: int) -> None:
        need_room(self.name, self.count if self.distinct else min(1, self.count), possible_records)

    def bans_a_repeat_in(self, records: list[Record]) -> bool:
        return self.distinct and len(set(records)) < len(records)

    def in_order(self, records: list[Record]) -> list[Record]:
        return sorted(records) if self.ordered else records


@frozen
class Records:
    lines: Lines
    columns: Sequence[Numbers]
    keys: tuple[Key, ...]
    rising: Key

    def read(self, tokens: Tokens) -> list[Record]:
        records = tokens.records(self.lines.name, self.lines.count, self.columns, self._mended)
        return self.lines.read(tokens, self._checked(tokens, records), len(self.columns))

    def make(self, policy: Policy, page: Page) -> list[Record]:
        from banrye.strategies import records  # It loads NumPy, which reading does not need.

        bounds = self._bounds()
        self.lines.need_room(math.prod(max(0, high - low + 1) for low, high in bounds))
        points = policy.records(self.lines.count, self.columns)
        if points and (self.keys or self.rising):
            repaired = self._repaired(points)
            has_room(policy, self.lines.name, repaired)
            points = repaired or points
        elif self.lines.bans_a_repeat_in(points):
            points = records.points(policy.dice(0), len(points), bounds, distinct=True)
        points = self.lines.in_order(points)
        page.write_lines(points)
        return points

    def _checked(self, tokens: Tokens, records: Iterable[Record]) -> Iterator[Record]:
        name, previous = self.lines.name, Record()
        firsts: dict[Key, dict[Record, int]] = {key: {} for key in self.keys}
        for row, record in enumerate(records, 1):
            for key, rows in firsts.items():
                values = tuple([record[column] for column in key])
                if (first := rows.setdefault(values, row)) < row:
                    columns = " or ".join(str(column + 1) for column in key)
                    wanted = f"differ from {name}[{first}] in value {columns}"
                    tokens.break_rule(f"{name}[{row}] must {wanted}, got {record}")
            for column in self.rising if previous else ():
                if record[column] < previous[column]:
                    label, least = f"{name}[{row}][{column + 1}]", shown(previous[column])
                    tokens.break_rule(f"{label} must be at least {least}", column - len(record))
            previous = record
            yield record

    def _mended(self, records: list[Record]) -> list[Record]:
        if not (self.keys or self.rising):
            return records
        return self.lines.in_order(self._repaired(records) or records)

    def _repaired(self, records: list[Record]) -> list[Record] | None:
        return keyed(records, self._bounds(), families(self.keys, self.rising) or (), self.rising)

    def _bounds(self) -> list[Bounds]:
        return [(column.low, column.high) for column in self.columns]


@frozen
class Intervals:
    lines: Lines
    low: int
    high: int
    shortest: int
    weights: Sequence[Numbers]

    def read(self, tokens: Tokens) -> list[Record]:
        starts = self._starts()

        def read_one(label: str) -> Record:
            tokens.end_line()
            start = tokens.number(starts, f"{label} start")
            ends = Numbers(f"{self.lines.name} end", start + self.shortest, self.high)
            end = tokens.number(ends, f"{label} end")
            return start, end, *read_weights(tokens, self.weights, label)

        labels = (f"{self.lines.name}[{index + 1}]" for index in range(self.lines.count))
        return self.lines.read(tokens, map(read_one, labels), 2)

    def make(self, policy: Policy, page: Page) -> list[Record]:
        """Two starts are drawn for each, and the later one is moved on by `shortest`."""
        from banrye.strategies import records  # It loads NumPy, which reading does not need.

        starts, count = self._starts(), self.lines.count
        places = max(0, starts.high - starts.low + 1)
        self.lines.need_room(places * (places + 1) // 2)
        drawn = policy.records(count, [starts, starts._replace(name=f"{self.lines.name} end")])
        pairs: list[Record] = [(a, b) if a <= b else (b, a) for a, b in drawn]
        if self.lines.bans_a_repeat_in(pairs):
            dice = policy.dice(0)
            pairs = records.rising_pairs(dice, count, starts.low, starts.high, distinct=True)
        pairs = self.lines.in_order([(start, end + self.shortest) for start, end in pairs])
        intervals = weighted(policy, pairs, self.weights)
        page.write_lines(intervals)
        return intervals

    def _starts(self) -> Numbers:
        return Numbers(f"{self.lines.name} start", self.low, self.high - self.shortest)
