"""The search for an edit: make many, screen them, and hunt in the few that are left."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import closing

from attrs import evolve

from ..errors import BanryeError
from ..problem.solver import Solver
from ..programs.program import Program
from ..programs.scratch import workspace
from ..search import parallel
from ..search.events import Editing, Listener, Result, Settings, Stop, Suggestion
from ..search.finder import Search
from ..text import counted
from . import harm
from .edits import Edit, edits, widenings
from .grammars import Role, grammar_of
from .refuting import SECOND_BUG, hunt_in, is_refuted
from .screen import screen
from .syntax import Syntax
from .variants import MOST_AT_ONCE, Variants, lines_run, variants
from .vocabulary import Vocabulary

LONGEST_SOURCE = 100_000  # Characters.
MOST_EDITS = 4_000  # More do not fit in the time, and the likeliest come first.
MOST_BUILDS = 12  # Of edits that need one each.
# As shares of the time: when the screen must be ready, and the builds, and the screening.
SCREEN_READY, BUILT, SCREENED = 0.08, 0.6, 0.75
FIRST_LOOK = 25  # Inputs of the screen. The others wait until an edit is the best of its line.
HUNT_SHARE, HUNT_CASES = 0.08, 1_000  # For each edit that passes the screen.
TIE_EFFORT = 4  # Where two lines have a survivor, hunts of so many times the length look again.
LEAST_ANSWERED = 30  # Fewer inputs than these are no check of an edit.
NO_TIME = "there was no time to check some that may do (see --suggest-budget)"
MAY_OVERFLOW = re.compile(r"\d{5}")


class _NoEdit(Exception):
    """Its text says why there is none to show."""


def suggested(
    result: Result, solver: Solver, settings: Settings, seconds: float, listen: Listener
) -> Result:
    """The result of a hunt that found a failure, with an edit or with the reason for none."""
    try:
        with workspace():
            return evolve(
                result, suggestion=_Search(result, solver, settings, seconds, listen).run()
            )
    except (_NoEdit, BanryeError) as error:
        reason = str(error).partition("\n")[0].rstrip(".:")
    except KeyboardInterrupt:
        reason, result = "the search for one was interrupted", evolve(result, stop=Stop.INTERRUPTED)
    return evolve(result, no_suggestion=f"No single edit was found: {reason}.")


class _Search:
    def __init__(
        self, result: Result, solver: Solver, settings: Settings, seconds: float, listen: Listener
    ) -> None:
        assert result.task
        assert result.failure
        self._start, self._seconds = time.monotonic(), seconds
        self._task, self._failure = result.task, result.failure
        self._settings, self._listen = settings, listen
        if not (isinstance(solver, Program) and (grammar := grammar_of(solver))):
            raise _NoEdit("only Python, JavaScript, Java, C and C++ files can be edited")
        if len(solver.source) > LONGEST_SOURCE:
            raise _NoEdit(f"the source has more than {LONGEST_SOURCE:,} characters")
        if not self._task.oracle.references:
            raise _NoEdit("there is no reference to check one against")
        if self._failure.expected is None:
            raise _NoEdit("the reference is too slow to check one")
        self._uses = harm.uses_in(solver)
        if objection := harm.objection(solver, self._uses):
            raise _NoEdit(f"none was tried, because {objection}")
        listen(Editing(0, 0))
        self._program, self._syntax = solver, Syntax(solver.source, grammar)
        corpus = settings.corpus if settings.replay else None
        self._screen = screen(self._task, solver, self._failure, corpus, self._time(SCREEN_READY))
        self._refuted: set[Edit] = set()
        self._tried = self._untried = 0

    def run(self) -> Suggestion:
        for group in self._groups():
            if time.monotonic() > self._time(SCREENED):
                self._untried += len(group)
                continue
            candidates = self._screened(self._built(group))
            survivors = self._survivors(candidates, effort=1)
            if len(survivors) > 1 and time.monotonic() < self._time(SCREENED):
                survivors = self._survivors(candidates, effort=TIE_EFFORT)
            if survivors:
                return self._suggestion(survivors)
        if self._untried:
            tried = f"{self._tried:,} of {self._tried + self._untried:,}"
            raise _NoEdit(f"there was time to try {tried}, and they fail (see --suggest-budget)")
        if not self._tried:
            raise _NoEdit("none could be made and built")
        raise _NoEdit(f"some input refutes each of the {counted(self._tried, 'edit')} tried")

    def _time(self, share: float) -> float:
        return self._start + share * self._seconds

    def _groups(self) -> Iterator[list[Edit]]:
        """Edits that need a build each are tried only if no other survives."""
        syntax, failure = self._syntax, self._failure
        ran = {unit.line for unit in syntax.units}
        every = self._safe(edits(syntax, Vocabulary(syntax, failure.expected or "")))
        # An edit that is not reached mends nothing, but a few cost less than a build to find them.
        if not syntax.grammar.switch or len(every) > MOST_AT_ONCE:
            ran = lines_run(self._program, syntax, failure.case, SCREEN_READY * self._seconds)
        every = [edit for edit in every if edit.unit.line in ran or edit.unit.role is Role.FIXED]
        yield [edit for edit in every if edit.unit.role is not Role.FIXED][:MOST_EDITS]
        fixed = [edit for edit in every if edit.unit.role is Role.FIXED]
        if MAY_OVERFLOW.search(f"{failure.input} {failure.expected}"):
            wider = self._safe(widenings(syntax))
            fixed = [*sorted(wider, key=lambda edit: edit.line not in ran), *fixed]
        if fixed:
            yield fixed[:MOST_BUILDS]

    def _safe(self, every: Iterable[Edit]) -> list[Edit]:
        return [edit for edit in every if harm.is_safe(edit, self._syntax.source, self._uses)]

    def _built(self, group: list[Edit]) -> Variants:
        def tick() -> None:
            self._listen(Editing(0, len(group)))

        jobs, deadline = self._settings.jobs, self._time(SCREENED if self._tried else BUILT)
        built = variants(self._program, self._syntax, group, jobs, deadline, tick)
        if time.monotonic() > deadline:
            self._untried += len(group) - len(built)
        return built

    def _screened(self, built: Variants) -> Variants:
        pairs, jobs = list(built.items()), self._settings.jobs

        def lane(first: int) -> Iterator[tuple[int, bool]]:
            own = self._screen.copy()
            for index in range(first, len(pairs), jobs):
                if time.monotonic() < self._time(SCREENED):
                    yield index, own.passes(pairs[index][1], FIRST_LOOK)

        passed, done = [], 0
        with closing(parallel.merged(lane, jobs)) as outcomes:
            for done, (index, passes) in enumerate(outcomes, 1):
                self._listen(Editing(done, len(pairs)))
                if passes:
                    passed.append(index)
        self._tried += done
        self._untried += len(pairs) - done
        return dict(pairs[index] for index in sorted(passed))

    def _survivors(self, candidates: Variants, effort: int) -> dict[Edit, Search]:
        """One on each line is enough, with the hunt that it passed."""
        survivors: dict[Edit, Search] = {}
        for edit in sorted(candidates, key=lambda edit: edit.is_deletion):
            lines = {survivor.line for survivor in survivors}
            if len(lines) > 1:
                break
            if (
                edit.line in lines
                or edit in self._refuted
                or not self._screen.passes(candidates[edit])
            ):
                continue
            if passed := self._hunted(edit, effort):
                survivors[edit] = passed
            else:
                self._refuted.add(edit)
        return survivors

    def _hunted(self, edit: Edit, effort: int) -> Search | None:
        """The hunt that the edited file itself passed, if it did."""
        share, left = HUNT_SHARE * self._seconds, self._time(1) - time.monotonic()
        if left < share / 2:
            raise _NoEdit(NO_TIME)
        edited = self._program.rewritten(edit.applied(self._syntax.source))
        try:
            edited.prepare()
        except BanryeError:
            return None
        settings = evolve(
            self._settings,
            seed=self._settings.seed + effort,
            budget=min(effort * share, left / 2),
            cases=None,
            new_cases=effort * HUNT_CASES,
        )
        progress = Editing(self._tried, self._tried)
        found = hunt_in(
            edited,
            self._program,
            self._task,
            self._failure,
            settings,
            lambda _: self._listen(progress),
        )
        if found.failure and not found.failure.broke_a_limit:
            self._screen.add(found.failure)
        if is_refuted(found):
            return None
        tally = found.tally
        has_seen_all = found.stop == Stop.EXHAUSTED and tally.stored < tally.answered == tally.cases
        if tally.answered < LEAST_ANSWERED and not has_seen_all:
            if tally.cases - tally.answered > tally.answered:
                raise _NoEdit("the reference is too slow to check one")
            raise _NoEdit(NO_TIME if found.stop == Stop.BUDGET else "too few inputs check one")
        return found

    def _suggestion(self, survivors: dict[Edit, Search]) -> Suggestion:
        (edit, passed), *others = survivors.items()
        if others:
            raise _NoEdit("edits on different lines pass every input, so they point at none")
        if edit.is_deletion:
            raise _NoEdit("only deleting a statement passes every input, which shows little")
        before, after = edit.lines(self._syntax.source)
        caveat = SECOND_BUG.reason if SECOND_BUG in passed.tally.uncounted else None
        return Suggestion(
            line=edit.line, before=before, after=after, cases=passed.tally.answered, caveat=caveat
        )
