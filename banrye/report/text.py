"""Results, cases and drawings as styled text, which says the same with the styles left out."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ..files import kept_for_now
from ..inputs.fields import Rows
from ..problem.drawing import Drawing, Mark, Panel
from ..search.events import Result
from ..text import counted, excerpt
from . import parts, words
from .words import safe

MARKS = {Mark.FAINT: "dim", Mark.GOOD: "green", Mark.BAD: "bold red", Mark.HOLE: "bold blue"}
PANEL_ROWS, PANEL_CHARACTERS, MAX_PANELS = 32, 78, 10
LONGEST_REMARK = 60  # Characters of an error in a table. It has been shown whole above that.
FLOOD = 20_000  # Characters.


def plain(text: str, style: str = "") -> Text:
    return Text(safe(text), style)


def verdict(name: str) -> Text:
    return plain(name, "green" if name in ("pass", "ok") else "bold red")


def section(title: str, body: str) -> Iterator[Text]:
    """The body is neither indented nor wrapped, so that it can be pasted."""
    yield from (Text(), plain(f"{title}:", "bold"))
    yield plain(body.removesuffix("\n")) if body.strip() else Text("(nothing)", "dim")


def input_section(title: str, text: str, rows: Rows | None, path: Path | None) -> Iterator[Text]:
    """A large input is described, if it has a file. One that would flood the screen gets one."""
    if not path and len(text) > FLOOD:
        path = kept_for_now(text)
    if path and parts.is_large(text):
        summary = parts.summary(parts.parts_of(text, rows))
        return section(f"{title} ({counted(len(text), 'byte')}, in {path})", summary)
    return section(title, text)


def changes(lines: Iterable[str]) -> Iterator[Text]:
    """The lines of a diff."""
    return (plain(line, {"-": "red", "+": "green"}.get(line[0], "")) for line in lines)


def notes(notes: Sequence[str]) -> Iterator[Text]:
    return (Text("Note: ", "yellow") + plain(note) for note in notes)


def cut(text: str, width: int, *, pad: bool = False) -> Text:
    """One line of at most so many columns."""
    line = plain(" ".join(text.split()))
    if line.cell_len > width:
        line.truncate(width - 3)
        line.append("...")
    line.truncate(width, pad=pad)
    return line


def listed(title: str, names: Sequence[str], width: int, style: str = "") -> Iterator[Text]:
    """Names after a title, on as many lines as they need. No name is split, and none gives none."""
    line = plain(title, style)
    for index, name in enumerate(names):
        word = plain(name.replace("\n", " ") + ("," if index + 1 < len(names) else ""))
        if index and line.cell_len + 1 + word.cell_len > width:
            yield line
            line = Text("   ", style)
        line += Text(" ") + word
    if names:
        yield line


def explanation(drawing: Drawing) -> Iterator[Text]:
    yield from section("Why", drawing.reason)
    yield from panels(drawing.panels)
    if drawing.legend:
        yield plain(drawing.legend, "dim")


def panels(panels: Sequence[Panel]) -> Iterator[Text]:
    for panel in panels[:MAX_PANELS]:
        yield from (Text(), *_panel(panel))
    if (hidden := len(panels) - MAX_PANELS) > 0:
        yield Text(f"(cropped: {hidden:,} more are not drawn)")


def _panel(panel: Panel) -> Iterator[Text]:
    width = 1 + max(len(cell.text) for row in panel.rows for cell in row)
    share = 2 if panel.remarks else 1
    panel = panel.cropped(PANEL_ROWS // share, PANEL_CHARACTERS // share // width)
    yield plain(panel.title, "italic")
    for index, row in enumerate(panel.rows):
        line = Text.assemble(
            "  ", *((safe(c.text).ljust(width), MARKS.get(c.mark, "")) for c in row)
        )
        line.append(f" {panel.remarks[index]}" if panel.remarks else "")
        line.rstrip()
        yield line


def table(head: Sequence[str], rows: Sequence[Sequence[str | Text]]) -> Iterator[Text]:
    """Columns of one line each. Nothing is wrapped or cut, so that a pipe gets whole rows."""
    cells = [[plain(title, "bold") for title in head]]
    cells += [[plain(" ".join(c.split())) if isinstance(c, str) else c for c in r] for r in rows]
    widths = [max(cell_len(row[i].plain) for row in cells) for i in range(len(head))]
    for row in cells:
        padded = zip(row[:-1], widths, strict=False)
        start = (Text(set_cell_size(cell.plain, width + 2), cell.style) for cell, width in padded)
        yield Text.assemble(*start, row[-1])


def summary(results: Sequence[Result]) -> Iterator[Text]:
    """One row for each solution."""
    rows: list[list[str | Text]] = [
        [r.solution, r.problem or "-", verdict(words.label(r)), f"{r.cases:,}", _remark(r)]
        for r in results
    ]
    return table(("solution", "problem", "verdict", "cases", ""), rows)


def _remark(result: Result) -> str:
    if result.failure:
        return str(result.saved or "see above")
    error = (result.error or "").strip().partition("\n")[0]
    return words.reservation(result) or excerpt(error, LONGEST_REMARK)
