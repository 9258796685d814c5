"""The `corpus` commands that only read the cases: list, show, replay, export and report."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve
from rich.text import Text

from ..catalog import lookup, solutions
from ..errors import BanryeError
from ..inputs.fields import Rows
from ..problem.case import Case
from ..problem.drawing import Drawing
from ..problem.layouts import OJ, PAIRS, Layout
from ..problem.origins import ONLY_VALIDATED
from ..problem.task import About, Task
from ..regressions.entry import Entry
from ..regressions.export import Exported, write_cases
from ..regressions.table import Table
from ..report import cases, groups, terminal, text, words
from ..report.cards import Card
from ..search.formats import fields_of
from ..search.replay import replay
from ..search.saving import recorded_name
from ..text import counted
from .stored import StoredCases, addressed
from .subjects import Subjects

PIPED_LIST_WIDTH = 120


def list_cases(args: Namespace) -> int:
    stored = StoredCases(args.corpus, args.problem)
    stored.keep(args.tag, args.solver)
    entries, width = stored.every(), terminal.width(PIPED_LIST_WIDTH)
    terminal.show(cases.listing(entries, width) if entries else [_no_cases(args)])
    return stored.status


def show(args: Namespace) -> int:
    stored, _ = addressed(args.corpus, args.problem, args.case)
    stored.keep(args.tag, args.solver)
    if not stored.every():
        raise BanryeError("no such case (see `banrye corpus list`)")
    for entry in stored.every():
        task = stored.problems[entry.problem]
        terminal.show([*cases.whole(entry, _rows(task, entry), _drawing(task, entry)), Text()])
    return stored.status


class Study:
    """The commands that may run solutions on the cases."""

    def __init__(self, args: Namespace) -> None:
        self._args, self._subjects = args, Subjects(args)
        self._stored = StoredCases(args.corpus, args.problem, self._subjects.tool_options)
        self._stored.keep(args.tag, args.solver)
        self._files = solutions.files(args.solutions)
        self._status = self._stored.status

    def replay(self) -> int:
        """Exit with 1 if a case defeats a solver that is not known to be wrong."""
        if not self._stored.entries:
            terminal.show([_no_cases(self._args)])
        is_defeated = False
        for problem, entries in self._inputs("replayed: the test that calls compare replays it"):
            if not (task := self._task(problem)):
                terminal.warn(f"{problem} was not replayed: that needs its problem file or folder")
                continue
            table = self._replayed(task, entries)
            terminal.show([*groups.replayed(table, terminal.width()), Text()])
            if table.defeated - {recorded_name(solver.name) for solver in task.wrong}:
                is_defeated = True
        return self._status or int(is_defeated)

    def export(self) -> int:
        args, count, advice = self._args, 0, []
        for problem, entries in self._inputs("exported: it holds calls, which no judge can read"):
            folder = args.out if len(self._stored.problems) == 1 else args.out / problem
            table = Table(problem, entries)
            if self._files and (task := self._task(problem)):
                table = self._replayed(task, entries)
            layout = self._layout(problem)
            chosen = [Exported(e.name, e.input, e.answer or "") for e in self._chosen(table)]
            count += write_cases(folder, chosen, layout)
            if chosen and layout.advice:
                advice.append(layout.advice.format(end=layout.first + len(chosen)))
        wrote = f"Wrote {counted(count, 'case')} to {args.out}"
        terminal.show([text.plain(line) for line in (wrote, *advice)])
        return self._status

    def _layout(self, problem: str) -> Layout:
        if self._args.format != "package":
            return OJ if self._args.format == "oj" else PAIRS
        if not ((task := self._stored.problems[problem]) and task.layout):
            raise BanryeError(f"--format package needs the folder or the zip of {problem}")
        return task.layout

    def _can_be_exported(self, entry: Entry) -> bool:
        """A judge's case has no place for a doubt, and would turn it into an accusation."""
        case, task = f"{entry.problem}/{entry.name}", self._stored.problems[entry.problem]
        if entry.doubt and not (self._args.trust and entry.doubt == ONLY_VALIDATED):
            way_out = f"If the statement allows it, run `banrye corpus edit {case} --trust`."
            terminal.warn(
                f"{case} was not exported: it is only a possible counterexample. {way_out}"
            )
            return False
        needs_none = task and task.oracle.checks_outputs and not task.oracle.references
        if entry.answer is None and not needs_none:
            terminal.warn(f"{case} was not exported: it has no answer")
            return False
        return True

    def report(self) -> int:
        from ..report import page

        tables, cards, abouts = [], [], {}
        for problem, entries in self._stored.entries.items():
            task, table = self._task(problem), Table(problem, entries)
            if task and not entries[0].call:
                live = self._replayed(task, entries)
                table = live if self._files else _with_records(live, entries)
            tables.append(table)
            abouts[problem] = task.about if task else About()
            cards += [_card(task, entry) for entry in table.entries]
        page.write(self._args.out, "banrye corpus", cards, tables, abouts)
        terminal.show([text.plain(f"Wrote {counted(len(cards), 'case')} to {self._args.out}")])
        return self._status if self._files else self._stored.status

    def _inputs(self, refusal: str) -> Iterator[tuple[str, list[Entry]]]:
        """Each problem with its cases, but for the folders of `compare`, which hold calls."""
        for problem, entries in self._stored.entries.items():
            if inputs := [entry for entry in entries if not entry.call]:
                yield problem, inputs
            else:
                terminal.warn(f"{problem} was not {refusal}")

    def _task(self, problem: str) -> Task | None:
        """Loose files make the same problem again, if they are given as they were to the hunt."""
        if task := self._stored.problems[problem]:
            is_stated = self._files and lookup.statement_at(self._args.problem or "")
            called = self._subjects.function_task(self._files[0]) if is_stated else None
            return evolve(called, name=problem) if called else self._subjects.with_flags(task)
        if not self._files:
            return None
        with suppress(BanryeError):
            if (task := self._subjects.task_of(self._files[0], None)).name == problem:
                return task
        raise BanryeError(
            f"give the problem file or folder of {problem}, not its name, "
            "or else the --reference and other files that its hunt had"
        )

    def _replayed(self, task: Task, entries: list[Entry]) -> Table:
        given = [self._subjects.solver(task, path) for path in self._files]
        with terminal.progress(task.name) as listen:
            table = replay(task, entries, given or list(task.solvers().values()), listen)
        for trouble in table.troubles:
            terminal.warn(trouble)
            self._status = 2
        return table

    def _chosen(self, table: Table) -> list[Entry]:
        """The cases to export. Says what they defeat, where that chose them."""
        fit = evolve(table, entries=list(filter(self._can_be_exported, table.entries)))
        if not (self._args.minimal or self._files):
            return list(fit.entries)
        chosen = fit.fewest() if self._args.minimal else [e for e in fit.entries if e.defeats]
        defeated = counted(len(fit.defeated), "solution")
        whom = defeated if self._files else f"the {defeated} on record"
        share = f"{len(chosen):,} of {counted(len(table.entries), 'case')}"
        lost, width = sorted(table.defeated - fit.defeated), terminal.width()
        terminal.show([text.plain(f"{table.problem}: {share}, to defeat {whom}.")])
        terminal.show(text.listed("Only a case that was not exported defeats:", lost, width))
        terminal.show(groups.undefeated(table, width))
        return chosen


def _with_records(live: Table, entries: list[Entry]) -> Table:
    """For a solver that has just run, what it did then counts, and not what is on record."""
    now = {entry.name: entry.defeats for entry in live.entries}
    rows = []
    for entry in entries:
        fresh = {defeat.solver: defeat for defeat in now.get(entry.name, ())}
        held = (d for d in entry.defeats if d.solver in fresh or d.solver not in live.solvers)
        renewed = tuple(fresh.get(defeat.solver, defeat) for defeat in held)
        rows.append(evolve(entry, defeats=renewed).also_defeating(fresh.values()))
    return evolve(live, entries=rows)


def _card(task: Task | None, entry: Entry) -> Card:
    rows, drawing = _rows(task, entry), _drawing(task, entry)
    return Card(entry=entry, rows=rows, drawing=drawing, rule=words.rule_of(task))


def _rows(task: Task | None, entry: Entry) -> Rows | None:
    """A validator would need a build, and a run for each case."""
    return fields_of(task, Case(entry.input)) if task and task.rules.read else None


def _drawing(task: Task | None, entry: Entry) -> Drawing | None:
    return task.drawing(entry.input) if task else None


def _no_cases(args: Namespace) -> Text:
    return Text("No case passes the filter." if args.tag or args.solver else "No cases.")
