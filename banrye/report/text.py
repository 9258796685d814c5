"""Results, cases and drawings as styled text, which says the same with the styles left out."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ..problem.drawing import Drawing, Mark, Panel
from ..regressions.entry import Entry
from ..search.events import Hazard, Result
from ..search.replay import UNDEFEATED, Replay
from ..text import counted
from . import words
from .words import clipped, safe

MARKS = {Mark.FAINT: "dim", Mark.GOOD: "green", Mark.BAD: "bold red", Mark.HOLE: "bold blue"}
PANEL_ROWS, PANEL_CHARACTERS, MAX_PANELS = 32, 78, 10
MAX_PRINTED_INPUT = 50_000  # A longer input that has been saved is left to its file.
MAX_PRINTED_ORIGINAL = 2_000


def plain(text: str, style: str = "") -> Text:
    return Text(safe(text), style)


def verdict(name: str) -> Text:
    return plain(name, "green" if name in (*UNDEFEATED, "ok") else "bold red")


def section(title: str, body: str) -> Iterator[Text]:
    """The body is neither indented nor wrapped, so that it can be pasted."""
    yield from (Text(), plain(f"{title}:", "bold"))
    yield plain(body.removesuffix("\n")) if body.strip() else Text("(nothing)", "dim")


def result(result: Result, drawing: Drawing | None = None) -> Iterator[Text]:
    failure = result.failure
    heading = plain(f"{result.solution} on {result.problem}: ", "bold")
    yield heading + verdict(words.label(result))
    yield plain(words.outcome(result))
    if result.reach:
        yield plain(words.reach(result.reach))
    if failure:
        if failure.case.doubt:
            yield plain(failure.case.doubt, "yellow")
        elsewhere = result.saved and len(failure.input) > MAX_PRINTED_INPUT
        start = f"{clipped(failure.input)}\n(too long to show: {result.saved})" if elsewhere else ""
        yield from section("Input", start or failure.input)
        if failure.expected is not None:
            title = "Expected (one right answer)" if failure.one_of_many else "Expected"
            yield from section(title, clipped(failure.expected, failure.actual))
        yield from section("Actual", clipped(failure.actual, failure.expected))
        if failure.spacing_only:
            spacing = words.spacing(failure.expected or "", failure.actual)
            yield from section("The first difference", spacing)
        if failure.errors.strip():
            yield from section("Standard error", clipped(failure.errors))
        if drawing:
            yield from explanation(drawing)
    if result.hazard:
        yield from _warning(result.solution, result.hazard)
    place = words.original_path(result)
    if original := result.original:
        short = len(original.input) <= MAX_PRINTED_ORIGINAL
        if not result.validated and (short or not place):
            yield from section("The input as it was found", original.input)
    if failure or result.notes:
        yield Text()
    yield from notes(result.notes)
    if original:
        kept = f", which are kept in {place}" if place else ""
        yield plain(f"Shrunk from {counted(len(original.input), 'byte')}{kept}")
    if result.saved:
        yield plain(f"Saved as {result.saved}")


def _warning(solution: str, hazard: Hazard) -> Iterator[Text]:
    yield from (Text(), Text("Warning: ", "yellow") + plain(words.warning(solution, hazard)))
    is_long = len(hazard.input) > MAX_PRINTED_ORIGINAL
    shown = f"{clipped(hazard.input)}\n(--json gives all of it)" if is_long else hazard.input
    yield from section("Its input", shown)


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
    for panel in drawing.panels[:MAX_PANELS]:
        yield from (Text(), *_panel(panel))
    if (hidden := len(drawing.panels) - MAX_PANELS) > 0:
        yield Text(f"(cropped: {hidden:,} more are not drawn)")
    if drawing.legend:
        yield plain(drawing.legend, "dim")


def _panel(panel: Panel) -> Iterator[Text]:
    width = 1 + max(len(cell.text) for row in panel.rows for cell in row)
    share = 2 if panel.remarks else 1
    panel = panel.cropped(PANEL_ROWS // share, PANEL_CHARACTERS // share // width)
    yield plain(panel.title, "italic")
    for index, row in enumerate(panel.rows):
        line = Text.assemble("  ", *((c.text.ljust(width), MARKS.get(c.mark, "")) for c in row))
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
