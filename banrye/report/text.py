"""Results, cases and drawings as styled text, which says the same with the styles left out."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ..inputs.fields import Rows
from ..problem.drawing import Drawing, Mark, Panel
from ..regressions.entry import Entry
from ..search.events import Result
from ..search.replay import UNDEFEATED, Replay
from ..text import counted
from . import parts, words
from .outputs import clipped
from .words import safe

MARKS = {Mark.FAINT: "dim", Mark.GOOD: "green", Mark.BAD: "bold red", Mark.HOLE: "bold blue"}
PANEL_ROWS, PANEL_CHARACTERS, MAX_PANELS = 32, 78, 10


def plain(text: str, style: str = "") -> Text:
    return Text(safe(text), style)


def verdict(name: str) -> Text:
    return plain(name, "green" if name in (*UNDEFEATED, "ok") else "bold red")


def section(title: str, body: str) -> Iterator[Text]:
    """The body is neither indented nor wrapped, so that it can be pasted."""
    yield from (Text(), plain(f"{title}:", "bold"))
    yield plain(body.removesuffix("\n")) if body.strip() else Text("(nothing)", "dim")


def input_section(title: str, text: str, rows: Rows | None, path: Path | None) -> Iterator[Text]:
    """A large input is described, if it has a file."""
    if path and parts.is_large(text):
        summary = parts.summary(parts.parts_of(text, rows))
        return section(f"{title} ({counted(len(text), 'byte')}, in {path})", summary)
    return section(title, text)


def changes(lines: Iterable[str]) -> Iterator[Text]:
    """The lines of a diff."""
    return (plain(line, {"-": "red", "+": "green"}.get(line[0], "")) for line in lines)


def notes(notes: Sequence[str]) -> Iterator[Text]:
    return (Text("Note: ", "yellow") + plain(note) for note in notes)


def entry(entry: Entry, drawing: Drawing | None) -> Iterator[Text]:
    yield plain(f"{entry.problem}/{entry.name}", "bold")
    yield from (plain(entry.why), plain(f"Source: {entry.source}"))
    if entry.doubt:
        yield plain(f"It is only a possible counterexample. {entry.doubt}", "yellow")
    yield from section("Call" if entry.call else "Input", entry.input)
    yield from section(
        "Expected", words.NO_ANSWER if entry.answer is None else clipped(entry.answer)
    )
    for defeat in entry.defeats:
        yield from section(f"{defeat.solver} gets {defeat.verdict} with", clipped(defeat.output))
    if drawing:
        yield from explanation(drawing)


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


def kills(replay: Replay, *, recorded: bool) -> Iterator[Text]:
    """Cases against solvers; `recorded` adds whom each case is known to have defeated."""
    head = [replay.problem, *replay.solvers]
    rows: list[list[str | Text]] = [
        [entry.name, *map(verdict, verdicts)] for entry, verdicts in replay.rows
    ]
    if recorded:
        head.append("recorded defeats")
        for row, (entry, _) in zip(rows, replay.rows, strict=True):
            row.append(words.defeated(entry))
    return table(head, rows)


def _remark(result: Result) -> str:
    if result.failure:
        return str(result.saved or "see above")
    return (result.error or "").strip().partition("\n")[0]
