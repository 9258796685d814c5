"""Deletes lines, tokens and characters, together with the number that counts them."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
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

    def text(self, kept: list[int]) -> str:
        first, last = list(range(len(kept))), list(range(self.count - len(kept), self.count))
        rows = {"first rows": first, "last rows": last}.get(self.skew, kept)
        columns = {"first columns": first, "last columns": last}.get(self.skew, kept)
        lines = with_token(self.lines, self.row, self.column, len(kept))
        for index in self.lists:
            start = self.column + 1 if index == self.row else 0
            lines[index] = lines[index][:start] + self._shortened(lines[index][start:], columns)
        lines = repaired(lines, self.fix, (self.row, self.column), self.lists, self.count, kept)
        for block in reversed(self.blocks):
            lines[block.start : block.stop] = self.among(lines[block.start : block.stop], rows)
        return join(lines)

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
            while row < len(lines) and column < _header_width(lines[row]):
                before, count = reduction.best, number(lines[row][column]) or 0
                if count > 0:
                    yield lines, row, column, count
                if reduction.best == before:
                    ends |= {row + count + step for step in range(3)}
                    column += 1
                else:
                    lines, misses = split(reduction.best), 0
        row += 1


def _header_width(line: list[str]) -> int:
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
            if reduction.sweep(count, partial(_any_fix, reduction, cut)) or any(
                reduction.sweep(count, partial(_any_fix, reduction, skewed), finest=count // 8)
                for skewed in _skews(cut)
            ):
                break
            if count > FEW_ITEMS:
                data.update(index for index in cut.lists if index != row)
                alike = (b for b in cut.blocks if len({len(lines[i]) for i in b}) == 1)
                data.update(*alike)
        if cut is None and len(lines) > FEW_LINES:
            hopeless.add(likeness)


def _skews(cut: Cut) -> list[Cut]:
    square = cut.blocks and cut.blocks[0].start in cut.lists
    skews = ("first columns", "last columns", "first rows", "last rows") if square else ()
    return [evolve(cut, skew=skew) for skew in skews]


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


def cut_typed_lines(reduction: Reduction) -> None:
    """Queries of several types, where the header has a count for each type."""
    while any(reduction.cut(count, build) for count, build in _typed(split(reduction.best))):
        pass


def _typed(lines: Lines) -> Iterator[tuple[int, "partial[str]"]]:
    places = [(i, j) for i, line in enumerate(lines[:2]) for j in range(_header_width(line))]
    for row, column in places:
        groups = defaultdict(list)
        for index in range(row + 1, len(lines)):
            groups[len(lines[index]), *lines[index][:1]].append(index)
        for group in groups.values():
            if lines[row][column] == str(len(group)) and (
                len(group) > 1 or len(groups) < FEW_LINES
            ):
                yield len(group), partial(_without, lines, group, [(row, column)])
                for total in places:
                    if (number(lines[total[0]][total[1]]) or 0) > len(group):
                        yield len(group), partial(_without, lines, group, [(row, column), total])


def _without(
    lines: Lines, group: list[int], counts: Sequence[tuple[int, int]], kept: list[int]
) -> str:
    gone = set(group).difference(picked(group, kept))
    for row, column in counts:
        lines = with_token(lines, row, column, int(lines[row][column]) - len(gone))
    return join(line for index, line in enumerate(lines) if index not in gone)


def cut_uncounted(reduction: Reduction) -> None:
    """Lines, tokens and letters that no number counts; strings of one length shrink together."""
    lines = split(reduction.best)
    reduction.cut(len(lines) - 1, partial(_without, lines, list(range(1, len(lines))), []))
    misses = row = 0
    while row < len(lines := split(reduction.best)) and not reduction.tired(misses):
        line = lines[row]
        cuts = [(len(line), partial(_fewer_tokens, lines, row))] * (len(line) > 1)
        for column, token in enumerate(line[:MAX_HEADER]):
            if len(token) > 1 and (number(token) is None or len(token) > 4):
                alike = [
                    (i, j)
                    for i, other in enumerate(lines)
                    for j in range(min(len(other), MAX_HEADER))
                    if len(other[j]) == len(token) and (i, j) >= (row, column)
                ]
                for group in alike, alike[:2], alike[:1]:
                    cuts.append((len(token), partial(_fewer_letters, lines, group)))
        if any(reduction.cut(count, build) for count, build in cuts):
            misses = 0
        else:
            row, misses = row + 1, misses + 1


def _fewer_tokens(lines: Lines, row: int, kept: list[int]) -> str:
    return join([*lines[:row], picked(lines[row], kept), *lines[row + 1 :]])


def _fewer_letters(lines: Lines, places: list[tuple[int, int]], kept: list[int]) -> str:
    lines = [line.copy() for line in lines]
    for row, column in places:
        lines[row][column] = "".join(picked(lines[row][column], kept))
    return join(lines)


def cut_with_any_count(reduction: Reduction) -> None:
    """The last resort for a short input: drop one line or token, and lower any earlier number."""
    lines = split(reduction.best)
    places = [(i, j) for i, line in enumerate(lines) for j in range(len(line))]
    counts = [(i, j) for i, j in places if 0 < (number(lines[i][j]) or 0) <= len(places)]
    if len(places) > 2 * FEW_LINES:
        return
    for row, column in counts[:8]:
        lowered = with_token(lines, row, column, int(lines[row][column]) - 1)
        if reduction.valid(join(lowered)):
            continue
        for i, j in places[places.index((row, column)) + 1 :]:
            if any(reduction.attempt(join(fewer)) for fewer in _without_token(lowered, i, j)):
                return


def _without_token(lines: Lines, row: int, column: int) -> Iterator[Lines]:
    """The token or its line is dropped, and then also added to the next: a sum may matter."""
    line, before, after = lines[row], lines[:row], lines[row + 1 :]
    shorter = [*before, line[:column] + line[column + 1 :], *after]
    for fewer in [shorter, *[before + after] * (row > 0 and not column)]:
        yield fewer
        with suppress(IndexError, ValueError):
            yield with_token(fewer, row, column, int(line[column]) + int(fewer[row][column]))
