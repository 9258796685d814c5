"""Distinct inputs with their answers."""

from collections.abc import Iterator
from contextlib import suppress

from ..problem.model import Problem
from . import inputs
from .finder import MAX_REPEATS
from .judge import Skip, answer
from .seen import Seen, digest


def answered(problem: Problem, seed: int) -> Iterator[tuple[str, str]]:
    seen, repeats = Seen(), 0
    for text in inputs.seeded(problem, seed):
        if (repeats := repeats + 1) > MAX_REPEATS:
            return
        if seen.add(digest(text)):
            with suppress(Skip):
                yield text, answer(problem, text, sure=False)
                repeats = 0
