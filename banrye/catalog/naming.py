"""Gives a problem that has no name of its own one that people can read.

Such a task comes with a key for its name, such as brute-41bdeaf7. One folder may serve many
problems, so the key is what tells them apart, and the corpus folder keeps it.
"""

import re
from itertools import count
from pathlib import Path

from attrs import evolve

from ..problem.task import Task
from ..regressions.corpus import Corpus
from .builtin import LISTINGS

LONGEST = 40
LETTER = re.compile(r"[A-Z]\d?")  # As contests name their problems.


def title_of(path: Path) -> str:
    """The name of its folder, with the file's own if that is a problem's letter."""
    folder = path.absolute().resolve().parent.name
    return f"{folder}-{path.stem}" if LETTER.fullmatch(path.stem) else folder


class Namer:
    def __init__(self, corpus: Path | None) -> None:
        self._corpus = Corpus(corpus) if corpus else None
        self._names: dict[str, str] = {}  # By key, also of those that have no folder yet.

    def named(self, task: Task, near: Path | None = None) -> Task:
        """`near` is a file of the problem, whose place stands in for a title."""
        about = task.about
        if not about.is_keyed or about.key:
            return task
        if task.name not in self._names:
            title = about.title.lower() or (title_of(near) if near else "")
            self._names[task.name] = self._name(task.name, title)
        return evolve(task, name=self._names[task.name], about=evolve(about, key=task.name))

    def _name(self, key: str, title: str) -> str:
        keys = self._corpus.keys() if self._corpus else {}
        if known := next((name for name in keys if key in (keys[name], name)), None):
            return known
        stem = re.sub(r"[\W_]+", "-", title)[:LONGEST].strip("-") or "problem"
        # These stand for a built-in problem, or for one that was fetched.
        stem += "-own" if stem in LISTINGS or re.fullmatch(r"(boj|koi)-\d.*", stem) else ""
        taken = {name.lower() for name in (*keys, *self._names.values())}
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(name for name in names if name.lower() not in taken)
