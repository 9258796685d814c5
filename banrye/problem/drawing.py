"""The reason for an answer, as data that the terminal and the HTML page both draw."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Mark(StrEnum):
    FAINT = "faint"
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    HOLE = "hole"


class Cell(NamedTuple):
    text: str  # ASCII that says all that the mark's colour says.
    mark: Mark = Mark.PLAIN


class Panel(NamedTuple):
    title: str
    rows: list[list[Cell]]
    remarks: list[str] | None = None  # One for each row.
    focus: tuple[int, int] = (0, 0)  # The cell to keep in view when the panel is cropped.

    def cropped(self, height: int, width: int) -> "Panel":
        """The part around the focus, with a title that says what is shown."""
        sizes = len(self.rows), len(self.rows[0])
        top, left = (
            max(0, min(focus - room // 2, size - room))
            for focus, room, size in zip(self.focus, (height, width), sizes, strict=True)
        )
        rows = [row[left : left + width] for row in self.rows[top : top + height]]
        if (len(rows), len(rows[0])) == sizes:
            return self
        shown = f"rows {top + 1}-{top + len(rows)}, columns {left + 1}-{left + len(rows[0])}"
        title = f"{self.title} (cropped to {shown} of {sizes[0]}x{sizes[1]})"
        remarks = self.remarks and self.remarks[top : top + height]
        return Panel(title, rows, remarks, (self.focus[0] - top, self.focus[1] - left))


class Drawing(NamedTuple):
    reason: str
    legend: str
    panels: list[Panel]


def draw(
    reason: str,
    grid: Iterable[Iterable[object]] = (),
    *,
    good: Iterable[Sequence[int]] = (),
    bad: Iterable[Sequence[int]] = (),
    legend: str = "",
) -> Drawing:
    """What a problem's `explain` returns: a sentence, and a grid with some cells marked.

    A cell is given as (row, column), from 0. Good ones are drawn with * and bad ones with !.
    """
    marks = {tuple(place): ("*", Mark.GOOD) for place in good}
    marks |= {tuple(place): ("!", Mark.BAD) for place in bad}

    def cell(value: object, place: tuple[int, int]) -> Cell:
        sign, mark = marks.get(place, ("", Mark.PLAIN))
        text = "".join(letter if letter.isprintable() else "?" for letter in str(value))
        return Cell(text + sign, mark)

    rows = [[cell(value, (r, c)) for c, value in enumerate(row)] for r, row in enumerate(grid)]
    width = max(map(len, rows), default=0)
    rows = [row + [Cell("")] * (width - len(row)) for row in rows]
    row, column = min(marks, default=(0, 0))
    return Drawing(str(reason), legend, [Panel("grid", rows, focus=(row, column))] if width else [])
