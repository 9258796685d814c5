"""Gathers a hunt's samples, and tells what they say of a problem that has no other description."""

import hashlib
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from ..errors import BanryeError, InputError
from ..judging.interactive import NEEDS_AN_INTERACTOR, Interactive
from ..judging.limits_alone import LimitsAlone
from ..problem import judges
from ..problem.compare import AnyAnswer, Comparison, Rule
from ..problem.domain import Domain, Samples
from ..problem.judges import Judge
from ..problem.limits import Limits, Streams
from ..problem.task import About, Task
from ..programs.options import Options
from . import checkers, judging, sample_files, tools
from .sample_files import SampleFiles

DIALOGUE = re.compile(r"^\? \S.*\n+! \S.*\s*\Z", re.MULTILINE)  # A last question, and the answer.
NAMES_SHOWN = 3
TOLERANCE = 1e-6  # What most statements allow.
FRACTION = re.compile(r"-?\d+\.\d+")


@frozen
class Gathered:
    files: tuple[SampleFiles, ...] = ()
    named: bool = False
    notes: tuple[str, ...] = ()
    passed_over: tuple[Path, ...] = ()  # Where it has no samples: those of other programs.

    def __bool__(self) -> bool:
        return bool(self.files)

    @property
    def samples(self) -> Samples:
        """Two tools may have saved the same sample. One that has its answer is preferred."""
        cases = sorted((c for f in self.files for c in f.cases), key=lambda c: c.answer is None)
        distinct = {tuple(case.text.split()): case for case in reversed(cases)}
        place = next((files.place for files in self.files if files.cases), Path())
        return Samples(tuple(c for c in cases if c in distinct.values()), place, self.named)

    @property
    def urls(self) -> list[str]:
        return [files.url for files in self.files]

    def limits(self, judge: Judge | None) -> Limits:
        limits = Limits((judge or judges.UNKNOWN).seconds, (judge or judges.UNKNOWN).memory)
        stated = next((files for files in self.files if files.seconds or files.megabytes), None)
        if not stated:
            return limits
        return Limits(
            stated.seconds or limits.seconds,
            stated.megabytes or limits.memory,
            allowance=None if judge else "none",  # Few judges but Baekjoon give any.
        )

    @property
    def rule(self) -> Rule:
        """Real numbers are seldom compared exactly."""
        words = {word for case in self.samples.cases for word in (case.answer or "").split()}
        return Rule(tolerance=TOLERANCE if any(map(FRACTION.fullmatch, words)) else None)

    @property
    def advice(self) -> str | None:
        """For a hunt that has no samples, though some lie beside its solution."""
        if not self.passed_over:
            return None
        names = ", ".join(map(str, self.passed_over[:NAMES_SHOWN]))
        return (
            f"The samples that are there belong to another program: {names}. If they are this "
            f"problem's too, add --samples {shlex.quote(str(self.passed_over[0]))}"
        )

    def require_one_output(self) -> None:
        for files in self.files:
            if files.interactive:
                raise BanryeError(f"{files.place} is an interactive problem. {NEEDS_AN_INTERACTOR}")
            if any(DIALOGUE.search(case.answer or "") for case in files.cases):
                looks = f"The samples of {files.place} look like those of an interactive problem."
                raise BanryeError(f"{looks} {NEEDS_AN_INTERACTOR}")

    def task(self, name: str | None, judge: Judge | None) -> Task:
        """The problem as far as the samples describe it. Without a name, it gets one from them."""
        self.require_one_output()
        texts = "".join(case.text for case in self.samples.cases)
        name = name or f"samples-{hashlib.sha256(texts.encode()).hexdigest()[:8]}"
        advice = (self.advice,) if self.advice else ()
        oracle, limits = LimitsAlone(comparison=self.rule), self.limits(judge)
        title = next((files.title for files in self.files if files.title), "")
        about = About(title=title, is_keyed=True)
        return Task(
            name=name, about=about, domain=Domain(), oracle=oracle, limits=limits, notes=advice
        )

    def added_to(self, task: Task, options: Options) -> Task:
        """With the samples, and with the checker and the streams that their file names."""
        if isinstance(task.oracle, Interactive) and not self.samples.named:
            return task  # They are dialogues, and no hidden inputs.
        notes = [*task.notes, *self.notes, *(n for files in self.files for n in files.notes)]
        task = task.with_domain(samples=self._after(task.samples))
        for files in self.files:
            if files.input_file or files.output_file:
                streams = Streams(files.input_file, files.output_file)
                task = evolve(task, limits=evolve(task.limits, streams=streams))
            rule = task.oracle.comparison
            is_open = isinstance(rule, AnyAnswer) or (isinstance(rule, Rule) and not rule.name)
            if files.checker and is_open:
                task = task.with_oracle(comparison=_checker(files.checker, files.place, options))
                notes.append(f"Outputs were judged by {files.checker}, as {files.place} says.")
        if isinstance(comparison := task.oracle.comparison, AnyAnswer):
            notes.append(comparison.note)
        return evolve(task, notes=tuple(notes))

    def _after(self, own: Samples) -> Samples:
        """A statement brings samples of its own."""
        if not own.cases:
            return self.samples
        both = evolve(self, files=(SampleFiles(place=own.place, cases=own.cases), *self.files))
        return own if both.samples.cases == own.cases else both.samples

    def refute(self, task: Task) -> bool:
        """Whether the task's `read` refuses every sample, which shows that it is another task."""
        for case in self.samples.cases:
            try:
                task.rules.parse(case.text)
            except InputError:
                continue
            return False
        return bool(self)


def _checker(path: Path, place: Path, options: Options) -> Comparison:
    if not os.path.isfile(path):
        return checkers.Missing(f"{place} names the checker {path}, which is not there")
    return checkers.Cph(tools.tool(path, options))


def beside(task: Task, homes: Sequence[Path], options: Options) -> Task:
    """The task with the samples beside these files, and with the judge that they tell of."""
    gathered = gather(None, homes)
    return judging.hinted(gathered.added_to(task, options), judging.told_by(gathered.urls, homes))


def gather(path: Path | None, homes: Sequence[Path], others: Sequence[Path] = ()) -> Gathered:
    """The samples at the path, or else those beside the `homes`: solutions and problem files.

    `others` are further programs for the same problem, after which a file may be named.
    """
    programs = [*homes, *others]
    if path:
        return Gathered(tuple(sample_files.named(path, programs)), named=True)
    places = {home.absolute().parent: home.parent for home in homes if home.is_file()}
    found = [item for place in places.values() for item in sample_files.beside(place, programs)]
    notes = tuple(item for item in found if isinstance(item, str))
    if files := tuple(item for item in found if isinstance(item, SampleFiles)):
        return Gathered(files, notes=notes)
    foreign = [
        path for place in places.values() for path in sample_files.passed_over(place, programs)
    ]
    return Gathered(notes=notes, passed_over=tuple(foreign))
