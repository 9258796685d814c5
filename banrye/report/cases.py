"""Stored cases in the terminal: a list of many, or one in full."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from ..inputs.fields import Rows
from ..problem.drawing import Drawing
from ..regressions.entry import Defeat, Entry
from ..text import counted
from . import parts, words
from .outputs import clipped
from .text import changes, cut, explanation, input_section, listed, panels, plain, section, table

SHORT_OUTPUT = 30  # Characters, which fit in a row of a table.
LEAST_WHY = 30  # Columns. With less room than this, the tags give way.


def listing(entries: Sequence[Entry], width: int) -> Iterator[Text]:
    """A line for each case, in a block for each problem."""
    for _, block in groupby(entries, lambda entry: entry.problem):
        yield from (*_block(list(block), width), Text())
    tags = Counter(tag for entry in entries for tag in entry.tags)
    yield from listed("Tags:", [f"{tag} ({count})" for tag, count in sorted(tags.items())], width)
    yield plain(f"{counted(len(entries), 'case')}. `banrye corpus show CASE` shows one in full.")


def _block(entries: Sequence[Entry], width: int) -> Iterator[Text]:
    columns = {
        "case": [f"{entry.problem}/{entry.name}" for entry in entries],
        "defeats": [str(len(entry.defeats)) for entry in entries],
        "tags": [" ".join(entry.tags) for entry in entries],
    }

    def room() -> int:
        return width - sum(2 + max(map(cell_len, [key, *columns[key]])) for key in columns)

    if room() < LEAST_WHY or not any(columns["tags"]):
        del columns["tags"]
    why_width = max(room(), LEAST_WHY)
    columns["why"] = [cut(entry.why, why_width).plain for entry in entries]
    return table(list(columns), list(zip(*columns.values(), strict=True)))


def whole(entry: Entry, rows: Rows | None, drawing: Drawing | None) -> Iterator[Text]:
    yield plain(f"{entry.problem}/{entry.name}", "bold")
    yield from (plain(entry.why), plain(f"Source: {entry.source}"))
    if entry.tags:
        yield plain(f"Tags: {', '.join(entry.tags)}")
    if entry.doubt:
        yield plain(f"It is only a possible counterexample. {entry.doubt}", "yellow")
    if entry.call:
        yield from section("Call", entry.input)
    else:
        yield from input_section("Input", entry.input, rows, entry.path)
    answer = words.NO_ANSWER if entry.answer is None else clipped(entry.answer)
    yield from section("Expected", answer)
    yield from _defeats(entry.defeats)
    if entry.lines:
        yield from (Text(), plain("The wrong line, and the fixed one:", "bold"))
        yield from changes([f"- {entry.lines.wrong}", f"+ {entry.lines.fixed}"])
    if drawing:
        yield from explanation(drawing)
    elif not (entry.call or parts.is_large(entry.input)):
        yield from panels(parts.panels(parts.parts_of(entry.input, rows)))


def _defeats(defeats: Sequence[Defeat]) -> Iterator[Text]:
    def is_short(defeat: Defeat) -> bool:
        return len(defeat.output) <= SHORT_OUTPUT and "\n" not in defeat.output.rstrip()

    if short := [[d.solver, d.verdict, d.output] for d in defeats if is_short(d)]:
        yield from (Text(), *table(("It defeats", "verdict", "output"), short))
    for defeat in defeats:
        if not is_short(defeat):
            yield from section(
                f"{defeat.solver} gets {defeat.verdict} with", clipped(defeat.output)
            )
