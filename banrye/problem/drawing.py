"""The reason for an answer, as data that the terminal and the HTML page both draw."""

from enum import StrEnum

from attrs import frozen


class Mark(StrEnum):
    FAINT = "faint"
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    HOLE = "hole"


@frozen
class Cell:
    text: str  # ASCII that says all that the mark's colour says.
    mark: Mark = Mark.PLAIN


@frozen
class Panel:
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
        return Panel(title, rows, self.remarks and self.remarks[top : top + height])


@frozen
class Drawing:
    reason: str
    legend: str
    panels: list[Panel]
