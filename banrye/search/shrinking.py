"""Shrinks a confirmed failure and confirms the result, and does the same for any distinct one."""

from collections.abc import Iterable
from contextlib import suppress

from attrs import evolve, frozen

from ..errors import BanryeError, ProblemError
from ..inputs.fields import Format
from ..judging.asking import patient
from ..judging.confirm import recheck
from ..judging.runs import matches
from ..problem.oracle import WARM, Answer, Failure
from ..problem.solver import Solver, Verdict
from ..problem.task import Task
from ..reduce import OutOfTime
from .descent import Descent, Likeness, by_kind, by_signature
from .events import Confirming, Listener, Neighbour, Settings, Stop
from .finder import Search
from .nearest import nearest
from .parting import failing_part
from .starts import Starts
from .trial import Trial, care_for, is_smaller

MOST_OTHERS = 3
ONE_TEST = "This is one of the sample's test cases. A smaller one might break a rule."
# Of the budget: for each other failure, and for the nearest input that passes.
OTHERS_SHARE, NEAREST_SHARE = 0.2, 0.05


@frozen
class Shrunk:
    failure: Failure
    notes: tuple[str, ...] = ()
    interrupted: bool = False
    others: tuple[Failure, ...] = ()  # With another verdict, or a crash on another line.
    format: Format | None = None  # In which it was shrunk.
    nearest: Neighbour | None = None


@frozen
class Shrinker:
    task: Task
    solver: Solver
    search: Search
    listen: Listener

    def run(self, settings: Settings) -> Shrunk:
        """Every failure of the result has been confirmed."""
        search, found = self.search, self.search.failure
        assert found
        main = self._confirmed(self._retreated(found), settings, by_kind)
        met, main = [found, *search.others, *main.others], evolve(main, others=())
        if main.interrupted:
            return main
        try:
            if main.format:
                seconds = NEAREST_SHARE * settings.shrink_budget
                near = nearest(self.task, self.solver, main.failure, main.format, seconds)
                main = evolve(main, nearest=near)
            brief = evolve(settings, shrink_budget=OTHERS_SHARE * settings.shrink_budget)
            for other in _distinct(met, main.failure):
                if not main.interrupted and (small := self._other(other, brief)):
                    others = (*main.others, small.failure)
                    main = evolve(main, others=others, interrupted=small.interrupted)
        except KeyboardInterrupt:
            return evolve(main, interrupted=True)
        return main

    def _retreated(self, found: Failure) -> Failure:
        """The same failure on an input that rests on as few guesses as it can."""
        task, solver = self.task, self.solver
        if found.broke_a_limit:  # Each try would take as long as the limit.
            return found
        for case in found.case.origin.retreats(task.domain, found.case):
            if isinstance(suspect := task.oracle.judge(solver, case, WARM), Failure):
                again = recheck(task, solver, suspect) if suspect.kind == found.kind else None
                if isinstance(again, Failure) and again.kind == found.kind:
                    return self._retreated(again)
        return found

    def _other(self, other: Failure, settings: Settings) -> Shrunk | None:
        with suppress(BanryeError):
            is_confirmed = other in (self.search.failure, *self.search.others)
            judgement = other if is_confirmed else recheck(self.task, self.solver, other)
            if isinstance(judgement, Failure) and judgement.signature == other.signature:
                return self._confirmed(judgement, settings, by_signature)
        return None

    def _confirmed(self, found: Failure, settings: Settings, likeness: Likeness) -> Shrunk:
        """The result's failure has been confirmed. Its others have not."""
        task = self.task
        # A sample is beyond doubt, which an edit of it is only where all the rules are known.
        are_rules_sure = task.rules.known and not task.rules.doubt
        if found.is_final:
            return Shrunk(found)
        if task.samples.include(found.case) and not are_rules_sure:
            part = None if _obstacle(task, found) else failing_part(task, self.solver, found)
            return Shrunk(part, (ONE_TEST,)) if part else Shrunk(found)
        if obstacle := _obstacle(task, found):
            return Shrunk(found, (f"It was not shrunk, since {obstacle}.",))
        small = self._unconfirmed(found, settings, likeness)
        best = small.failure
        if best is found or (small.interrupted and best.broke_a_limit):
            return evolve(small, failure=found)
        self.listen(Confirming(best.verdict))
        try:
            final = recheck(task, self.solver, best)
        except ProblemError as error:
            if not found.is_official:
                raise
            # An official case stands on its own answer, whatever goes wrong on other inputs.
            return Shrunk(found, (f"It was not shrunk, since {error.brief}.",), small.interrupted)
        if isinstance(final, Failure):
            return evolve(small, failure=final)
        ran_warm = best.warm or best.warm_answer
        if ran_warm and best.verdict != Verdict.TIME_LIMIT and not small.interrupted:
            again = self._confirmed(found, evolve(settings, cold=True), likeness)
            note = "A warm run and a fresh one disagreed, so shrinking ran fresh."
            return evolve(again, notes=(note, *again.notes))
        note = "No smaller input failed under the full limits."
        return Shrunk(found, (*small.notes, note), small.interrupted)

    def _unconfirmed(self, found: Failure, settings: Settings, likeness: Likeness) -> Shrunk:
        care = care_for(found, settings, self.search.tally.slowest)
        trial = Trial(self.task, self.solver, found, care, settings.shrink_budget, self.listen)
        starts = Starts(trial, found, settings)
        descent = Descent(trial, likeness, starts.usual_texts)
        # An input that the user gave is not swapped for another.
        may_restart = likeness is by_kind and self.search.stop != Stop.GIVEN
        notes, finished, interrupted = [], False, False
        try:
            trial.drop_short_cuts_that_hide(found)
            with trial.on_every_core(settings.jobs):
                for start in starts if may_restart else [found]:
                    descent.run(start)
                    finished = True
        except OutOfTime:
            if not finished:
                budget = settings.shrink_budget
                notes.append(f"Shrinking stopped early, after {budget:g} s: see --shrink-budget.")
        except KeyboardInterrupt:
            notes.append("Shrinking was interrupted, so a smaller input may exist.")
            interrupted = True
        formats = descent.formats
        if formats and formats.caveat and not trial.best.is_official:
            notes.append(formats.caveat)
        others, format = tuple(trial.smallest.values()), formats.each[0] if formats else None
        return Shrunk(trial.best, tuple(notes), interrupted, others, format)


def _distinct(failures: Iterable[Failure], main: Failure) -> list[Failure]:
    """The smallest of each signature but the main one's."""
    smallest: dict[object, Failure] = {}
    for failure in failures:
        known = smallest.setdefault(failure.signature, failure)
        if is_smaller(failure.input, known.input):
            smallest[failure.signature] = failure
    others = [failure for failure in smallest.values() if failure.signature != main.signature]
    return others[:MOST_OTHERS]


def _obstacle(task: Task, found: Failure) -> str | None:
    """Why the answers to smaller inputs could not be trusted, if an official case was found."""
    oracle, case, expected = task.oracle, found.case, found.expected or ""
    if not found.is_official:
        return None
    if not oracle.checks_outputs:
        return "the problem has no reference to answer smaller inputs"
    if not oracle.references:
        return None
    with suppress(BanryeError):
        own = oracle.answer(evolve(case, answer=None), patient(oracle))
        if isinstance(own, Answer) and matches(oracle.comparison, case, expected, own.text):
            if matches(oracle.comparison, case, own.text, expected):
                return None
            return "the checker needs an answer file that no reference prints"
    return "the reference does not give this case's official answer"
