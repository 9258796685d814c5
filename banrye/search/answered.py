"""Distinct inputs with their answers."""

from collections.abc import Iterator

from ..problem.case import Case, Skip
from ..problem.task import Task
from .oracle import Mode, answer
from .seen import Seen, digest
from .sources import MAX_REPEATS, new_cases


def answered(task: Task, seed: int) -> Iterator[tuple[str, str | None]]:
    """A problem with no reference gives its inputs alone."""
    seen, repeats = Seen(), 0
    for case in new_cases(task, seed, hurried=True):
        if (repeats := repeats + 1) > MAX_REPEATS:
            return
        if isinstance(case, Case) and seen.add(digest(case.text)):
            expected = answer(task, case, Mode.SPOT_CHECK) if task.references else None
            if not isinstance(expected, Skip):
                yield case.text, expected.text if expected else None
                repeats = 0
