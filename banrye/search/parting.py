"""Cuts a sample of several test cases down to the one that fails."""

from collections.abc import Callable, Iterator

from ..judging.confirm import confirm
from ..problem.case import Case
from ..problem.oracle import Failure
from ..problem.solver import Solver
from ..problem.task import Task
from ..reading.steps import Risk

MOST_LINES = 300


def failing_part(task: Task, solver: Solver, found: Failure) -> Failure | None:
    """A test case that is left as it stands is as valid as its sample, whatever the rules are."""
    domain = task.domain
    if not (task.oracle.references and (domain.guess or domain.rules.read)):
        return None

    def accepts(text: str) -> bool:
        if guess := domain.guess:
            return guess.accepts(text, guess.up_to(Risk.SAFE))
        return not domain.rules.objection(Case(text))

    for text in sorted(_parts(found.input, accepts), key=len):
        judgement = confirm(task, solver, Case(text, found.case.setup))
        if isinstance(judgement, Failure) and judgement.kind == found.kind:
            return judgement
    return None


def _parts(text: str, accepts: Callable[[str], bool]) -> Iterator[str]:
    """Each as an input of its own, if the first line counts them and each has several lines."""
    head, *lines = (" ".join(line.split()) + "\n" for line in text.strip().split("\n"))
    if not head.strip().isdigit() or not 2 <= int(head[:9]) < len(lines) <= MOST_LINES:
        return
    parts, part = [], "1\n"
    for line in lines:
        if accepts(part := part + line):
            parts.append(part)
            part = "1\n"
    if len(parts) == int(head) and part == "1\n":
        yield from parts
