"""Cases against groups of solutions, in a terminal of a given width."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from ..problem.solver import Verdict
from ..regressions.table import Group, Table
from ..text import counted
from . import words
from .text import cut, listed, plain

CELL = 4  # Columns, which is enough for a group's number up to 999.


def replayed(table: Table, width: int) -> Iterator[Text]:
    groups = table.groups
    yield plain(f"{table.problem}: {words.tally(table)}", "bold")
    if groups:
        yield from (Text(), *matrix(table, width), Text())
    for group in groups:
        yield from listed(f"Group {group.number}:", group.solvers, width)
    yield from undefeated(table, width)
    if idle := groups and sum(not entry.defeats for entry in table.entries):
        yield plain(f"Left out: {counted(idle, 'case')} that no solution fails.")
    # A wrong answer on such a case shows that a checker has judged it.
    verdicts = (
        {x.verdict for x in entry.defeats} for entry in table.entries if entry.answer is None
    )
    if unanswered := sum(Verdict.WRONG_ANSWER not in each for each in verdicts):
        cases = counted(unanswered, "case")
        yield plain(f"On {cases} with no answer, only crashes and limits were checked.")


def undefeated(table: Table, width: int) -> Iterator[Text]:
    return listed("No case defeats:", table.undefeated, width)


def matrix(table: Table, width: int) -> Iterator[Text]:
    """Groups that do not fit go on in another block."""
    names = [entry.name for entry in table.entries if entry.defeats]
    name_width = min(max(map(cell_len, [*names, "solutions"])), width // 2)
    step = max(1, (width - name_width) // CELL)
    for start in range(0, len(table.groups), step):
        if start:
            yield Text()
        yield from _block(table.groups[start : start + step], names, name_width)
    yield from listed("Key:", words.key(table), width, style="dim")


def _block(groups: Sequence[Group], names: Sequence[str], name_width: int) -> Iterator[Text]:
    def row(name: str, cells: Sequence[str], style: str) -> Text:
        marks = (Text(cell.rjust(CELL), "dim" if cell == "." else style) for cell in cells)
        return Text.assemble(cut(name, name_width, pad=True), *marks)

    yield row("group", [str(group.number) for group in groups], "bold")
    yield row("solutions", [str(len(group.solvers)) for group in groups], "")
    for name in names:
        if any(name in group.verdicts for group in groups):
            yield row(name, [words.mark(group, name) or "." for group in groups], "bold red")
