"""The `corpus` commands, over the built-in corpus and the user's."""

import os
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from attrs import evolve
from rich.text import Text

from ..catalog import builtin_tasks, lookup, solutions
from ..catalog.builtin import LISTINGS
from ..errors import BanryeError, InputError
from ..problem.case import PLAIN, Skip
from ..problem.drawing import Drawing
from ..problem.task import Task
from ..programs.scratch import workspace
from ..regressions.corpus import Corpus
from ..regressions.entry import Entry, NewerFormatError
from ..regressions.export import write_case
from ..report import terminal, text
from ..search.building import built
from ..search.confirm import require_some_output
from ..search.oracle import answer
from ..search.replay import UNDEFEATED, Replay, replay
from ..text import counted, excerpt, read_text


def study(command: str, args: Namespace) -> int:
    if command == "add":
        return _add(args)
    if command == "show":
        return _show(args.corpus, args.problem, args.case)
    cases = StoredCases(args.corpus, args.problem)
    match command:
        case "replay":
            return cases.replay(args.solutions)
        case "export":
            return cases.export(args.out, args.format)
        case "report":
            return cases.report(args.out)
    return cases.list_cases()


class StoredCases:
    """The sound entries of one problem or of all. The others are named on standard error."""

    def __init__(self, folder: Path, spec: str | None) -> None:
        own = Corpus(folder)
        if os.path.isfile(folder):
            raise BanryeError(f"--corpus must be a folder, got the file {folder}")
        self.problems: dict[str, Task | None] = {}  # A name alone does not say how to run it.
        for name in [spec] if spec else dict.fromkeys([*LISTINGS, *own.problems()]):
            if name in LISTINGS or name not in own.problems() or (spec and os.path.exists(name)):
                found = lookup.find(name)
                self.problems[found.name] = found
            else:
                self.problems[name] = _from_checkout(name)
        self.status = 0
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        corpora = {corpus.root.resolve(): corpus for corpus in (builtin_tasks.CORPUS, own)}
        for name, problem in self.problems.items():
            inputs: set[str] = set()
            names: set[str] = set()
            for corpus in corpora.values():
                for entry in self._sound(corpus, name, problem):
                    if entry.input not in inputs:
                        unique = f"{entry.name}-own" if entry.name in names else entry.name
                        self.entries[name].append(evolve(entry, name=unique))
                        names.add(unique)
                inputs = {entry.input for entry in self.entries.get(name, ())}

    def _sound(self, corpus: Corpus, name: str, problem: Task | None) -> Iterator[Entry]:
        for entry in corpus.read(name):
            try:
                if not isinstance(entry, Entry):
                    raise entry
                if problem and problem.rules.read:
                    if entry.answer is not None and not entry.answer.strip() and name in LISTINGS:
                        raise InputError("its answer is empty")
                    entry = evolve(entry, input=problem.rules.admit(entry.input).text)
                yield entry
            except InputError as error:
                assert isinstance(entry, Entry)
                terminal.warn(
                    f"{corpus.root / name / entry.name} is damaged and was skipped: {error}"
                )
            except BanryeError as error:
                terminal.warn(error)
                self.status = 2 if isinstance(error, NewerFormatError) else self.status

    def every(self) -> list[Entry]:
        return [entry for entries in self.entries.values() for entry in entries]

    def drawing(self, entry: Entry) -> Drawing | None:
        problem = self.problems[entry.problem]
        return problem.explain(entry.input) if problem and problem.explain else None

    def list_cases(self) -> int:
        rows = [
            [f"{e.problem}/{e.name}", f"{len(e.input):,}", excerpt(e.why, 70)] for e in self.every()
        ]
        terminal.show(text.table(("case", "bytes", "why"), rows) if rows else [Text("No cases.")])
        return self.status

    def _compared(self) -> list[str]:
        """The folders of `compare`, whose cases are calls and not inputs."""
        return [name for name, entries in self.entries.items() if all(e.call for e in entries)]

    def _replays(self, paths: list[Path]) -> Iterator[Replay]:
        for name, entries in self.entries.items():
            if name in self._compared():
                continue
            if not (problem := self.problems[name]):
                if paths:
                    raise BanryeError(f"give the problem file or folder of {name}, not its name")
                terminal.warn(f"{name} was not replayed: that needs its problem file or folder")
                continue
            files = [solutions.from_path(problem, path) for path in solutions.files(paths)]
            solvers = files or list(problem.solvers().values())
            with workspace(), terminal.progress(name) as listen:
                table = replay(built(problem, solvers, listen), entries, solvers)
            for trouble in table.troubles:
                terminal.warn(trouble)
            yield table

    def replay(self, paths: list[Path]) -> int:
        """Exit with 1 if a case defeats a solver that is not known to be wrong."""
        status = self.status
        if not self.entries:
            terminal.show([Text("No cases.")])
        for name in self._compared():
            terminal.warn(f"{name} was not replayed: the test that calls compare replays it")
        for table in self._replays(paths):
            terminal.show([*text.kills(table, recorded=not paths), Text()])
            problem = self.problems[table.problem]
            known = {solver.name for solver in problem.wrong} if problem else set()
            for _, verdicts in table.rows:
                for solver, verdict in zip(table.solvers, verdicts, strict=True):
                    status = max(status, verdict not in UNDEFEATED and solver not in known)
            status = 2 if table.troubles else status
        return int(status)

    def export(self, out: Path, layout: str) -> int:
        inputs = []
        for entry in self.every():
            # A judge's case has no place for a doubt, and would turn it into an accusation.
            if entry.doubt or entry.answer is None:
                why = "it is only a possible counterexample" if entry.doubt else "it has no answer"
                terminal.warn(f"{entry.problem}/{entry.name} was not exported: {why}")
            elif not entry.call:
                inputs.append(entry)
        for name in self._compared():
            terminal.warn(f"{name} was not exported: it holds calls, which no judge can read")
        for entry in inputs:
            folder = out if len(self.problems) == 1 else out / entry.problem
            write_case(folder, entry.name, entry.input, entry.answer or "", layout)
        terminal.show([text.plain(f"Wrote {counted(len(inputs), 'case')} to {out}")])
        return self.status

    def report(self, out: Path) -> int:
        from ..report import page

        cards = [page.Card(entry=entry, drawing=self.drawing(entry)) for entry in self.every()]
        page.write(out, "banrye corpus", cards, list(self._replays([])))
        terminal.show([text.plain(f"Wrote {counted(len(cards), 'case')} to {out}")])
        return self.status


def _from_checkout(name: str) -> Task | None:
    with suppress(BanryeError):
        if (
            problem := name.startswith(("boj-", "koi-")) and lookup.find(name)
        ) and problem.name == name:
            return problem
    return None


def _show(folder: Path, spec: str | None, case: str | None) -> int:
    """The case may be given as CASE, PROBLEM/CASE or PROBLEM CASE."""
    try:
        cases = StoredCases(folder, spec)
    except BanryeError:
        if case or not spec or os.path.exists(spec):
            raise
        spec, _, case = spec.rpartition("/")
        cases = StoredCases(folder, spec or None)
    entries = [entry for entry in cases.every() if case in (None, entry.name)]
    if not entries:
        raise BanryeError(f"no such case: {case or spec} (see `banrye corpus list`)")
    for entry in entries:
        terminal.show([*text.entry(entry, cases.drawing(entry)), Text()])
    return cases.status


def _add(args: Namespace) -> int:
    problem, own = lookup.find(args.problem), Corpus(args.corpus)
    with workspace(), terminal.progress(args.problem) as listen:
        problem = built(problem, [], listen)
        case = problem.rules.admit(read_text(args.input))
        given = case.text
        if twin := own.find(problem.name, given) or builtin_tasks.CORPUS.find(problem.name, given):
            raise BanryeError(f"that input is a duplicate: it is already stored as {twin}")
        if isinstance(expected := answer(problem, case), Skip):
            raise BanryeError(f"the input cannot be answered: {expected}")
        if not expected.text:
            require_some_output(problem, case)
    entry = Entry(
        problem=problem.name,
        name=args.name,
        input=given,
        answer=expected.text,
        like=None if case.setup == PLAIN else case.setup.origin,
        why=args.why,
        source=args.source,
    )
    terminal.show([text.plain(f"Saved as {own.save(entry)}")])
    return 0
