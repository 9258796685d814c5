"""Deletes lines, tokens and characters, together with the number that counts them."""

from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import combinations, groupby, islice, product, takewhile

from attrs import evolve, frozen

from ...problem.reader import number
from .lines import Lines, join, picked, split, with_token
from .reduction import Reduction
from .references import FIXES, repaired

MAX_HEADER = 6  # A line with more tokens is a list, of which only the first may be a count.
FEW_LINES = 25
FEW_ITEMS = 3
LIKELY = 6  # Guesses that are worth trying with every fix.


@frozen
class Cut:
    """A guess at what the number lines[row][column] counts."""

    lines: Lines
    row: int
    column: int
    count: int
    blocks: tuple[range, ...] = ()  # Runs of lines, one or two to an item.
    lists: Sequence[int] = ()  # Lines with a token or a letter for each item.
    fix: str = "none"
    skew: str = "none"  # A square may lose other columns than rows.
    budget: tuple[int, int] | None = None  # This column of the header drops by that of the items.

    def text(self, kept: list[int]) -> str:
        first, last = list(range(len(kept))), list(range(self.count - len(kept), self.count))
        rows = {"first rows": first, "last rows": last}.get(self.skew, kept)
        columns = {"first columns": first, "last columns": last}.get(self.skew, kept)
        lines = with_token(self.lines, self.row, self.column, len(kept))
        for index in self.lists:
            start = self.column + 1 if index == self.row else 0
            lines[index] = lines[index][:start] + self._shortened(lines[index][start:], columns)
        if self.budget:
            header, column = self.budget
            costs = self.costs(column)
            spent = sum(costs) - sum(picked(costs, kept))
            lines = with_token(lines, self.row, header, int(lines[self.row][header]) - spent)
        lines = repaired(lines, self.fix, (self.row, self.column), self.lists, self.count, kept)
        for block in reversed(self.blocks):
            lines[block.start : block.stop] = self.among(lines[block.start : block.stop], rows)
        return join(lines)

    def costs(self, column: int) -> list[int]:
        """A number from each item, or none at all."""
        if self.blocks:
            tokens = [self.lines[index][column : column + 1] for index in self.blocks[0]]
        else:
            tokens = [[token] for token in self.lines[self.lists[0]]] * (not column)
        values = [int(token) for cell in tokens for token in cell if number(token) is not None]
        return values if len(values) == self.count else []

    def among(self, items: Sequence[str] | Lines, kept: list[int]) -> list:  # type: ignore[type-arg]
        """The kept items, of a list with one or two for each, or with one too few or too many."""
        group, extra = divmod(len(items), self.count)
        if len(items) == self.count - 1:
            return picked(items, [index - 1 for index in kept[1:]])
        return [*items[:extra], *picked(items[extra:], kept, group)]

    def _shortened(self, tokens: list[str], kept: list[int]) -> list[str]:
        if _has_words(tokens, self.count):
            return ["".join(picked(t, kept)) if len(t) == self.count else t for t in tokens]
        return self.among(tokens, kept)


def _has_words(tokens: list[str], length: int) -> bool:
    return len(tokens) <= min(2, length - 1) and any(len(token) == length for token in tokens)


def headers(
    reduction: Reduction, data: Container[int] = ()
) -> Iterator[tuple[Lines, int, int, int]]:
    """Each number that may be a count, with its place; again for as long as the text shrinks.

    The lines in `data`, to which the caller may add, are passed over.
    """
    row, misses, lines = 0, 0, split(reduction.best)
    ends: set[int] = set()
    while row < len(lines) and not reduction.tired(misses):
        widths = {len(line) for line in lines[max(0, row - 1) : row + 2]}
        stands_out = row < 2 or len(widths) > 1 or row in ends or len(lines) <= FEW_LINES
        if stands_out and row not in data:
            column, misses = 0, misses + 1
            while row < len(lines) and column < header_width(lines[row]):
                before, count = reduction.best, number(lines[row][column]) or 0
                if count > 0:
                    yield lines, row, column, count
                if reduction.best == before:
                    ends |= {row + count + step for step in range(3)}
                    column += 1
                else:
                    lines, misses = split(reduction.best), 0
        row += 1


def header_width(line: list[str]) -> int:
    return len(line) if len(line) <= MAX_HEADER else 2


def cut_counted(reduction: Reduction) -> None:
    data: set[int] = set()
    hopeless: set[object] = set()
    for lines, row, column, count in headers(reduction, data):
        likeness = column, count, *map(len, lines[row : row + 2])
        if count > len(reduction.best) or likeness in hopeless:
            continue
        if reduction.valid(join(with_token(lines, row, column, count - 1))):
            continue  # It counts nothing.
        guesses = islice(_guesses(Cut(lines, row, column, count)), None if count > 1 else 4)
        patient = takewhile(lambda pair: not reduction.tired(pair[0] // 2), enumerate(guesses))
        plausible = (cut for _, cut in patient if reduction.plausible(count, cut.text))
        # A small count fits many a wrong guess.
        cut = None
        for cut in islice(plausible, 1 if count > FEW_ITEMS else 3):
            if _apply(reduction, cut):
                break
            if count > FEW_ITEMS:
                data.update(index for index in cut.lists if index != row)
                alike = (b for b in cut.blocks if len({len(lines[i]) for i in b}) == 1)
                data.update(*alike)
        if cut is None and len(lines) > FEW_LINES:
            hopeless.add(likeness)


def _apply(reduction: Reduction, cut: Cut) -> bool:
    """Sweep; failing that, cut a square in other ways, or lower a capacity with the items."""

    def sweep(variant: Cut, finest: int = 1) -> bool:
        return reduction.sweep(cut.count, partial(_any_fix, reduction, variant), finest)

    if sweep(cut):
        return True
    if cut.blocks and cut.blocks[0].start in cut.lists:
        skews = "first columns", "last columns", "first rows", "last rows"
        return any(sweep(evolve(cut, skew=skew), cut.count // 8) for skew in skews)
    header = cut.lines[cut.row] if cut.row not in cut.lists else []
    return any(
        reduction.cut(cut.count, evolve(cut, budget=(index, column)).text)
        for index, column in product(range(min(len(header), 3)), range(2))
        if index != cut.column and (costs := cut.costs(column))
        if (number(header[index]) or 0) > min(costs)
    )


def _any_fix(reduction: Reduction, cut: Cut, kept: list[int]) -> str:
    """A deep cut can leave numbers out of range where the shallow trial cuts did not."""
    fixes = dict.fromkeys([cut.fix, *FIXES] if kept else [cut.fix])
    texts = (evolve(cut, fix=fix).text(kept) for fix in fixes)
    return next(filter(reduction.valid, texts), reduction.best)


def _guesses(cut: Cut) -> Iterator[Cut]:
    lines, row, count = cut.lines, cut.row, cut.count
    later = range(row + 1, len(lines))
    lists: list[Sequence[int]] = []
    own = lines[row][cut.column + 1 :]
    if len(own) in (count, count + 1, 2 * count) or _has_words(own, count):
        lists.append([row])
    exact = [i for i in later if len(lines[i]) == count or _has_words(lines[i], count)]
    nearly = [i for i in later[:4] if len(lines[i]) in (count - 1, count + 1, 2 * count)]
    runs = [[i for _, i in run] for _, run in groupby(enumerate(exact), lambda p: p[1] - p[0])]
    lists += [exact, *runs[:2], exact[:1], exact[1:2], nearly[:1], sorted(exact[:1] + nearly[:1])]
    plans: list[tuple[tuple[range, ...], Sequence[int]]] = []
    for blocks in _blocks(cut):
        inside = [i for block in blocks for i in block]
        square = [inside] * set(inside).issubset(exact)
        outside = sorted(set(exact).difference(inside))
        plans += [(blocks, tuple(which)) for which in (*square, (), exact, outside[:1])]
    plans[2:2] = [((), tuple(which)) for which in lists if which]
    distinct = list(dict.fromkeys(plans))
    fixes = FIXES[1:]
    order = [
        *product(distinct[:LIKELY], FIXES[:1]),
        *product(distinct[:1], fixes),
        *product(distinct[LIKELY:], FIXES[:1]),
        *product(distinct[1:LIKELY], fixes),
    ]
    for (blocks, which), fix in order:
        yield evolve(cut, blocks=blocks, lists=which, fix=fix)


def block_starts(lines: Lines, row: int) -> list[int]:
    """Where a block may start: soon after this line, or after another number's block."""
    others = [
        number(t) or 0 for line in lines[max(0, row - 1) : row + 2] for t in line[:MAX_HEADER]
    ]
    lengths = [0, *others, *map(sum, combinations(others[:4], 2))]
    starts = (row + length + step for length in lengths for step in (1, 2, 0, 3))
    return [start for start in dict.fromkeys(starts) if row < start < len(lines) and lines[start]]


def _blocks(cut: Cut) -> list[tuple[range, ...]]:
    """The likeliest runs of lines first: alike within, and unlike what lies around them."""
    lines, count = cut.lines, cut.count
    widths = [*map(len, lines), -1]
    scored = []
    for length in count, count - 1, 2 * count:
        for start in [*block_starts(lines, cut.row), len(lines) - length]:
            stop = start + length
            if length and cut.row < start and stop <= len(lines):
                score = int(len(set(widths[start:stop])) == 1)
                score += (start == cut.row + 1 or widths[start - 1] != widths[start]) * 2
                score += (widths[stop] != widths[stop - 1]) * 2 + (length == count)
                scored.append((-score, start - cut.row, range(start, stop)))
    best = list(dict.fromkeys(block for *_, block in sorted(scored, key=lambda s: s[:2])))[:5]
    pairs = [(a, b) for a, b in product(best[:3], best) if a.stop <= b.start and len(a) <= count]
    return [*((block,) for block in best), *pairs[:3]]
