"""The two halves of every format: recording what it reads, and reading rows back.

testlib/banrye_rows.h does the same in C++.
"""

from bisect import bisect_right
from collections import defaultdict

from .fields import Field, Kind, Row, Rows, Site, count_values

# A replay may make up this many values beyond those that it was given. That is room to raise a
# size a little, and it ends a loop that waits for a value which never comes.
SPARE_VALUES = 1_000


class Overrun(BaseException):
    """A replay asked for too much. Not an Exception, so that it passes through a user's `read`."""


def allowance(rows: Rows) -> int:
    """How many values a replay of these rows may ask for."""
    return 2 * count_values(rows) + SPARE_VALUES


class Trace:
    """Gathers reads into rows."""

    def __init__(self) -> None:
        self._rows: list[Row] = []
        self._reads: dict[Site, list[Field]] = {}  # Those of the row that is still open.

    def add(self, field: Field) -> None:
        if field.kind is not Kind.NUMBERS and field.site in self._reads:
            self.end_row()
        self._reads.setdefault(field.site, []).append(field)

    def end_row(self) -> None:
        if self._reads:
            self._rows.append(tuple(map(_joined, self._reads.values())))
            self._reads = {}

    def rows(self) -> Rows:
        self.end_row()
        return self._rows


def _joined(reads: list[Field]) -> Field:
    if len(reads) == 1:
        return reads[0]
    lows = [read.low for read in reads if read.low is not None]
    highs = [read.high for read in reads if read.high is not None]
    values = tuple(value for read in reads for value in read.values)
    return reads[0]._replace(
        values=values, low=min(lows, default=None), high=max(highs, default=None)
    )


class RowFinder:
    """Goes forward through rows, from one that has some site to the next."""

    def __init__(self, rows: Rows) -> None:
        self.position = -1
        self._homes: dict[Site, list[int]] = defaultdict(list)
        for index, row in enumerate(rows):
            for field in row:
                self._homes[field.site].append(index)

    def knows(self, site: Site) -> bool:
        return site in self._homes

    def next_with(self, site: Site) -> int | None:
        homes = self._homes.get(site, ())
        index = bisect_right(homes, self.position)
        return homes[index] if index < len(homes) else None


class Script:
    """Gives edited rows back to a format.

    The first read of a line skips to the next row that has its site, so rows that a lowered count
    has left over are passed. The other reads of the line stay in that row.
    """

    def __init__(self, rows: Rows) -> None:
        self._rows, self._finder = rows, RowFinder(rows)
        self._allowance = allowance(rows)
        self._row: Row | None = None  # None between lines.
        self._used: dict[Site, int] = {}  # How many values each site has taken from this row.

    def numbers(self, site: Site, count: int) -> tuple[int, ...]:
        """Up to `count` values. The caller pads them."""
        self.spend(count)
        values, start = self._values(site, numbers=True), self._used.get(site, 0)
        self._used[site] = start + count
        return values[start : start + count]

    def word(self, site: Site) -> tuple[int, ...]:
        self.spend(1)
        if site in self._used:
            self.end_row()
        values = self._values(site, numbers=False)
        self._used[site] = len(values)
        return values

    def has_more(self, site: Site) -> bool:
        return self._finder.next_with(site) is not None

    def end_row(self) -> None:
        self._row, self._used = None, {}

    def spend(self, count: int) -> None:
        self._allowance -= max(1, count)
        if self._allowance < 0:
            raise Overrun

    def _values(self, site: Site, *, numbers: bool) -> tuple[int, ...]:
        if self._row is None:
            self._row = self._next_row(site)
        for field in self._row:
            if field.site == site:
                return field.values
        # An edit may have changed the branch that a line takes, as with the type of a query.
        for field in self._row:
            if field.site not in self._used and (field.kind is Kind.NUMBERS) == numbers:
                self._used[field.site] = len(field.values)
                return field.values
        return ()

    def _next_row(self, site: Site) -> Row:
        finder = self._finder
        # A loop may read its first record at a site of its own, and that record may be gone.
        index = finder.next_with(site) if finder.knows(site) else finder.position + 1
        if index is None or index >= len(self._rows):
            return ()
        finder.position = index
        return self._rows[index]
