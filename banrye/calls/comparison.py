"""A whole comparison: the stored calls, then new ones, and what to say at the end."""

import time
from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve, frozen

from ..errors import BanryeError
from ..problem.batch import Enough
from ..programs.in_process import TimeUp
from ..regressions.corpus import Corpus
from ..report import text
from ..report.outputs import clipped
from ..report.words import safe
from ..search.events import Settings
from ..text import counted, excerpt
from . import stored
from .arguments import Calls, Draws, arguments_for
from .batches import visit_calls
from .call import Call, Function, name_of
from .methods import is_standard, sequences_for
from .objects import Classes
from .pair import Agreed, Equal, Functions, Mismatch, Pair, Unanswered, run
from .search import LONG_BATCH, Search, Tally
from .source import write_call
from .stored import StoredCall

LONG_REPORT = 2_000  # Characters. A longer call is shown in part, if it has a file.


@frozen
class Compared:
    failure: str | None  # The whole report.
    warnings: Sequence[str]  # What was not tried.
    title: str
    tally: Tally


@frozen
class Comparison:
    """What the user asked for, apart from the two things to compare."""

    given: Call  # Its values are strategies.
    methods: object
    equal: Equal
    settings: Settings
    folder: str

    def of(self, solution: Function, reference: Function) -> Compared:
        if isinstance(solution, type) and isinstance(reference, type):
            # Built-in types, as in `compare(set, frozenset)`, are used as functions.
            is_own = not all(map(is_standard, (solution, reference)))
            if is_own or self.methods is not None:
                return self._of_classes(solution, reference)
        if self.methods is not None:
            raise BanryeError("the option methods is only for two classes")
        return self._of_functions(solution, reference)

    def _of_functions(self, solution: Function, reference: Function) -> Compared:
        names = name_of(solution, "the solution"), name_of(reference, "the reference")
        draws = arguments_for(list(zip(names, (solution, reference), strict=True)), self.given)
        pair = Functions(solution, reference, self.equal)
        cases, damaged = self._stored(pair)
        in_place = _answers_in_place(pair, cases, draws.ordinary(), self.settings)
        return self._run(evolve(pair, in_place=in_place), draws, cases, damaged)

    def _of_classes(self, solution: type, reference: type) -> Compared:
        chosen = {} if self.methods is None else self.methods
        draws = sequences_for(solution, reference, self.given, chosen)
        pair = Classes(solution, reference, self.equal, list(draws.methods))
        ended = self._run(pair, draws, *self._stored(pair))
        if ended.failure:
            return ended
        gaps = []
        if draws.one_sided:
            gaps.append(
                f"not compared, since only one class has them: {', '.join(draws.one_sided)}. "
                "Give a method None in `methods` to leave it out."
            )
        if never := [name for name in draws.methods if not ended.tally.methods[name]]:
            gaps.append(f"no call of these methods was compared: {', '.join(never)}")
        if not ended.tally.told:
            nothing = f"no method of {pair.reference_name} returned a value"
            raise BanryeError("; ".join([f"{nothing}, so there is nothing to compare", *gaps]))
        return evolve(ended, warnings=[*ended.warnings, *gaps])

    @property
    def _corpus(self) -> Corpus | None:
        return Corpus(self.settings.corpus) if self.settings.corpus else None

    def _stored(self, pair: Pair) -> tuple[list[StoredCall], list[str]]:
        """The cases that can be read, and what is wrong with the others."""
        found = list(stored.load(self._corpus, self.folder, pair)) if self._corpus else []
        cases = [item for item in found if isinstance(item, StoredCall)]
        return cases, [str(item) for item in found if isinstance(item, BanryeError)]

    def _run(
        self, pair: Pair, draws: Draws, cases: list[StoredCall], damaged: list[str]
    ) -> Compared:
        title = _title(pair)
        warnings, tally, replayed = list(damaged), Tally(), []
        for case in cases:
            if reason := pair.misfit(case.call):
                warnings.append(f"{case.path} was skipped: {reason}")
            elif isinstance(outcome := pair.judge(case.call), Mismatch):
                how = f"The stored {_noun(pair)} {case.path} fails."
                report = _report(title, pair, outcome, how, has_file=True)
                return Compared(report, warnings, title, tally)
            elif isinstance(outcome, Agreed):
                replayed.append(outcome)
            elif not outcome.on_purpose:
                warnings.append(f"{case.path} was skipped: {_why_unanswered(pair, outcome)}")

        search = Search(pair, draws, self.settings, tally)
        if failure := search.run():
            return Compared(self._found(title, pair, failure, tally), warnings, title, tally)
        warnings += _untried(search)
        for outcome in replayed:
            tally.count(outcome, pair)
        return Compared(None, warnings, title, tally)

    def _found(self, title: str, pair: Pair, failure: Mismatch, tally: Tally) -> str:
        how = f"Found after {counted(tally.answered, _noun(pair))} (seed {self.settings.seed})."
        path, ending = None, ""
        if self._corpus:
            try:
                path = stored.save(self._corpus, self.folder, pair, failure)
                ending = f"\n\nSaved as {path}"
            except BanryeError as error:
                ending = f"\n\nNote: the {_noun(pair)} cannot be stored: {error}."
        return _report(title, pair, failure, how, has_file=bool(path)) + safe(ending)


def _title(pair: Pair) -> str:
    """Two of one name are told apart by their modules, if those differ."""
    names = [pair.solution_name, pair.reference_name]
    if names[0] == names[1]:
        homes = (getattr(one, "__module__", "") for one in (pair.solution, pair.reference))
        names = [f"{home}.{names[0]}" for home in homes]
    return " against ".join(names) if names[0] != names[1] else pair.solution_name


def _answers_in_place(
    pair: Functions, cases: list[StoredCall], calls: Calls, settings: Settings
) -> bool:
    """Whether the reference only ever returns None, and changes its arguments instead.

    The first call usually settles it. A reference that does neither would agree with anything.
    """
    deadline = time.monotonic() + (settings.budget or 0)
    nones, changed, settled = 0, False, False

    def look(call: Call) -> None:
        nonlocal nones, changed, settled
        ended = run(pair.reference, call)
        settled = ended.value is not None or isinstance(ended.error, TimeUp)
        if settled or time.monotonic() > deadline:
            raise Enough
        if not ended.error:
            nones += 1
            changed = changed or write_call("", ended.arguments) != write_call("", call)

    with suppress(Enough):
        for case in cases:
            look(case.call)
        visit_calls(calls, settings.seed, settings.new_cases or LONG_BATCH, look)
    if nones and not (settled or changed):
        raise BanryeError(
            f"{pair.reference_name} returned None and changed no argument in each of "
            f"{counted(nones, 'call')}, so there is nothing to compare"
        )
    return changed and not settled


def _noun(pair: Pair) -> str:
    return "sequence" if isinstance(pair, Classes) else "call"


def _untried(search: Search) -> list[str]:
    """What a pass leaves open. If that is everything, it is no pass."""
    pair, settings, tally, noun = search.pair, search.settings, search.tally, _noun(search.pair)
    gaps = []
    if tally.first_skipped:
        gaps.append(
            f"{tally.skipped:,} of {counted(tally.skipped + tally.answered, noun)} had no "
            f"answer and could not be compared: {_why_unanswered(pair, tally.first_skipped)}"
        )
    if tally.first_left_out:
        gaps.append(
            f"{tally.left_out:,} of {counted(tally.left_out + tally.methods.total(), 'call')} "
            f"had no answer and were left out: {_why_unanswered(pair, tally.first_left_out)}"
        )
    if search.out_of_time and settings.new_cases:
        gaps.append(
            f"only {tally.answered:,} of {counted(settings.new_cases, noun)} were compared in "
            f"{settings.budget:g} s: set BANRYE_BUDGET for more"
        )
    if not tally.answered:
        raise BanryeError(gaps[0] if gaps else "no call was compared: every one was filtered out")
    return gaps


def _why_unanswered(pair: Pair, skipped: Unanswered) -> str:
    name = ".".join(filter(None, [pair.reference_name, skipped.call.method]))
    if skipped.timed_out:
        calls = write_call(name, skipped.call).replace("\n", "; ")
        return f"{excerpt(calls, 200)} took too long"
    call = excerpt(write_call(name, evolve(skipped.call, then=())), 200)
    return f"{call} raised {excerpt(repr(skipped.error), 200)}"


def _report(title: str, pair: Pair, failure: Mismatch, how: str, *, has_file: bool) -> str:
    calls = pair.shown(failure.call)
    if has_file and len(calls) > LONG_REPORT:
        sizes = pair.sizes(failure.call).items()
        lengths = ", ".join(f"{name} {size:,}" for name, size in sizes if size)
        calls = clipped(calls) + (f"\n(lengths: {lengths})" if lengths else "")
    heading, which = ("Calls", " from the last") if failure.call.then else ("Call", "")
    if isinstance(pair, Functions) and pair.in_place:
        which = " after the call"
    lines = [
        text.plain(f"{title}: {failure.verdict}"),
        text.plain(how),
        *text.section(heading, calls),
        *text.section(f"Expected{which}", clipped(failure.expected, failure.actual)),
        *text.section(f"Actual{which}", clipped(failure.actual, failure.expected)),
    ]
    return "\n".join(line.plain for line in lines)
