"""A whole hunt: build, find, shrink, confirm, save."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import PurePath

from attrs import evolve

from ..problem.errors import BanryeError, CompileError, ProblemError
from ..problem.model import Problem, Stored
from ..problem.solver import Solver, Verdict
from ..problem.text import counted, excerpt
from ..programs.scratch import workspace
from ..regressions.corpus import Corpus
from ..regressions.entry import Defeat, Entry
from .building import built
from .events import Confirming, Failure, Listener, Result, Settings, Stop
from .finder import Finder
from .hints import hints
from .judge import Judge, Skip
from .shrinker import QUICK_VERDICTS, Shrinker

REPEATS = 3  # Fresh runs of the final input, to see whether the solution repeats itself.
UNSTEADY = "It gives different answers on the same input, so the failure may not always show."


def hunt(
    problem: Problem, solver: Solver, settings: Settings, listen: Listener = lambda _: None
) -> Result:
    """Search for an input on which the solver fails. The problem comes from the catalog."""
    run = _Run(problem, solver, settings, listen)
    return run.finish(run.search, restart=True)


def shrink(
    problem: Problem,
    solver: Solver,
    text: str,
    settings: Settings,
    listen: Listener = lambda _: None,
) -> Result:
    """Shrink a given input, if the solver fails on it."""
    run = _Run(problem, solver, settings, listen)
    return run.finish(lambda: run.judge_given(text), restart=False)


class _Run:
    def __init__(
        self, problem: Problem, solver: Solver, settings: Settings, listen: Listener
    ) -> None:
        self._problem, self._solver, self._settings = problem, solver, settings
        self._listen = listen
        self._judge = Judge(problem, solver, cold=settings.cold)
        self._finder = Finder(self._judge, settings, listen)
        self._notes = self._judge.notes
        self._result = Result(problem=problem.name, solution=solver.name, seed=settings.seed)

    def finish(self, find: Callable[[], Failure | None], *, restart: bool) -> Result:
        start = time.monotonic()
        try:
            with workspace():
                self._build()
                if failure := find():
                    self._update(verdict=failure.verdict, failure=failure, stop=Stop.FOUND)
                    self._shrink(failure, restart)
                else:
                    self._pass()
        except KeyboardInterrupt:
            self._update(stop=Stop.INTERRUPTED)
        except CompileError as error:
            self._update(verdict=Verdict.COMPILE_ERROR, error=error.log)
        except (BanryeError, Skip) as error:
            self._update(verdict=None, failure=None, stop=Stop.ERROR, error=str(error))
        if failure := self._result.failure:
            self._notes.update(dict.fromkeys([*hints(failure), *failure.notes]))
            self._save(failure)
        finder = self._finder
        for reason, count in finder.skips.items():
            self._notes[f"Skipped {counted(count, 'input')}: {reason}."] = None
        self._update(cases=finder.cases, stored=finder.stored, largest=finder.largest)
        return evolve(self._result, seconds=time.monotonic() - start, notes=tuple(self._notes))

    def _build(self) -> None:
        self._problem = self._judge.problem = built(self._problem, [self._solver], self._listen)
        self._notes.update(dict.fromkeys(self._problem.parts.notes))
        self._solver.prepare()

    def search(self) -> Failure | None:
        failure = self._finder.find(self._stored())
        prefer = self._settings.prefer
        if failure and prefer and failure.verdict != prefer:
            self._update(verdict=failure.verdict, failure=failure)
            if preferred := self._finder.find(self._stored(), prefer):
                self._notes[f"It also gets {failure.verdict}: hunt without --sanitize."] = None
                return preferred
        return failure

    def judge_given(self, text: str) -> Failure | None:
        text = self._problem.canonical(text)
        self._finder.cases, self._finder.largest, self._finder.stop = 1, len(text), Stop.GIVEN
        try:
            return self._judge(text, sure=True)
        except Skip as skip:
            raise ProblemError(f"this input cannot be judged: {skip}") from skip

    def _update(self, **changes: object) -> None:
        self._result = evolve(self._result, **changes)  # type: ignore[arg-type]

    def _stored(self) -> Iterator[Stored]:
        if not self._settings.replay:
            return
        corpus = self._settings.corpus
        entries = []
        for entry in Corpus(corpus).read(self._problem.name) if corpus else ():
            if isinstance(entry, Entry):
                entries.append(Stored(entry.name, entry.input))
            else:
                self._notes[str(entry)] = None
        yield from sorted(entries, key=lambda case: len(case.text))
        yield from self._problem.parts.stored()

    def _pass(self) -> None:
        finder = self._finder
        if finder.dispute:
            raise finder.dispute
        if not finder.cases:
            parts = self._problem.parts
            barren = parts.strategy is None and not parts.generate
            why = "the problem has no generator, and no stored case was tried"
            raise ProblemError(f"no input could be judged: {why if barren else finder.stop}")
        self._update(verdict=Verdict.PASS, stop=finder.stop)

    def _shrink(self, found: Failure, restart: bool) -> None:
        shrinker = Shrinker(self._judge, found, self._settings, self._listen)
        self._update(validated=shrinker.validated)
        try:
            shrinker.run(restart=restart)
        except KeyboardInterrupt:
            self._update(stop=Stop.INTERRUPTED)
            self._notes["Shrinking was interrupted, so a smaller input may exist."] = None
            if found.verdict not in QUICK_VERDICTS:
                return
        else:
            if not shrinker.complete:
                limit = f"{self._settings.shrink_budget:g} s"
                self._notes[f"Shrinking stopped early, after {limit}: see --shrink-budget."] = None
        best = self._final(shrinker.best) if shrinker.best is not found else self._steady(found)
        if best is None and shrinker.best.warm and found.verdict != Verdict.TIME_LIMIT:
            self._judge.cold = True
            self._notes["A warm run and a fresh one disagreed, so shrinking ran fresh."] = None
            return self._shrink(found, restart)
        if best is None:
            self._notes["No smaller input failed under the full limits."] = None
            best = found
        elif best.input != found.input:
            self._update(original=found)
        if best.verdict != found.verdict:
            self._notes[f"It also gets {found.verdict}, on a larger input."] = None
        self._update(verdict=best.verdict, failure=best)
        if best.input == shrinker.best.input and shrinker.is_simplest():
            self._notes["It fails on the simplest input: is this the right problem?"] = None
        if shrinker.lookalike:
            self._notes[shrinker.lookalike.caveat()] = None
        return None

    def _final(self, best: Failure) -> Failure | None:
        """The shrunk failure as a fresh process shows it, if one does."""
        self._listen(Confirming(best.verdict))
        with suppress(Skip, ProblemError):
            for attempt in range(REPEATS if best.verdict in QUICK_VERDICTS else 1):
                if failure := self._judge(best.input, sure=True):
                    if attempt:
                        self._notes[UNSTEADY] = None
                    return self._steady(failure)
            if not best.warm and self._judge.stands(best):
                self._notes[UNSTEADY] = None
                return best
        return None

    def _steady(self, failure: Failure) -> Failure:
        for _ in range(REPEATS if failure.verdict == Verdict.WRONG_ANSWER else 0):
            if self._solver.run(failure.input, fresh=True).output != failure.actual:
                self._notes[UNSTEADY] = None
        return failure

    def _save(self, failure: Failure) -> None:
        original = self._result.original
        if self._settings.corpus and self._settings.save:
            name = PurePath(self._solver.name).name
            entry = Entry(
                problem=self._problem.name,
                name="",
                input=failure.input,
                answer=failure.expected,
                why=f"{name} gets {failure.verdict} on it.",
                source=f"A hunt with seed {self._settings.seed}.",
                defeats=(Defeat(name, str(failure.verdict), excerpt(failure.actual, 2000)),),
            )
            try:
                saved = Corpus(self._settings.corpus).save(
                    entry, original.input if original else None
                )
                self._update(saved=saved)
            except BanryeError as error:
                self._notes[f"The case was not saved: {error}"] = None
