"""A whole comparison: the stored calls, then new ones, and what to say at the end."""

import time
from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve, frozen
from hypothesis import strategies as st

from ..errors import BanryeError
from ..problem.batch import Enough
from ..programs.in_process import TimeUp
from ..regressions.corpus import Corpus
from ..report import text
from ..report.outputs import clipped
from ..search.events import Settings
from ..text import counted, excerpt
from . import stored
from .call import Call, misfit
from .pair import Mismatch, Pair, Unanswered, run
from .search import LONG_BATCH, Search, visit_calls
from .source import write_call
from .stored import StoredCall


@frozen
class Compared:
    failure: str | None  # The whole report.
    warnings: Sequence[str]  # What was not tried.


def compare(
    pair: Pair, calls: st.SearchStrategy[Call], settings: Settings, folder: str
) -> Compared:
    corpus = Corpus(settings.corpus) if settings.corpus else None
    found = list(stored.load(corpus, folder)) if corpus else []
    warnings = [str(item) for item in found if isinstance(item, BanryeError)]
    cases = [item for item in found if isinstance(item, StoredCall)]
    pair = evolve(pair, in_place=_answers_in_place(pair, cases, calls, settings))

    for case in cases:
        if reason := misfit(pair.solution, case.call):
            warnings.append(f"{case.path} was skipped: {reason}")
        elif isinstance(outcome := pair.judge(case.call), Mismatch):
            return Compared(_report(pair, outcome, f"The stored call {case.path} fails."), warnings)
        elif outcome and not outcome.on_purpose:
            warnings.append(f"{case.path} was skipped: {_why_unanswered(pair, outcome)}")

    search = Search(pair, settings)
    if failure := search.run(calls):
        how = f"Found after {counted(search.answered, 'call')} (seed {settings.seed})."
        ending = _saved(corpus, folder, pair, failure) if corpus else None
        return Compared(_report(pair, failure, how, ending), warnings)
    return Compared(None, [*warnings, *_untried(search)])


def _answers_in_place(
    pair: Pair, cases: list[StoredCall], calls: st.SearchStrategy[Call], settings: Settings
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


def _saved(corpus: Corpus, folder: str, pair: Pair, failure: Mismatch) -> str:
    try:
        return f"Saved as {stored.save(corpus, folder, pair, failure)}"
    except BanryeError as error:
        return f"Note: the call cannot be stored: {error}."


def _untried(search: Search) -> list[str]:
    """What a pass leaves open. If that is everything, it is no pass."""
    pair, settings = search.pair, search.settings
    gaps = []
    if search.first_skipped:
        gaps.append(
            f"{search.skipped:,} of {counted(search.skipped + search.answered, 'call')} had no "
            f"answer and could not be compared: {_why_unanswered(pair, search.first_skipped)}"
        )
    if search.out_of_time and settings.new_cases:
        gaps.append(
            f"only {search.answered:,} of {counted(settings.new_cases, 'call')} were compared in "
            f"{settings.budget:g} s: set BANRYE_BUDGET for more"
        )
    if not search.answered:
        raise BanryeError(gaps[0] if gaps else "no call was compared: every one was filtered out")
    return gaps


def _why_unanswered(pair: Pair, skipped: Unanswered) -> str:
    call = excerpt(write_call(pair.reference_name, skipped.call), 200)
    if skipped.timed_out:
        return f"{call} took too long"
    return f"{call} raised {excerpt(repr(skipped.error), 200)}"


def _report(pair: Pair, failure: Mismatch, how: str, ending: str | None = None) -> str:
    after = " after the call" if pair.in_place else ""
    lines = [
        text.plain(f"{pair.solution_name} against {pair.reference_name}: {failure.verdict}"),
        text.plain(how),
        *text.section("Call", failure.text),
        *text.section(f"Expected{after}", clipped(failure.expected, failure.actual)),
        *text.section(f"Actual{after}", clipped(failure.actual, failure.expected)),
    ]
    if ending:
        lines.append(text.plain(f"\n{ending}"))
    return "\n".join(line.plain for line in lines)
