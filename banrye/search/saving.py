"""Puts what a hunt found into the user's corpus."""

from pathlib import Path, PurePath

from attrs import evolve

from ..errors import BanryeError
from ..problem.case import PLAIN
from ..problem.oracle import Failure
from ..regressions.corpus import Corpus
from ..regressions.entry import HUNTED, Defeat, Entry, Found
from ..text import excerpt
from .events import Other, Result

LONGEST_OUTPUT = 2_000  # Characters that are kept of a wrong output.


def saved(result: Result, corpus: Corpus) -> Result:
    """The result with the paths of its inputs, or with a note on why it has none."""
    try:
        if result.task and (result.failure or result.hazard):
            corpus.keep_key(result.task.name, result.task.about.key)
        if result.failure:
            result = evolve(result, saved=_save_main(result, result.failure, corpus))
        failures = [other.failure for other in result.others]
        others = (Other(failure, corpus.save(entry_of(result, failure))) for failure in failures)
        result = evolve(result, others=tuple(others))
        if hazard := result.hazard:
            path = corpus.save_warning(str(result.problem), hazard.input)
            result = evolve(result, hazard=evolve(hazard, saved=path))
    except BanryeError as error:
        return evolve(result, notes=(*result.notes, f"The case was not saved: {error}"))
    return result


def _save_main(result: Result, failure: Failure, corpus: Corpus) -> Path:
    entry = entry_of(result, failure)
    if not (original := result.original):
        return corpus.save(entry)
    defeat = defeat_of(result.solution, original)
    if original.case.name:  # It may be a stored case.
        corpus.remember(entry.problem, original.input, [defeat])
    if original.expected is not None:
        answer = excerpt(original.expected, LONGEST_OUTPUT)
        entry = evolve(entry, found=Found(defeat.solver, answer, defeat.output or defeat.verdict))
    return corpus.save(entry, original.input)


def entry_of(result: Result, failure: Failure) -> Entry:
    return Entry(
        problem=str(result.problem),
        name="",
        input=failure.input,
        answer=failure.expected,
        why=f"{HUNTED} {PurePath(result.solution).name}.",
        source=f"A hunt with seed {result.seed}.",
        doubt=failure.doubt,
        like=None if failure.case.setup == PLAIN else failure.case.setup.official,
        defeats=(defeat_of(result.solution, failure),),
    )


def defeat_of(solver: str, failure: Failure) -> Defeat:
    output = excerpt(failure.actual, LONGEST_OUTPUT)
    return Defeat(recorded_name(solver), str(failure.verdict), output, failure.errors)


def recorded_name(solver: str) -> str:
    """A file keeps its folders, since a whole class may have called theirs Main.java."""
    path, home = PurePath(solver), Path.cwd()
    return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()
