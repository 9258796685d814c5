"""`hunt` and `shrink`: from their arguments to the engine, and from its results to the screen."""

import os
import random
from argparse import Namespace
from collections import defaultdict
from contextlib import nullcontext
from typing import Any

from attrs import evolve
from rich.text import Text

from ..catalog import solutions
from ..errors import BanryeError
from ..judging.vote import LEAST_VOTERS
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..programs.cache import cache_folder
from ..programs.languages import LANGUAGES, SUFFIXES
from ..programs.scratch import workspace
from ..report import finding, jsonlines, terminal, text, words
from ..report.mistakes import mistakes
from ..search.building import cores
from ..search.events import DEFAULT_BUDGET, Listener, Result, Settings, Stop
from ..search.hunt import hunt, shrink
from ..search.together import Entrant, Together, hunt_together
from ..search.voters import voting
from ..suggest.grammars import grammar_of
from ..text import read_text
from .arguments import INTERRUPTED
from .subjects import Subjects

SUGGEST_SECONDS = 30
MAY_VOTE = "With --vote, the majority of these solutions stands in for a reference."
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


class Request:
    def __init__(self, arguments: Namespace) -> None:
        self._args, self._subjects = arguments, Subjects(arguments)
        self._files = solutions.files(arguments.solutions)
        self._settings = settings(
            arguments,
            shrink_budget=arguments.shrink_budget,
            corpus=arguments.corpus,
            save=not arguments.no_save,
            cold=arguments.cold,
        )

    def execute(self) -> int:
        problems, done = self._entrants()
        for refused in done.values():
            _show_error(refused)
        hunts, printed = [], 0
        for entrants in problems:
            hunts.append(self._hunted(list(entrants.values())))
            done.update(zip(entrants, hunts[-1].results, strict=False))
            # A line of JSON is printed as soon as those of the files before it are.
            while self._args.json and printed in done:
                print(jsonlines.line(done[printed]), flush=True)
                printed += 1
            if hunts[-1].interrupted:
                break
        results = [done[index] for index in sorted(done)]
        if self._args.json:
            for result in results[printed:]:
                print(jsonlines.line(result))
        elif len(self._files) > 1:
            grouped = {index for entrants in problems if len(entrants) > 1 for index in entrants}
            rest = [done[i] for i in sorted(done) if not (done[i].failure and i in grouped)]
            terminal.show(text.summary(rest) if rest else [])
        if self._args.report:
            from ..report import cards, page

            every = [card for hunted in hunts for card in cards.cards_of(hunted)]
            tables = [hunted.table for hunted in hunts]
            abouts = {x.task.name: x.task.about for x in results if x.task}
            page.write(self._args.report, "banrye hunt", every, tables, abouts, results)
        return _exit_status(results, interrupted=any(hunted.interrupted for hunted in hunts))

    def _entrants(self) -> tuple[list[dict[int, Entrant]], dict[int, Result]]:
        """Those of each problem, and the errors of the other files. A file goes by its index."""
        given = self._subjects.named(self._args.problem) if self._args.problem else None
        problems: dict[str, dict[int, Entrant]] = defaultdict(dict)
        refused = {}
        for index, path in enumerate(self._files):
            task, chosen = given, self._settings
            try:
                task = self._subjects.task_of(path, given)
                solver = self._subjects.solver(task, path)
            except BanryeError as error:
                name = task.name if task else None
                refused[index] = Result(problem=name, solution=str(path), error=str(error))
                continue
            if self._args.sanitize and path.suffix.lower() in NATIVE_SUFFIXES:
                chosen = evolve(chosen, prefer=Verdict.RUNTIME_ERROR)
            problems[task.name][index] = Entrant(solutions.judging(task, solver), solver, chosen)
        return list(problems.values()), refused

    def _hunted(self, entrants: list[Entrant]) -> Together:
        """The finds are shown before any edit is looked for."""
        if self._args.vote:
            entrants = voting(entrants)
        elif len(entrants) >= LEAST_VOTERS and not entrants[0].task.oracle.checks_outputs:
            entrants = [evolve(one, task=one.task.noting(MAY_VOTE)) for one in entrants]
        # A single file keeps its warm processes for the edits. Those of a class would pile up.
        with workspace() if len(entrants) == 1 else nullcontext():
            hunted = hunt_together(entrants, terminal.progress, self._search)
            self._show(hunted)
            results, interrupted = [], hunted.interrupted
            for entrant, result in zip(entrants, hunted.results, strict=False):
                if result.failure and not interrupted:
                    result = self._with_suggestion(result, entrant)
                    interrupted = result.stop == Stop.INTERRUPTED
                    if not self._args.json and (self._wants_edits or len(self._files) == 1):
                        terminal.show(finding.suggestion(result, named=len(self._files) > 1))
                results.append(result)
        return evolve(hunted, results=results, interrupted=interrupted)

    def _search(self, task: Task, solver: Solver, chosen: Settings, listen: Listener) -> Result:
        if not self._args.input:
            return hunt(task, solver, chosen, listen)
        try:
            return shrink(task, solver, read_text(self._args.input), chosen, listen)
        except BanryeError as error:
            return Result(problem=task.name, solution=solver.name, error=str(error))

    @property
    def _wants_edits(self) -> bool:
        return bool(self._args.suggest or self._args.suggest_budget)

    def _with_suggestion(self, result: Result, entrant: Entrant) -> Result:
        if not self._wants_edits:
            may_help = result.task and result.task.oracle.references and grammar_of(entrant.solver)
            return evolve(result, no_suggestion=words.ASK_FOR_AN_EDIT) if may_help else result
        from ..suggest.search import suggested

        seconds = self._args.suggest_budget or SUGGEST_SECONDS
        with terminal.progress(result.solution) as listen:
            return suggested(result, entrant.solver, entrant.settings, seconds, listen)

    def _show(self, hunted: Together) -> None:
        # A fault of the problem stops the hunt in each file, and is told once.
        stopped = ((x.error, x) for x in hunted.results if x.error)
        errors = {(x.verdict and x.solution, words.gist(error)): x for error, x in stopped}
        for result in errors.values():
            _show_error(result)
        if self._args.json or all(result.error for result in hunted.results):
            return
        first, is_alone = hunted.results[0], len(self._files) == 1
        if len(hunted.results) > 1:
            terminal.show(mistakes(hunted, terminal.width()))
        elif is_alone:
            task, failure = first.task, first.failure
            drawing = task.drawing(failure.input) if task and failure else None
            terminal.show(finding.result(first, drawing))
        elif first.failure or first.notes:
            terminal.show([*finding.result(first), Text()])


def _show_error(result: Result) -> None:
    if result.verdict == Verdict.COMPILE_ERROR:
        terminal.warn(f"{result.solution} does not compile (compile-error):\n{result.error}")
    else:
        terminal.warn(result.error)
    terminal.show(text.notes(result.notes), error=True)


def _exit_status(results: list[Result], *, interrupted: bool) -> int:
    if any(result.error for result in results):
        return 2
    if any(result.failure for result in results):
        return 1
    return INTERRUPTED if interrupted else 0
