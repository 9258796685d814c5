"""`hunt` and `shrink`: from their arguments to the engine, and from its results to the screen."""

import os
import random
from argparse import Namespace
from pathlib import Path
from typing import Any

from attrs import evolve, fields_dict

from ..catalog import lookup, samples, solutions
from ..catalog.overrides import Overrides
from ..errors import BanryeError
from ..problem.drawing import Drawing
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..programs.cache import cache_folder
from ..programs.languages import LANGUAGES, SUFFIXES
from ..programs.options import Options, split_words
from ..programs.scratch import workspace
from ..report import finding, jsonlines, terminal, text, words
from ..search.building import cores
from ..search.events import DEFAULT_BUDGET, Result, Settings, Stop
from ..search.hunt import hunt, shrink
from ..suggest.grammars import grammar_of
from ..text import read_text
from .arguments import INTERRUPTED

SUGGEST_SECONDS = 30
NATIVE_SUFFIXES = [suffix for suffix, name in SUFFIXES.items() if LANGUAGES[name].gcc]


def settings(arguments: Namespace, **rest: Any) -> Settings:
    return Settings(
        seed=start(arguments.seed),
        jobs=arguments.jobs or cores(),
        budget=arguments.budget or (None if arguments.cases else DEFAULT_BUDGET),
        cases=arguments.cases,
        replay=not arguments.no_replay,
        **rest,
    )


def start(seed: int | None) -> int:
    """Keep Hypothesis's files out of the working folder, and settle on a seed."""
    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(cache_folder() / "hypothesis"))
    return random.SystemRandom().randrange(10**6) if seed is None else seed


def tool_options(arguments: Namespace) -> Options:
    """For the problem's own programs."""
    for folder in arguments.include:
        if not folder.is_dir():
            raise BanryeError(f"--include must name a folder, got {folder}")
    includes = tuple(folder.absolute() for folder in arguments.include)
    return lookup.with_testlib(Options(includes=includes, python=arguments.python))


class Request:
    def __init__(self, arguments: Namespace) -> None:
        self._args = arguments

    def execute(self) -> int:
        given = self._task(self._args.problem) if self._args.problem else None
        files = solutions.files(self._args.solutions)
        chosen = settings(
            self._args,
            shrink_budget=self._args.shrink_budget,
            corpus=self._args.corpus,
            save=not self._args.no_save,
            cold=self._args.cold,
        )
        found: list[tuple[Result, Drawing | None]] = []
        for number, path in enumerate(files, 1):
            subject = f"{path} ({number} of {len(files)})" if len(files) > 1 else str(path)
            with workspace():
                result, drawing, solver = self._one(path, given, chosen, subject)
                self._show(result, drawing, alone=len(files) == 1)
                if solver and result.failure and result.stop != Stop.INTERRUPTED:
                    result = self._with_suggestion(result, solver, chosen, subject)
            if self._args.json:
                print(jsonlines.line(result), flush=True)
            else:
                terminal.show(finding.suggestion(result))
            found.append((result, drawing))
            if found[-1][0].stop == Stop.INTERRUPTED:
                break
        results = [result for result, _ in found]
        if len(files) > 1 and not self._args.json:
            terminal.show(text.summary(results))
        if self._args.report:
            from ..report import page

            cards = [card for pair in found for card in page.cards_of(*pair)]
            page.write(self._args.report, "banrye hunt", cards, results=results)
        return _exit_status(results)

    def _one(
        self, path: Path, task: Task | None, chosen: Settings, subject: str
    ) -> tuple[Result, Drawing | None, Solver | None]:
        try:
            if not task and not os.path.exists(path):
                raise BanryeError(f"{path}: no such file")
            gathered = self._samples(path)
            task = gathered.added_to(task or self._task_of(path, gathered))
            solver = solutions.from_path(task, path, self._options())
            task = solutions.judging(task, solver)
            if self._args.sanitize and path.suffix.lower() in NATIVE_SUFFIXES:
                chosen = evolve(chosen, prefer=Verdict.RUNTIME_ERROR)
            with terminal.progress(subject) as listen:
                if self._args.input:
                    result = shrink(task, solver, read_text(self._args.input), chosen, listen)
                else:
                    result = hunt(task, solver, chosen, listen)
        except BanryeError as error:
            name = task.name if task else None
            return Result(problem=name, solution=str(path), error=str(error)), None, None
        explain = task.explain
        return result, explain(result.failure.input) if explain and result.failure else None, solver

    def _with_suggestion(
        self, result: Result, solver: Solver, chosen: Settings, subject: str
    ) -> Result:
        if not (self._args.suggest or self._args.suggest_budget):
            may_help = result.task and result.task.references and grammar_of(solver)
            return evolve(result, no_suggestion=words.ASK_FOR_AN_EDIT) if may_help else result
        from ..suggest.search import suggested

        seconds = self._args.suggest_budget or SUGGEST_SECONDS
        chosen = evolve(chosen, jobs=self._args.jobs or cores())
        with terminal.progress(subject) as listen:
            return suggested(result, solver, chosen, seconds, listen)

    def _options(self) -> Options:
        return evolve(
            tool_options(self._args),
            language=self._args.language,
            flags=tuple(split_words(self._args.flags)),
            command=self._args.run,
            sanitize=self._args.sanitize,
            cold=self._args.cold,
            seconds=self._args.time_limit,
            memory=self._args.memory_limit,
            output=self._args.output_limit,
        )

    def _samples(self, solution: Path) -> samples.Gathered:
        args = self._args
        if args.no_samples and not args.samples:
            return samples.Gathered()
        others = [args.reference] if args.reference else []
        return samples.gather(args.samples, [solution, *lookup.problem_files(args.problem)], others)

    def _task(self, spec: str) -> Task:
        return self._with_flags(lookup.find(spec, self._tool_options()))

    def _task_of(self, solution: Path, gathered: samples.Gathered) -> Task:
        """The problem that the solution's path names, or else the loose files and the samples."""
        args = self._args
        if not (args.reference and args.generator):
            try:
                spec = lookup.infer(solution)
            except BanryeError:
                if not (args.reference or gathered):
                    raise
            else:
                task = lookup.find(spec, self._tool_options())
                # A file such as 1018A.py may be for another judge, and its samples then say so.
                if not ((args.reference or args.samples) and gathered.refute(task)):
                    return self._with_flags(task)
        task = self._with_flags(gathered.task(self._overrides().name()))
        advice = None if args.generator else lookup.how_to_fetch(solution)
        return evolve(task, notes=(*task.notes, advice)) if advice else task

    def _with_flags(self, task: Task) -> Task:
        return self._overrides().applied(task, self._tool_options())

    def _overrides(self) -> Overrides:
        return Overrides(**{name: getattr(self._args, name) for name in fields_dict(Overrides)})

    def _tool_options(self) -> Options:
        return evolve(tool_options(self._args), cold=self._args.cold)

    def _show(self, result: Result, drawing: Drawing | None, *, alone: bool) -> None:
        if result.error:
            if result.verdict == Verdict.COMPILE_ERROR:
                terminal.warn(
                    f"{result.solution} does not compile (compile-error):\n{result.error}"
                )
            else:
                terminal.warn(result.error)
            terminal.show(text.notes(result.notes), error=True)
        elif not self._args.json and (alone or result.failure or result.notes):
            terminal.show(finding.result(result, drawing if alone else None))
            if not alone:
                print()


def _exit_status(results: list[Result]) -> int:
    if any(result.error for result in results):
        return 2
    if any(result.failure for result in results):
        return 1
    return INTERRUPTED if results[-1].stop == Stop.INTERRUPTED else 0
