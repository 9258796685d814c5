"""The built-in cases and the user's, seen as one corpus."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath

from attrs import evolve

from ..catalog import builtin_tasks, lookup
from ..catalog.builtin import LISTINGS
from ..catalog.naming import Namer
from ..errors import BanryeError, InputError
from ..problem.task import Task
from ..programs.options import Options
from ..regressions.corpus import Corpus, is_unnamed
from ..regressions.entry import Entry, NewerFormatError
from ..report import terminal
from ..search.saving import recorded_name


class StoredCases:
    """The sound entries of one problem or of all. The others are named on standard error."""

    def __init__(self, folder: Path, spec: str | None, options: Options | None = None) -> None:
        if os.path.isfile(folder):
            raise BanryeError(f"--corpus must be a folder, got the file {folder}")
        self.own, self.status = Corpus(folder), 0
        self.problems: dict[str, Task | None] = {}  # A name alone does not say how to run it.
        keys = self.own.keys()
        spec = next((name for name in keys if spec and keys[name] == spec), spec)
        for name in [spec] if spec else dict.fromkeys([*keys, *LISTINGS]):
            # A problem that is named after its folder is meant, and not that folder.
            is_path = spec and os.path.exists(name) and not keys.get(name)
            if name in LISTINGS or name not in keys or is_path:
                found = Namer(folder).named(lookup.find(name, options), Path(name))
                self.problems[found.name] = found
            else:
                self.problems[name] = _from_checkout(name, options)
        self.entries = {name: cases for name in self.problems if (cases := self._merged(name))}

    def every(self) -> list[Entry]:
        return [entry for entries in self.entries.values() for entry in entries]

    def is_own(self, entry: Entry) -> bool:
        return bool(entry.path and entry.path.parent.parent.resolve() == self.own.root.resolve())

    def keep(self, tags: Sequence[str], solvers: Sequence[str]) -> None:
        """Only the cases that have all of the tags, and are known to defeat all of the solvers."""
        for problem, entries in list(self.entries.items()):
            self.entries[problem] = [
                entry
                for entry in entries
                if set(tags) <= set(entry.tags) and all(_defeats(entry, name) for name in solvers)
            ]
            if not self.entries[problem]:
                del self.entries[problem]

    def _merged(self, problem: str) -> list[Entry]:
        entries = list(self._sound(builtin_tasks.CORPUS, problem))
        if self.own.root.resolve() == builtin_tasks.CORPUS.root.resolve():
            return entries
        places = {entry.input: index for index, entry in enumerate(entries)}
        names = {entry.name: entry.input for entry in entries}
        for entry in self._sound(self.own, problem):
            if names.get(entry.name, entry.input) != entry.input:
                entry = evolve(entry, name=f"{entry.name}-own")
            if (place := places.pop(entry.input, None)) is None:
                entries.append(entry)
            else:
                entries[place] = _joined(entries[place], entry)
        return sorted(entries, key=lambda entry: not self.is_own(entry))

    def _sound(self, corpus: Corpus, name: str) -> Iterator[Entry]:
        problem = self.problems[name]
        for entry in corpus.read(name):
            if not isinstance(entry, Entry):
                terminal.warn(entry)
                self.status = 2 if isinstance(entry, NewerFormatError) else self.status
                continue
            try:
                if problem and problem.rules.read:
                    if entry.answer is not None and not entry.answer.strip() and name in LISTINGS:
                        raise InputError("its answer is empty")
                    entry = evolve(entry, input=problem.rules.admit(entry.input).text)
                yield entry
            except InputError as error:
                path = corpus.root / name / entry.name
                terminal.warn(f"{path} is damaged and was skipped: {error}")
            except BanryeError as error:
                terminal.warn(error)


def _joined(built_in: Entry, own: Entry) -> Entry:
    """A hunt's copy of a built-in case only adds defeats. One that the user has named wins."""
    if is_unnamed(own):
        return evolve(built_in.also_defeating(own.defeats), path=own.path)
    return evolve(own.also_defeating(built_in.defeats), lines=own.lines or built_in.lines)


def _defeats(entry: Entry, solver: str) -> bool:
    """A solver may be given by the end of its path, or by a folder that holds it."""
    wanted = PurePath(recorded_name(solver))
    paths = (PurePath(defeat.solver) for defeat in entry.defeats)
    return any(p.parts[-len(wanted.parts) :] == wanted.parts or wanted in p.parents for p in paths)


def _from_checkout(name: str, options: Options | None) -> Task | None:
    with suppress(BanryeError):
        if name.startswith(("boj-", "koi-")) and (task := lookup.find(name, options)).name == name:
            return task
    return None


def addressed(folder: Path, spec: str | None, case: str | None) -> tuple[StoredCases, str | None]:
    """A case may be given as CASE, PROBLEM/CASE or PROBLEM CASE. Gives the cases with its name."""
    try:
        cases = StoredCases(folder, spec)
    except BanryeError:
        if case or not spec or os.path.exists(spec):
            raise
        spec, _, case = spec.rpartition("/")
        cases = StoredCases(folder, spec or None)
    if case:
        for problem, entries in cases.entries.items():
            by_file = [entry for entry in entries if entry.path and entry.path.stem == case]
            cases.entries[problem] = [entry for entry in entries if entry.name == case] or by_file
        if not cases.every():
            raise BanryeError(f"no such case: {case} (see `banrye corpus list`)")
    return cases, case
