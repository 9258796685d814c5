"""The `corpus` commands that change the user's cases: add, edit and remove."""

import re
import shlex
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve

from ..catalog import builtin_tasks, lookup
from ..catalog.kept_cases import cases_in
from ..catalog.naming import Namer
from ..errors import BanryeError
from ..judging.asking import patient
from ..judging.footing import require_some_output
from ..judging.runs import matches
from ..problem.case import PLAIN, Case
from ..problem.skip import Skip
from ..problem.task import Task
from ..programs.scratch import workspace
from ..regressions.corpus import Corpus, is_unnamed
from ..regressions.entry import Entry
from ..report import terminal, text
from ..search.building import built
from ..text import excerpt
from .arguments import DEFAULT_CORPUS
from .stored import StoredCases, addressed


def add(args: Namespace) -> int:
    """Nothing is saved unless every case is sound."""
    problem = Namer(args.corpus).named(lookup.find(args.problem), Path(args.problem))
    own, tags = Corpus(args.corpus), _tags(args.tag)
    entries = []
    with workspace(), terminal.progress(args.problem) as listen:
        problem = built(problem, [], listen)
        cases = list(cases_in(args.inputs or [Path("-")], problem.rules))
        if args.name and len(cases) > 1:
            raise BanryeError(f"--name is for one case, and there are {len(cases):,}")
        for case in cases:
            twins = (corpus.find(problem.name, case.text) for corpus in (own, builtin_tasks.CORPUS))
            if not (twin := next(filter(None, twins), None)):
                entries.append(_entry(problem, case, args))
            elif len(cases) > 1:
                _answer(problem, case)
                terminal.warn(f"{case.name} is already stored as {twin.path}")
            else:
                stored = f"that input is a duplicate: it is already stored as {twin.path}"
                raise BanryeError(stored + _offer(twin, args))
    for entry in entries:
        own.keep_key(problem.name, problem.about.key)
        terminal.show([text.plain(f"Saved as {own.save(evolve(entry, tags=tags))}")])
    return 0


def _entry(problem: Task, case: Case, args: Namespace) -> Entry:
    return Entry(
        problem=problem.name,
        name=args.name or "",
        input=case.text,
        answer=_answer(problem, case),
        like=None if case.setup == PLAIN else case.setup.official,
        why="No reason was given." if args.why is None else args.why,
        source="banrye corpus add" if args.source is None else args.source,
    )


def _answer(problem: Task, case: Case) -> str:
    """The reference's. One that was written with the case must agree with it."""
    oracle, bare = problem.oracle, evolve(case, answer=None)
    if isinstance(expected := oracle.answer(bare, patient(oracle)), Skip):
        raise BanryeError(f"the input cannot be answered: {expected}")
    if not expected.text:
        require_some_output(problem, bare)
    is_alike = case.answer is None or case.answer.split() == expected.text.split()
    if not (is_alike or matches(oracle.comparison, bare, expected.text, case.answer or "")):
        written, right = (excerpt(str(x).strip(), 80) for x in (case.answer, expected.text))
        raise BanryeError(f"{case.name} has the answer {written}, but the reference gives {right}")
    return expected.text


def _offer(twin: Entry, args: Namespace) -> str:
    """The command that gives the stored case what the new one was to have."""
    given = [(key, getattr(args, key)) for key in ("name", "why", "source") if getattr(args, key)]
    given += [("tag", tag) for tag in args.tag]
    if not given:
        return ""
    if args.corpus != DEFAULT_CORPUS:
        given.append(("corpus", str(args.corpus)))
    words = ["banrye", "corpus", "edit", f"{twin.problem}/{twin.name}"]
    for key, value in given:
        words += [f"--{key}={value}"] if value.startswith("-") else [f"--{key}", value]
    return f"\nTo change that case instead, run:\n  {shlex.join(words)}"


def edit(args: Namespace) -> int:
    cases, shown = _one_case(args)
    tags = _tags(args.tag)
    given = {key: getattr(args, key) for key in ("name", "why", "source")}
    given = {key: value for key, value in given.items() if value is not None}
    if args.trust:
        given["doubt"] = None
    if not (given or tags or args.untag):
        flags = "--name, --why, --source, --trust, --tag or --untag"
        raise BanryeError(f"nothing to change: give {flags}")
    if unknown := [tag for tag in args.untag if tag not in shown.tags]:
        raise BanryeError(f"{shown.name} has no tag {unknown[0]!r}")
    built_in = {e.name: e for e in builtin_tasks.CORPUS.read(shown.problem) if isinstance(e, Entry)}
    if (holder := built_in.get(args.name)) and holder.input != shown.input:
        raise BanryeError(f"the name {args.name} is taken by a built-in case: choose another")

    def change(entry: Entry) -> Entry:
        if is_unnamed(entry) and shown.name in built_in:  # It is a copy, which now takes over.
            entry = evolve(
                entry, name=shown.name, why=shown.why, source=shown.source, tags=shown.tags
            )
        kept = (tag for tag in (*entry.tags, *tags) if tag not in args.untag)
        return evolve(entry, tags=tuple(dict.fromkeys(kept)), **given)

    if shown.path and cases.is_own(shown):
        path = cases.own.edit(shown.problem, shown.path.stem, change).path
    else:  # A built-in case stays as it is, and the user gets a copy.
        path = cases.own.save(change(evolve(shown, defeats=())), shown.original())
    terminal.show([text.plain(f"Saved as {path}")])
    return cases.status


def remove(args: Namespace) -> int:
    cases, entry = _one_case(args)
    if not (entry.path and cases.is_own(entry)):
        raise BanryeError(f"{entry.problem}/{entry.name} is built in, and cannot be removed")
    cases.own.remove(entry.problem, entry.path.stem)
    stays = builtin_tasks.CORPUS.find(entry.problem, entry.input)
    remark = f"; the built-in case {stays.name} has the same input, and stays" if stays else ""
    terminal.show([text.plain(f"Removed {entry.path}{remark}")])
    return cases.status


def _one_case(args: Namespace) -> tuple[StoredCases, Entry]:
    cases, name = addressed(args.corpus, args.problem, args.case)
    if not name:
        raise BanryeError(f"{args.problem} is a problem: say which of its cases, as PROBLEM/CASE")
    entry, *others = entries = cases.every()
    if others:
        names = " or ".join(f"{entry.problem}/{entry.name}" for entry in entries)
        raise BanryeError(f"several cases are called {name}: say {names}")
    return cases, entry


def _tags(tags: Iterable[str]) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(tags))
    for tag in distinct:
        if not re.fullmatch(r"\w[\w-]{0,39}", tag):
            raise BanryeError(f"a tag must be up to 40 letters, digits and -, got {tag!r}")
    return distinct
