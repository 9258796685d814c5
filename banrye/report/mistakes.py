"""A hunt of several solutions in the terminal: each case once, with the files that it defeats."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from rich.text import Text

from ..problem.compare import Rule
from ..problem.oracle import Failure
from ..problem.solver import Verdict
from ..regressions.table import Group
from ..search.events import Result
from ..search.together import Find, Together
from ..text import counted, excerpt
from . import finding, groups, words
from .outputs import clipped
from .text import input_section, listed, notes, plain, section

MOST_OUTPUTS = 3  # That are shown for one group.
LONGEST_TOLD = 200  # Characters.


def mistakes(hunted: Together, width: int) -> Iterator[Text]:
    table, results = hunted.table, hunted.results
    caught = f"{len(table.defeated):,} of {counted(len(results), 'solution')} caught"
    in_groups = f", in {counted(len(table.groups), 'group')}" if table.groups else ""
    rules = dict.fromkeys(result.task.limits.judge.rules for result in results if result.task)
    how = ", ".join([f"seed {results[0].seed}", *rules])
    yield plain(f"{table.problem}: {caught}{in_groups} ({how})", "bold")
    if hunted.interrupted:
        yield plain("It was interrupted, so not every case was tried on every solution.", "yellow")
    shown: dict[str, list[Group]] = defaultdict(list)
    for group in table.groups:
        shown[_smallest_find(hunted, group).entry.name].append(group)
    finds = {find.entry.name: find for find in hunted.finds}
    for name, own in shown.items():
        yield from (Text(), *_case(hunted, finds[name], own, width))
    if len(table.groups) > 1 or len(hunted.finds) > 1:
        yield from (Text(), *groups.matrix(table, width))
    for result in results:
        if result.hazard:
            yield from finding.warning(result.solution, result.hazard)
    yield from (Text(), *_remarks(results, width))


def _smallest_find(hunted: Together, group: Group) -> Find:
    """Of those that were shrunk for its own members."""
    inputs = {r.failure.input for r in hunted.results if r.failure and r.group == group.number}
    return next(find for find in hunted.finds if find.entry.input in inputs)


def _case(hunted: Together, find: Find, own: Sequence[Group], width: int) -> Iterator[Text]:
    entry = find.entry
    saved = f", saved as {entry.path}" if entry.path else ""
    yield plain(f"Case {entry.name}{saved}", "bold underline")
    if entry.doubt:
        yield plain(f"It is only a possible counterexample. {entry.doubt}", "yellow")
    yield from input_section("Input", entry.input, find.rows, entry.path)
    failures = [find.failures[solver] for group in own for solver in group.solvers]
    rule = words.rule_of(hunted.results[0].task)
    if entry.answer is not None:
        title = "Expected (one right answer)" if failures[0].one_of_many else "Expected"
        yield from section(title, clipped(entry.answer, failures[0].actual, rule))
    for group in own:
        alike = defaultdict(list)
        for solver in group.solvers:
            alike[find.failures[solver].verdict].append(solver)
        for verdict, solvers in alike.items():
            yield Text()
            yield from listed(f"Group {group.number}, {verdict}:", solvers, width, style="bold")
            told: dict[str, str] = {}
            for solver in solvers:
                told.setdefault(_told(find.failures[solver], rule), solver)
            for output, solver in islice(told.items(), MOST_OUTPUTS):
                whose = f" ({solver})" if len(told) > 1 else ""
                yield plain(f"  {output}{whose}")


def _told(failure: Failure, rule: Rule) -> str:
    """What went wrong, in a line."""
    if difference := words.difference(failure, rule):
        return f"The first difference: {difference}"
    if failure.verdict != Verdict.WRONG_ANSWER and failure.errors.strip():
        return f"It says: {excerpt(words.complaint(failure.errors), LONGEST_TOLD)}"
    output = " / ".join(excerpt(failure.actual, LONGEST_TOLD).split("\n"))
    return f"Actual: {output or '(nothing)'}"


def _remarks(results: Sequence[Result], width: int) -> Iterator[Text]:
    """Each note once, with the solutions that it is about. A pass also says how far it got."""
    about, firsts = defaultdict(list), dict[str, str]()
    for result in results:
        reach = [words.reach(result.reach) + "."] if result.reach else []
        sample = [f"It fails the sample {result.failed_sample}."] if result.failed_sample else []
        covered = [result.covered] if result.covered else []
        for note in () if result.error else (*sample, *reach, *covered, *result.notes):
            about[firsts.setdefault(words.gist(note), note)].append(result.solution)
    caught = [result.solution for result in results if result.failure]
    passed = [result.solution for result in results if result.verdict == Verdict.PASS]
    for note, solutions in about.items():
        yield from notes([note])
        if len(solutions) > 1 and solutions in (caught, passed):
            solutions = ["each that was caught" if solutions == caught else "each that passed"]
        if len(about[note]) < len(results):
            yield from listed("  For", solutions, width, style="dim")
