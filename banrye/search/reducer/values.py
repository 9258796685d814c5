"""Makes values plainer and lower, and leaves the input's shape alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, count

from .reduction import Reduction

# A long run of digits, or one with a leading zero, is taken digit by digit like any other word.
CELL = re.compile(r"((?<![\d.:])-?(?:0|[1-9]\d{0,29})(?!\d)|\S)", re.ASCII)
FEW_NUMBERS = 12
MAX_COLUMNS = 5


class _Cells:
    """The cells of a text, which can be replaced by index."""

    def __init__(self, text: str, pattern: re.Pattern[str] = CELL) -> None:
        self._pieces = pattern.split(text)
        self.values: list[str] = self._pieces[1::2]
        self.lines: list[list[int]] = [[]]
        for index, gap in enumerate(self._pieces[:-1:2]):
            if "\n" in gap:
                self.lines.append([])
            self.lines[-1].append(index)

    def text(self, changes: Mapping[int, object]) -> str:
        pieces = self._pieces.copy()
        for index, value in changes.items():
            pieces[2 * index + 1] = str(value)
        return "".join(pieces)

    def numbers(self, group: Sequence[int]) -> dict[int, int]:
        return {i: int(self.values[i]) for i in group if self.values[i][-1] in "0123456789"}

    def groups(self) -> list[list[int]]:
        """Cells that may play one role: the whole body, lines of one width, and their columns."""
        body = self.lines[1:] or self.lines
        alike: dict[int, list[int]] = defaultdict(list)
        columns = defaultdict(list)
        for line in body:
            alike[len(line)] += line
            for column, index in enumerate(line if len(line) <= MAX_COLUMNS else ()):
                columns[len(line), column].append(index)
        pairs = [sorted(columns[w, 0] + columns[w, 1]) for w in alike if 2 < w <= MAX_COLUMNS]
        whole = [index for line in body for index in line]
        groups = [whole, *alike.values(), *pairs, *columns.values(), self.lines[0]]
        distinct = dict.fromkeys(tuple(group) for group in groups if len(group) > 1)
        return [list(group) for group in sorted(distinct, key=len, reverse=True)]


def _each_group(
    reduction: Reduction, pattern: re.Pattern[str]
) -> Iterator[tuple[_Cells, list[int]]]:
    """Each group of the best text; again for a while, if that shrinks."""
    index, wins, text = 0, 0, None
    while not reduction.tired(max(index, wins)):
        if text != reduction.best:
            cells = _Cells(text := reduction.best, pattern)
            groups = cells.groups()
        if index >= len(groups):
            return
        yield cells, groups[index]
        index, wins = index + (text == reduction.best), wins + (text != reduction.best)


def flatten(reduction: Reduction) -> None:
    """Set cells to the background, or to the least value among them."""
    words = [w for w in reduction.best.partition("\n")[2].split() if len(w) > 1 and w.isdigit()]
    digit_grid = len(words) > 1 and len(set(map(len, words))) == 1
    for pattern in [CELL, *[re.compile(r"(\S)")] * digit_grid]:
        for cells, group in _each_group(reduction, pattern):
            tally = Counter(cells.values[index] for index in group)
            least = min(tally, key=lambda value: (len(value), value))
            for target in dict.fromkeys([tally.most_common(1)[0][0], least]):
                odd = [index for index in group if cells.values[index] != target]
                if reduction.sweep(len(odd), partial(_filled, cells, odd, target)):
                    break


def _filled(cells: _Cells, odd: list[int], target: str, kept: list[int]) -> str:
    changes = dict.fromkeys(odd, target)
    for position in kept:
        del changes[odd[position]]
    return cells.text(changes)


def lower_together(reduction: Reduction) -> None:
    """Rank, shift or divide a group's numbers, or replace every copy of one value."""
    for cells, group in _each_group(reduction, CELL):
        if not _rescale(reduction, cells, cells.numbers(group)):
            _replace(reduction, cells, group)


def _rescale(reduction: Reduction, cells: _Cells, numbers: dict[int, int]) -> bool:
    def attempt(new: Callable[[int], int]) -> bool:
        return reduction.attempt(cells.text({i: new(value) for i, value in numbers.items()}))

    ranks = {value: rank for rank, value in enumerate(sorted(set(numbers.values())))}
    if not ranks:
        return False
    low, high = min(ranks), max(ranks)
    nearest = low if low > 0 else min(0, high)
    return (
        any(attempt(lambda v, first=first: first + ranks[v]) for first in (0, 1))  # type: ignore[misc]
        or _lower(nearest, lambda new: attempt(lambda value: value - nearest + new))
        or any(attempt(lambda v, d=d: -(-v // d)) for d in (1000, 10, 2))  # type: ignore[misc]
        or attempt(lambda value: low + high - value)
    )


def _replace(reduction: Reduction, cells: _Cells, group: list[int]) -> bool:
    copies = defaultdict(list)
    for index in group:
        copies[cells.values[index]].append(index)
    commonest = sorted(copies, key=lambda value: -len(copies[value]))[: reduction.effort]
    for value in commonest:

        def attempt(new: object, value: str = value, swap: bool = False) -> bool:
            back = dict.fromkeys(copies.get(str(new), ()) if swap else (), value)
            return reduction.attempt(cells.text(dict.fromkeys(copies[value], new) | back))

        if value[-1] in "0123456789":
            if len(copies[value]) > 1 and _lower(int(value), attempt):
                return True
        else:
            others = dict.fromkeys([*sorted(copies)[:3], *"aAbB"])
            if any(attempt(new) or attempt(new, swap=True) for new in others if new < value):
                return True
    return False


def lower_each(reduction: Reduction) -> None:
    """Lower one number at a time and, where there are few, two at a time."""
    misses, cells = 0, _Cells(reduction.best)
    for index in count():
        if index >= len(cells.values) or reduction.tired(misses):
            break
        if cells.numbers([index]) and cells.values[index] != "0":
            misses += 1
            if _lower(int(cells.values[index]), partial(_set, reduction, cells, index)):
                misses, cells = 0, _Cells(reduction.best)
    numbers = cells.numbers(range(len(cells.values)))
    for pair in combinations(numbers, 2) if len(numbers) <= FEW_NUMBERS else ():
        if _lower_pair(reduction, cells, {index: numbers[index] for index in pair}):
            return


def _set(reduction: Reduction, cells: _Cells, index: int, value: int) -> bool:
    return reduction.attempt(cells.text({index: value}))


def _lower_pair(reduction: Reduction, cells: _Cells, pair: dict[int, int]) -> bool:
    """Two numbers may be tied by their difference or by their ratio."""
    low = min(pair.values())

    def attempt(new: Callable[[int], int]) -> bool:
        return reduction.attempt(cells.text({i: new(value) for i, value in pair.items()}))

    return low > 0 and (
        attempt(lambda value: value // 2)
        or _lower(low, lambda new: attempt(lambda value: value - low + new))
    )


def _lower(value: int, attempt: Callable[[int], bool]) -> bool:
    """Find a value nearer to zero: a tiny or a round one if possible, then by halving the gap."""
    sign, best = (-1 if value < 0 else 1), abs(value)
    rounds = [10**power for power in range(1, len(str(best)))]
    tiny = range(10 if best > 100 else 4)
    for new in sorted({*tiny, *rounds, best // 10, best // 2, best - 2, best - 1}):
        if 0 <= new < best and attempt(sign * new):
            floor = max([-1, *(n for n in (*tiny, *rounds) if n < new)])
            while floor + 1 < new:
                middle = (floor + new) // 2
                floor, new = (floor, middle) if attempt(sign * middle) else (middle, new)
            return True
    return False
