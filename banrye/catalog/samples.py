"""Gathers a hunt's samples, and tells what they say of a problem that has no other description."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from ..errors import InputError
from ..problem.compare import Rule
from ..problem.limits import Limits
from ..problem.task import Samples, Task
from . import folders, sample_files
from .sample_files import SampleFiles

TOLERANCE = 1e-6  # What most statements allow.
FRACTION = re.compile(r"-?\d+\.\d+")


@frozen
class Gathered:
    files: tuple[SampleFiles, ...] = ()
    named: bool = False
    notes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.files)

    @property
    def samples(self) -> Samples:
        """Two tools may have saved the same sample. One that has its answer is preferred."""
        cases = sorted((c for f in self.files for c in f.cases), key=lambda c: c.answer is None)
        distinct = {tuple(case.text.split()): case for case in reversed(cases)}
        place = self.files[0].place if self.files else Path()
        return Samples(tuple(c for c in cases if c in distinct.values()), place, self.named)

    @property
    def limits(self) -> Limits:
        return next((files.limits for files in self.files if files.limits), Limits())

    @property
    def rule(self) -> Rule:
        """Real numbers are seldom compared exactly, and Codeforces takes YES and NO in any case."""
        words = {word for case in self.samples.cases for word in (case.answer or "").split()}
        is_codeforces = any("codeforces." in files.url for files in self.files)
        name = "icpc" if is_codeforces and {"yes", "no"} & set(map(str.lower, words)) else "tokens"
        return Rule(name, TOLERANCE if any(map(FRACTION.fullmatch, words)) else None)

    def require_one_output(self) -> None:
        for files in self.files:
            if files.interactive:
                raise folders.refuse_kind(files.place, "an interactive")

    def task(self, name: str | None) -> Task:
        """The problem as far as the samples describe it. Without a name, it gets one from them."""
        self.require_one_output()
        texts = "".join(case.text for case in self.samples.cases)
        name = name or f"samples-{hashlib.sha256(texts.encode()).hexdigest()[:8]}"
        return Task(name=name, limits=self.limits, comparison=self.rule)

    def added_to(self, task: Task) -> Task:
        return evolve(task, samples=self.samples, notes=(*task.notes, *self.notes))

    def refute(self, task: Task) -> bool:
        """Whether the task's `read` refuses every sample, which shows that it is another task."""
        for case in self.samples.cases:
            try:
                task.rules.parse(case.text)
            except InputError:
                continue
            return False
        return bool(self)


def gather(path: Path | None, homes: Sequence[Path], others: Sequence[Path] = ()) -> Gathered:
    """The samples at the path, or else those beside the `homes`: solutions and problem files.

    `others` are further programs for the same problem, after which a file may be named.
    """
    programs = [*homes, *others]
    if path:
        return Gathered(tuple(sample_files.named(path, programs)), named=True)
    places = {home.absolute().parent: home.parent for home in homes if home.is_file()}
    found = [item for place in places.values() for item in sample_files.beside(place, programs)]
    files = (item for item in found if isinstance(item, SampleFiles) and item.cases)
    return Gathered(tuple(files), notes=tuple(item for item in found if isinstance(item, str)))
