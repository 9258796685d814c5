"""Distinct inputs with their answers."""

from collections.abc import Iterator

from ..problem.case import Case
from ..problem.task import Task
from .oracle import Answer, Mode, answer
from .seen import Seen, digest
from .sources import MAX_REPEATS, new_cases


def answered(task: Task, seed: int) -> Iterator[tuple[str, str]]:
    seen, repeats = Seen(), 0
    for case in new_cases(task, seed, hurried=True):
        if (repeats := repeats + 1) > MAX_REPEATS:
            return
        if isinstance(case, Case) and seen.add(digest(case.text)):
            expected = answer(task, case, Mode.SPOT_CHECK)
            if isinstance(expected, Answer):
                yield case.text, expected.text
                repeats = 0
