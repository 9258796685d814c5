"""From the flags and a solution's path to a task and a solver."""

import os
from argparse import Namespace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve, fields_dict

from ..catalog import checkouts, judging, lookup, samples, solutions, tools
from ..catalog.naming import Namer
from ..catalog.overrides import Overrides, name_after
from ..errors import BanryeError
from ..problem import judges
from ..problem.solver import Solver
from ..problem.task import Task
from ..programs.options import Options, split_words

if TYPE_CHECKING:
    from ..catalog.statements import Statement


def tool_options(arguments: Namespace) -> Options:
    """For the problem's own programs."""
    for folder in arguments.include:
        if not folder.is_dir():
            raise BanryeError(f"--include must name a folder, got {folder}")
    includes = tuple(folder.absolute() for folder in arguments.include)
    return lookup.with_testlib(Options(includes=includes, python=arguments.python))


def overrides(arguments: Namespace) -> Overrides:
    given = vars(arguments)
    return Overrides(**{key: given[key] for key in fields_dict(Overrides) if key in given})


def problem_alone(arguments: Namespace, spec: str | None) -> Task:
    """For a command that has no solution: the problem with the loose files, or those alone."""
    options, loose = tool_options(arguments), overrides(arguments)
    namer = Namer(getattr(arguments, "corpus", None))
    if spec:
        task = loose.applied(lookup.find(spec, options), options)
        task = samples.beside(task, lookup.problem_files(spec), options)
        return namer.named(task, Path(spec))
    files = [*loose.reference, *(tools.command(x)[0] for x in loose.generator), loose.validator]
    if not (first := next(filter(None, files), None)):
        raise BanryeError("give a problem, or loose files such as --generator and --reference")
    task = loose.applied(samples.Gathered().task(name_after(first), None), options)
    return namer.named(task, first)


class Subjects:
    def __init__(self, arguments: Namespace) -> None:
        self._args = arguments
        self.tool_options = evolve(tool_options(arguments), cold=arguments.cold)
        self._overrides, self._namer = overrides(arguments), Namer(arguments.corpus)

    def named(self, spec: str) -> Task | None:
        """None where the problem depends on the samples beside each solution.

        That holds of a statement, and of a URL that names only its judge.
        """
        is_known = lookup.builtin_name(spec) or checkouts.place_of(spec) or os.path.exists(spec)
        if self._statement or (judges.at_url(spec) and not is_known):
            return None
        return self.with_flags(lookup.find(spec, self.tool_options))

    @cached_property
    def _statement(self) -> "Statement | None":
        return lookup.statement_at(self._args.problem) if self._args.problem else None

    def with_flags(self, task: Task) -> Task:
        return self._overrides.applied(task, self.tool_options)

    def task_of(self, solution: Path, given: Task | None) -> Task:
        """The given problem or the one that can be told, with this solution's samples."""
        return self._namer.named(self._task_of(solution, given), self._place(solution))

    def _place(self, solution: Path) -> Path:
        """A file beside which the problem is at home. A class's files each have a folder."""
        args = self._args
        is_one = len(args.solutions) == 1 and args.solutions[0] == solution
        others = [*lookup.problem_files(args.problem), *args.reference]
        return solution if is_one else next(iter(others), solution)

    def _task_of(self, solution: Path, given: Task | None) -> Task:
        if not given and not os.path.exists(solution):
            raise BanryeError(f"{solution}: no such file")
        gathered = self._samples(solution)
        judge = self._judge(solution, gathered)
        if not given and (task := self.function_task(solution)):
            return task
        if self._statement and not given:
            return self._stated(solution, evolve(self._statement, further=gathered))
        task = given or self._known(solution, gathered, judge)
        if not task and not (self._args.generator or self._args.validator):
            found = lookup.statement_beside(solution, gathered)
            if isinstance(found, str):
                gathered = evolve(gathered, notes=(*gathered.notes, found))
            elif found:
                return self._stated(solution, found)
        task = task or self._loose(solution, gathered, judge)
        return judging.hinted(gathered.added_to(task, self.tool_options), judge)

    def function_task(self, solution: Path) -> Task | None:
        """None unless the solution or a reference is a function."""
        args = self._args
        own = () if args.run else solutions.entries_in(solution, args.language)
        files = [*map(solutions.entries_in, args.reference), own]
        if not any(files):
            return None
        from ..catalog import functions  # It is slow to import.

        found = functions.Found(solution, files, self._statement, self._samples(solution))
        return found.task(self._overrides, self.tool_options)

    def solver(self, task: Task, path: Path) -> Solver:
        args = self._args
        options = evolve(
            self.tool_options,
            language=args.language,
            flags=tuple(split_words(args.flags)),
            command=args.run,
            sanitize=args.sanitize,
            seconds=args.time_limit,
            memory=args.memory_limit,
            output=args.output_limit,
        )
        return solutions.from_path(task, path, options)

    def _samples(self, solution: Path) -> samples.Gathered:
        args = self._args
        if (args.no_samples or args.interactor) and not args.samples:
            return samples.Gathered()
        own = [solution, *lookup.problem_files(args.problem)]
        return samples.gather(args.samples, own, args.reference)

    def _judge(self, solution: Path, gathered: samples.Gathered) -> judges.Judge | None:
        args = self._args
        stated = judges.JUDGES.get(args.judge) or judges.at_url(args.problem or "")
        paths = [solution, *lookup.problem_files(args.problem)]
        return stated or judging.told_by(gathered.urls, paths)

    def _stated(self, solution: Path, statement: "Statement") -> Task:
        judge = self._judge(solution, statement.gathered)
        task = self.with_flags(statement.task(judge))
        return judging.hinted(statement.gathered.added_to(task, self.tool_options), judge)

    def _known(
        self, solution: Path, gathered: samples.Gathered, judge: judges.Judge | None
    ) -> Task | None:
        """The problem that the solution's path names."""
        args = self._args
        is_whole = (args.reference or args.interactor) and args.generator
        if is_whole or not (spec := lookup.infer(solution, judge)):
            return None
        task = lookup.find(spec, self.tool_options)
        # A file such as 1018A.py may be for another judge, and its samples then say so.
        if (args.reference or args.samples) and gathered.refute(task):
            return None
        return self.with_flags(task)

    def _loose(
        self, solution: Path, gathered: samples.Gathered, judge: judges.Judge | None
    ) -> Task:
        """The problem that the loose files and the samples make."""
        args = self._args
        name = self._overrides.name()
        has_oracle = args.checker or args.interactor or args.vote
        if args.generator and has_oracle and not (name or gathered):
            name = name_after(tools.command(args.generator[0])[0])
        if not (name or gathered):
            unknown = lookup.how_to_keep(args.problem or "") or lookup.unknown(solution, judge)
            raise BanryeError("\n".join(filter(None, [unknown, *gathered.notes, gathered.advice])))
        task = self.with_flags(gathered.task(name, judge))
        advice = lookup.how_to_keep(args.problem or "") or lookup.how_to_fetch(solution, judge)
        return task.noting(advice) if advice and not args.generator else task
