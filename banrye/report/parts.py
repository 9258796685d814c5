"""An input as a reader takes it in: a few values, lists and tables, with any names they have."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from ..inputs.declared.sites import without_index
from ..inputs.fields import Field, Kind, Row, Rows, spelled
from ..inputs.numbers import all_written, number
from ..problem.drawing import Cell, Mark, Panel
from ..text import counted

LARGE_CHARACTERS, LARGE_LINES = 2_000, 60  # More is described, and left to its file.
MOST_PARTS = 8
SHORT_LIST = 8  # Values. A longer list is described.
FEW_ODD = 3  # Cells that differ from all the others are named one by one.
LONGEST_CELL = 24  # Characters.
MOST_CELLS = 2_000_000  # Of more, only the number is given.
# What a Reader adds to a name for each of its columns.
COLUMN = re.compile(r"( (weight|start|end))?( [a-z])?$")
NARROW = 3  # So few columns of numbers are records, and no grid.


class Part(NamedTuple):
    name: str
    cells: Sequence[Sequence[str]]  # Lines of the same length.
    is_text: bool = False  # Each cell is a letter.
    is_records: bool = False  # Each column has a meaning of its own.

    @property
    def is_grid(self) -> bool:
        height, width = len(self.cells), len(self.cells[0])
        is_wide = self.is_text or width > NARROW or height == width > 2
        return height > 1 and width > 1 and is_wide and not self.is_records


def is_large(text: str) -> bool:
    return len(text) > LARGE_CHARACTERS or text.count("\n") > LARGE_LINES


def parts_of(text: str, rows: Rows | None) -> list[Part]:
    """The first of them. `rows` are the fields of the text, where a format has read it."""
    parts = list(islice(_named(rows or ()), MOST_PARTS + 1))
    # A validator keeps a real number in a form of its own.
    numbers = {cell for part in parts if not part.is_text for cell in part.cells[0][:SHORT_LIST]}
    if parts and all(cell in text for cell in numbers):
        return parts
    return list(islice(_unnamed(text), MOST_PARTS + 1))


def summary(parts: Sequence[Part]) -> str:
    """Such as "N = 4, L = 2; height is 4 by 4, all 1 but for a 2 at row 1, column 4"."""
    sentence = ""
    for index, part in enumerate(parts[:MOST_PARTS]):
        are_values = index and _is_value(part) and _is_value(parts[index - 1])
        sentence += (", " if are_values else "; " if index else "") + _described(part)
    return sentence + ("; and more" if len(parts) > MOST_PARTS else "")


def by_name(parts: Sequence[Part]) -> str:
    """For an input that is shown whole, and so only what cannot be seen at a glance there."""
    told = [part for part in parts[:MOST_PARTS] if part.name and (_is_value(part) or part.is_grid)]
    return summary(told) if len(told) > 1 or (told and len(parts) > 1) else ""


def panels(parts: Sequence[Part]) -> list[Panel]:
    """Each grid, with its commonest value faint so that the others stand out."""
    return [_panel(part) for part in parts if part.is_grid and _count(part) <= MOST_CELLS]


def _panel(part: Part) -> Panel:
    [(background, _)] = _tally(part).most_common(1)
    cells = {text: Cell(_cut(text)) for text in _tally(part)}
    cells[background] = Cell(_cut(background), Mark.FAINT)
    focus = next(_places(part, other_than=background), (0, 0))
    rows = [[cells[text] for text in line] for line in part.cells]
    return Panel(part.name or "grid", rows, focus=focus)


def _named(rows: Rows) -> Iterator[Part]:
    filled = (tuple(field for field in row if field.values) for row in rows)
    for _, group in groupby(filter(None, filled), _shape):
        run = list(group)
        names = [f.name if len(run) == 1 else without_index(f.name) for f in run[0]]
        if len(run) == 1:
            yield from _of_one_line(run[0])
        elif run[0][0].kind is Kind.LETTERS and len({len(row[0].values) for row in run}) == len(
            names
        ):
            yield Part(names[0], [_cells(row[0]) for row in run], is_text=True)
        else:
            name = ", ".join(dict.fromkeys(_record_of(name) for name in names if name))
            cells = [[word for field in row for word in _words(field)] for row in run]
            yield Part(name, cells, is_records=len(run[0]) > 1)


def _of_one_line(row: Row) -> Iterator[Part]:
    """The columns of a record, such as "edge" and "edge weight", are one part."""
    for _, group in groupby(row, lambda field: _record_of(field.name) or field.site):
        first, *rest = group
        if rest and first.name:
            cells = [word for field in (first, *rest) for word in _words(field)]
            yield Part(_record_of(first.name), [cells])
        else:
            yield from (Part(x.name, [_cells(x)], x.kind is Kind.LETTERS) for x in (first, *rest))


def _record_of(name: str) -> str:
    return COLUMN.sub("", name)


def _shape(row: Row) -> object:
    return [(field.site, field.kind is Kind.NUMBERS and len(field.values)) for field in row]


def _words(field: Field) -> list[str]:
    if field.kind is Kind.NUMBERS:
        return list(all_written(field.values, field.decimals))
    return [spelled(field.values)]


def _cells(field: Field) -> Sequence[str]:
    return spelled(field.values) if field.kind is Kind.LETTERS else _words(field)


def _unnamed(text: str) -> Iterator[Part]:
    """Runs of lines with as many words. A first line that counts the others stands apart."""
    lines = [words for line in text.split("\n") if (words := line.split())]
    if lines and len(lines[0]) <= NARROW and str(len(lines) - 1) in lines[0]:
        yield Part("", [lines.pop(0)])
    for _, group in groupby(lines, len):
        run = list(group)
        lengths = {len(line[0]) for line in run}
        is_text = len(run[0]) == len(lengths) == 1 and min(lengths) > 1
        is_number = number(run[0][0]) is not None and len(run) == 1
        if is_text and not is_number:
            yield Part("", [line[0] for line in run], is_text=True)
        else:
            yield Part("", run)


def _is_value(part: Part) -> bool:
    longest = LONGEST_CELL if part.is_text else SHORT_LIST
    return len(part.cells) == 1 and len(part.cells[0]) <= longest


def _described(part: Part) -> str:
    height, width = len(part.cells), len(part.cells[0])
    if _is_value(part):
        shown = ("" if part.is_text else " ").join(map(_cut, part.cells[0]))
        shown = f"[{shown}]" if width > 1 and part.name and not part.is_text else shown
        return f"{part.name} = {shown}" if part.name else shown
    if part.is_grid:
        size = f"{height:,} \N{MULTIPLICATION SIGN} {width:,}"
    elif height == 1 or width == 1:
        size = counted(height * width, "letter" if part.is_text else "value")
    else:
        size = f"{height:,} lines of {width}"
    content = f", {_content(part)}" if _count(part) <= MOST_CELLS else ""
    return f"{part.name}: {size}{content}" if part.name else size + content


def _content(part: Part) -> str:
    tally = _tally(part)
    [(background, times)] = tally.most_common(1)
    odd = tally.total() - times
    if not odd:
        return f"all {_cut(background)}"
    if odd <= FEW_ODD and times > 2 * odd:
        places = _places(part, other_than=background)
        *others, last = (_odd_cell(part, *place) for place in places)
        listed = f"{', '.join(others)} and {last}" if others else last
        return f"all {_cut(background)} but for {listed}"
    values = [value for cell in tally if not part.is_text and (value := number(cell)) is not None]
    if len(values) < len(tally):
        return f"of {' '.join(map(_cut, sorted(tally)))}" if len(tally) <= SHORT_LIST else "mixed"
    return f"from {_cut(str(min(values)))} to {_cut(str(max(values)))}{_order(part)}"


def _order(part: Part) -> str:
    if min(len(part.cells), len(part.cells[0])) > 1:
        return ""
    steps = {(b > a) - (b < a) for a, b in pairwise(int(c) for line in part.cells for c in line)}
    return "" if {1, -1} <= steps else ", rising" if 1 in steps else ", falling"


def _odd_cell(part: Part, row: int, column: int) -> str:
    cell = _cut(part.cells[row][column])
    if len(part.cells) == 1 or len(part.cells[0]) == 1:
        return f"{cell} at position {row + column + 1:,}"
    return f"{cell} at row {row + 1:,}, column {column + 1:,}"


def _places(part: Part, other_than: str) -> Iterator[tuple[int, int]]:
    for row, line in enumerate(part.cells):
        yield from ((row, column) for column, cell in enumerate(line) if cell != other_than)


def _count(part: Part) -> int:
    return len(part.cells) * len(part.cells[0])


def _tally(part: Part) -> Counter[str]:
    return Counter(cell for line in part.cells for cell in line)


def _cut(cell: str) -> str:
    return cell if len(cell) <= LONGEST_CELL else cell[: LONGEST_CELL - 3] + "..."
