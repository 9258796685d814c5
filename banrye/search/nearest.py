"""Looks for an input that passes, one edit away from one that fails."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ..errors import BanryeError
from ..inputs.fields import Format, Input, Kind, Place, Rows, fields_in, with_values
from ..problem.oracle import Care, Failure, Pass
from ..problem.solver import Solver
from ..problem.task import Task
from .events import Neighbour

MOST_EDITS = 60
LONGEST_INPUT = 50_000  # Characters. A longer one is slow to edit and to run.
MOST_CHANGED_LINES = 3  # A size that changes takes some lines with it.


def nearest(
    task: Task, solver: Solver, failure: Failure, format: Format, seconds: float
) -> Neighbour | None:
    """Edits of one value come before those of a size."""
    is_unjudged = failure.expected is None and not failure.is_wrong
    if failure.broke_a_limit or is_unjudged or len(failure.input) > LONGEST_INPUT:
        return None
    deadline, resized = time.monotonic() + seconds, []
    with suppress(BanryeError):
        for text in islice(_neighbours(format, failure.input), MOST_EDITS):
            if time.monotonic() > deadline:
                break
            if len(text.split()) != len(failure.input.split()):
                resized.append(text)
            elif found := _passing(task, solver, failure, text):
                return found
        for text in resized:
            if time.monotonic() < deadline and (found := _passing(task, solver, failure, text)):
                return found
    return None


def _passing(task: Task, solver: Solver, failure: Failure, text: str) -> Neighbour | None:
    if not (case := failure.case.origin.derive(task.domain, failure.case, text)):
        return None
    for warm in True, False:
        care = Care(warm=warm, seconds=1 + 2 * failure.seconds)
        judgement = task.oracle.judge(solver, case, care)
        if not (isinstance(judgement, Pass) and judgement.answered):
            return None
    assert isinstance(judgement, Pass)
    return Neighbour(text, judgement.output)


def _neighbours(format: Format, text: str) -> Iterator[str]:
    rows, seen = format.parse(text).rows, {text}
    lines = Counter(text.split("\n"))
    for place, value in _changes(rows):
        edited = format.replay(with_values(rows, {place: value}))
        if isinstance(edited, Input) and edited.text not in seen:
            seen.add(edited.text)
            theirs = Counter(edited.text.split("\n"))
            if max((lines - theirs).total(), (theirs - lines).total()) <= MOST_CHANGED_LINES:
                yield edited.text


def _changes(rows: Rows) -> Iterator[tuple[Place, int]]:
    """What stands out from its background tells the most, so that is undone first."""
    tallies: dict[object, Counter[int]] = {}
    cells = []
    for row, column, field in fields_in(rows):
        if field.kind is not Kind.CHOICE:
            tallies.setdefault(field.site, Counter()).update(field.values)
            cells += [((row, column, at), field, value) for at, value in enumerate(field.values)]
    commonest = {site: [v for v, _ in tally.most_common(2)] for site, tally in tallies.items()}
    for place, field, value in cells:
        usual = commonest[field.site][0]
        if value != usual and tallies[field.site][usual] > 1:
            yield place, usual
    cells.sort(key=lambda cell: tallies[cell[1].site][cell[2]])
    for place, field, value in cells[:MOST_EDITS]:
        others: Sequence[int] = commonest[field.site] if field.kind is Kind.LETTERS else ()
        yield from ((place, other) for other in (*others, value - 1, value + 1) if other != value)
    for place, field, value in cells[:MOST_EDITS]:
        if field.kind is Kind.NUMBERS:
            yield from ((place, other) for other in (-value, value // 2, 2 * value))
