"""Packages whose scoring accepts a submission that solves only some groups."""

from collections.abc import Sequence
from functools import cached_property

from ...errors import ProblemError
from ...problem.case import PLAIN, Case, Setup
from ...problem.compare import Comparison
from ...problem.solver import Outcome, Solver
from .. import folders
from .config import GROUP_FILES, Config, Official, words

LENIENT_FLAGS = {"accept_if_any_accepted", "always_accept"}


def gives_partial_credit(config: Config) -> bool:
    """Later formats have a folder for such submissions, so this concerns only the legacy one."""
    if not (config.legacy and config.says("scoring")):
        return False
    files = (path for name in GROUP_FILES for path in (config.folder / "data").rglob(name))
    return any(
        group.get("grading") == "custom" or LENIENT_FLAGS & set(words(group.get("grader_flags")))
        for group in map(folders.settings, files)
    )


class Vetted:
    """An accepted submission that answers only once it has passed each group's largest case."""

    def __init__(
        self, solver: Solver, cases: Sequence[Official], comparison: Comparison, seconds: float
    ) -> None:
        self.name, self._solver = solver.name, solver
        self._comparison, self._seconds = comparison, seconds
        self._largest = {case.path.parent: case for case in cases}  # They come shortest first.

    @property
    def seconds(self) -> float:
        return self._solver.seconds

    def prepare(self) -> None:
        self._solver.prepare()

    def run(
        self, text: str, setup: Setup = PLAIN, *, fresh: bool = False, seconds: float | None = None
    ) -> Outcome:
        if self._failed_case:
            raise ProblemError(f"{self.name} is a partial solution: it fails {self._failed_case}")
        return self._solver.run(text, setup, fresh=fresh, seconds=seconds)

    @cached_property
    def _failed_case(self) -> str | None:
        for case in (official.load() for official in self._largest.values()):
            if isinstance(case, Case) and case.answer is not None:
                outcome = self._solver.run(case.text, case.setup, fresh=True, seconds=self._seconds)
                if outcome.fault or self._comparison.mismatch(case, case.answer, outcome.output):
                    return case.name
        return None
