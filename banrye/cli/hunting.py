"""`hunt` and `shrink`: from their arguments to the engine, and from its results to the screen."""

import os
import random
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve

from ..catalog import lookup
from ..catalog.loose import LooseFiles
from ..problem.drawing import Drawing
from ..problem.errors import BanryeError
from ..problem.model import Problem
from ..problem.solver import Solver, Verdict
from ..problem.text import read_text
from ..programs.build import cache_folder
from ..programs.languages import LANGUAGES, SUFFIXES
from ..programs.process import Limits
from ..programs.program import Options, Program, cores, split_words
from ..report import jsonlines, terminal, text
from ..search.events import DEFAULT_BUDGET, Result, Settings, Stop
from ..search.hunt import hunt, shrink
from .arguments import INTERRUPTED

NATIVE_SUFFIXES = [suffix for suffix, name in SUFFIXES.items() if LANGUAGES[name].native]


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


def solution_files(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the source files below it."""
    files = []
    for path in paths:
        below = sorted(path.rglob("*")) if os.path.isdir(path) else []
        files += [
            file
            for file in below
            if file.suffix.lower() in SUFFIXES and os.path.isfile(file)
            if not any(
                part.startswith((".", "node_modules")) for part in file.relative_to(path).parts
            )
        ] or [path]
    return list(dict.fromkeys(files))


def solver_for(problem: Problem, path: Path, options: Options | None = None) -> Solver:
    """A program file or, where there is no such file, one of the problem's solvers by name."""
    if os.path.isdir(path):
        raise BanryeError(f"{path} holds no source file ({' '.join(SUFFIXES)})")
    named = None if os.path.exists(path) else lookup.named_solver(problem, str(path))
    return named or Program(path, Limits(problem.time_limit, problem.memory_limit), options)


class Request:
    def __init__(self, arguments: Namespace) -> None:
        self._args = arguments

    def execute(self) -> int:
        given = (
            self._with_loose_files(lookup.find(self._args.problem)) if self._args.problem else None
        )
        files = solution_files(self._args.solutions)
        chosen = settings(
            self._args,
            shrink_budget=self._args.shrink_budget,
            corpus=self._args.corpus,
            save=not self._args.no_save,
            cold=self._args.cold,
        )
        found: list[tuple[Result, Drawing | None]] = []
        for number, path in enumerate(files, 1):
            subject = f"{path}" + f" ({number} of {len(files)})" * (len(files) > 1)
            found.append(self._one(path, given, chosen, subject))
            self._show(*found[-1], alone=len(files) == 1)
            if found[-1][0].stop == Stop.INTERRUPTED:
                break
        results = [result for result, _ in found]
        if len(files) > 1 and not self._args.json:
            terminal.show(text.summary(results))
        if self._args.report:
            from ..report import page

            cards = [card for pair in found if (card := page.card_of(*pair))]
            page.write(self._args.report, "banrye hunt", cards, results=results)
        return _exit_status(results)

    def _one(
        self, path: Path, problem: Problem | None, chosen: Settings, subject: str
    ) -> tuple[Result, Drawing | None]:
        try:
            if not problem and not os.path.exists(path):
                raise BanryeError(f"{path}: no such file")
            problem = problem or self._with_loose_files(self._problem_of(path))
            solver = solver_for(problem, path, self._options())
            if self._args.sanitize and path.suffix.lower() in NATIVE_SUFFIXES:
                chosen = evolve(chosen, prefer=Verdict.RUNTIME_ERROR)
            with terminal.progress(subject) as listen:
                if self._args.input:
                    result = shrink(problem, solver, read_text(self._args.input), chosen, listen)
                else:
                    result = hunt(problem, solver, chosen, listen)
        except BanryeError as error:
            name = problem.name if problem else None
            return Result(problem=name, solution=str(path), error=str(error)), None
        explain = problem.parts.explain
        return result, explain(result.failure.input) if explain and result.failure else None

    def _options(self) -> Options:
        return Options(
            language=self._args.language,
            flags=tuple(split_words(self._args.flags)),
            command=self._args.run,
            sanitize=self._args.sanitize,
            cold=self._args.cold,
            seconds=self._args.time_limit,
            memory=self._args.memory_limit,
            output=self._args.output_limit,
        )

    def _loose(self) -> LooseFiles:
        return LooseFiles(
            self._args.reference, self._args.generator, self._args.validator, self._args.checker
        )

    def _with_loose_files(self, problem: Problem) -> Problem:
        return self._loose().applied(problem, Options(cold=self._args.cold))

    def _problem_of(self, path: Path) -> Problem:
        if not self._args.reference:
            return lookup.find(lookup.infer(path))
        if not self._args.generator:
            with suppress(BanryeError):
                return lookup.find(lookup.infer(path))
        return self._loose().bare_problem()

    def _show(self, result: Result, drawing: Drawing | None, *, alone: bool) -> None:
        if self._args.json:
            print(jsonlines.line(result), flush=True)
        if result.error:
            compiled = f"{result.solution} does not compile (compile-error):\n" * bool(
                result.verdict
            )
            terminal.warn(compiled + result.error)
            terminal.show(text.notes(result.notes), error=True)
        elif not self._args.json and (alone or result.failure or result.notes):
            terminal.show(text.result(result, drawing if alone else None))
            if not alone:
                print()


def _exit_status(results: list[Result]) -> int:
    if any(result.error for result in results):
        return 2
    if any(result.failure for result in results):
        return 1
    return INTERRUPTED if results[-1].stop == Stop.INTERRUPTED else 0
