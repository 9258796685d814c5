"""Puts what a hunt found into the user's corpus."""

from pathlib import PurePath

from attrs import evolve

from ..errors import BanryeError
from ..problem.case import PLAIN
from ..regressions.corpus import Corpus
from ..regressions.entry import Defeat, Entry
from ..text import excerpt
from .events import Failure, Other, Result

LONGEST_OUTPUT = 2_000  # Characters that are kept of a wrong output.


def saved(result: Result, corpus: Corpus) -> Result:
    """The result with the paths of its inputs, or with a note on why it has none."""
    try:
        if result.failure:
            original = result.original.input if result.original else None
            result = evolve(result, saved=corpus.save(_entry(result, result.failure), original))
        failures = [other.failure for other in result.others]
        others = (Other(failure, corpus.save(_entry(result, failure))) for failure in failures)
        result = evolve(result, others=tuple(others))
        if hazard := result.hazard:
            path = corpus.save_warning(str(result.problem), hazard.input)
            result = evolve(result, hazard=evolve(hazard, saved=path))
    except BanryeError as error:
        return evolve(result, notes=(*result.notes, f"The case was not saved: {error}"))
    return result


def _entry(result: Result, failure: Failure) -> Entry:
    name = PurePath(result.solution).name
    return Entry(
        problem=str(result.problem),
        name="",
        input=failure.input,
        answer=failure.expected,
        why=f"{name} gets {failure.verdict} on it.",
        source=f"A hunt with seed {result.seed}.",
        doubt=failure.case.doubt,
        like=None if failure.case.setup == PLAIN else failure.case.setup.origin,
        defeats=(Defeat(name, str(failure.verdict), excerpt(failure.actual, LONGEST_OUTPUT)),),
    )
