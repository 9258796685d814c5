"""Check a solution from a pytest suite. See docs/ci.md and docs/functions.md."""

import math
import os
import random
import warnings
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import frozen

from . import pytest_plugin
from .catalog import lookup, samples, solutions
from .catalog.naming import Namer
from .catalog.overrides import Overrides
from .errors import BanryeError
from .problem.model import Problem
from .problem.task import Task
from .programs.options import Options
from .report import finding, words
from .search.events import DEFAULT_BUDGET, Settings, Stop
from .search.hunt import hunt
from .text import counted

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = ["BanryeError", "check", "compare"]

T = TypeVar("T")

QUICK_CASES = 1_000
QUICK_BUDGET = 3 * DEFAULT_BUDGET  # Reached only by a slow solution, so runs normally repeat.
HUNT_BUDGET = 60.0
SHARDS = 10**6
OPTIONS = ("cases", "seed", "shard", "corpus", "tolerance", "equal", "name", "methods")


@frozen
class Summary:
    """What a check that passed has tried."""

    cases: int  # The stored ones too.
    largest: Mapping[str, int]  # The most that each size reached, by its name.


def check(
    solution: Callable[..., object] | str | os.PathLike[str],
    problem: Problem | str | os.PathLike[str] | None = None,
    *,
    reference: str | os.PathLike[str] | None = None,
    cases: int = QUICK_CASES,
    seed: int | None = None,
    shard: int = 0,
    corpus: str | os.PathLike[str] | None = "counterexamples",
) -> Summary:
    """Raise AssertionError with a shrunk input if the solution fails on some input.

    `solution` is a function of what the problem's `read` returns, a program file, or the name of
    one of the problem's own solvers. Samples beside either file and every stored case are tried,
    and then `cases` new ones from a fixed seed. With BANRYE_PROFILE=hunt the seed is random and the
    search lasts BANRYE_BUDGET seconds. Each `shard` searches with a seed of its own. A find is
    saved in `corpus`.

    `reference` is a file, as for `--reference`. For a file that holds a function, as on LeetCode,
    `problem` is its statement, and may be left out.

    Returns a summary with `cases` and `largest`. Raises BanryeError if the check cannot run.
    """
    __tracebackhide__ = True
    if callable(problem):
        raise BanryeError(
            "check takes a problem as its second argument. To compare two functions, use "
            "banrye.testing.compare(fast, naive, *strategies)."
        )
    files = [] if callable(solution) else [Path(solution)]
    task = _task(files, problem, Overrides(reference=[Path(reference)] if reference else []))
    task = Namer(None if corpus is None else Path(corpus)).named(task, next(iter(files), None))
    if callable(solution):
        solver = solutions.from_function(task, solution)
    else:
        solver = solutions.from_path(task, Path(solution))
    settings = _settings(cases, seed, shard, corpus)
    result = hunt(solutions.judging(task, solver), solver, settings)
    if result.stop == Stop.INTERRUPTED:
        raise KeyboardInterrupt
    drawing = task.drawing(result.failure.input) if result.failure else None
    message = "\n".join(line.plain for line in finding.result(result, drawing))
    if result.error:
        raise BanryeError(message)
    if result.failure:
        raise AssertionError(message)
    if not (task.oracle.references or result.checked):
        unchecked = "has no reference, so on new inputs no answer was checked"
        warnings.warn(words.safe(f"{task.name} {unchecked}."), stacklevel=2)
    if result.hazard:
        warnings.warn(words.safe(words.warning(result.solution, result.hazard)), stacklevel=2)
    largest = {size.name: size.ran for size in result.reach} or {"characters": result.largest}
    return _passed(f"{result.solution} on {task.name}", Summary(result.cases, largest), settings)


def _task(
    files: list[Path], problem: Problem | str | os.PathLike[str] | None, overrides: Overrides
) -> Task:
    """`files` has the solution's, if it has one."""
    entries = [solutions.entries_in(path) for path in (*overrides.reference, *files)]
    statement = None if isinstance(problem, Problem | None) else lookup.statement_at(problem)
    if files and any(entries) and (statement or not problem):
        from .catalog.functions import Found

        found = Found(files[0], entries, statement, samples.gather(None, files))
        if task := found.task(overrides, Options()):
            return task
    if not problem:
        raise BanryeError("check needs a problem, unless the solution's file holds a function")
    task = overrides.applied(lookup.find(problem), Options())
    return samples.beside(task, files + lookup.problem_files(problem), Options())


def compare(
    solution: Callable[..., Any],
    reference: Callable[..., Any],
    /,
    *strategies: "SearchStrategy[Any]",
    **keywords: Any,
) -> Summary:
    """Raise AssertionError with a shrunk call if the two functions differ on some arguments.

    Arguments are drawn from the strategies, by position or by keyword, and else from type hints.
    Two classes are compared on sequences of calls to their public methods, and the strategies are
    then the constructor's. A keyword whose value is not a strategy is an option:

    - `cases`, `seed`, `shard` and `corpus` are as in `check`.
    - `tolerance` is the absolute or relative error that is allowed where a result has floats.
    - `equal(expected, actual)` replaces the comparison.
    - `name` names the folder in the corpus, which by default is named after the functions.
    - `methods` maps a method's name to a tuple or a dict of strategies, or to None to leave it out.

    A call on which the reference raises is skipped with a warning. Returns a summary with `cases`
    and `largest`. Raises BanryeError if nothing can be compared.
    """
    __tracebackhide__ = True
    from hypothesis.strategies import SearchStrategy

    from .calls import stored
    from .calls.call import Call
    from .calls.comparison import Comparison

    for role, function in ("solution", solution), ("reference", reference):
        if not callable(function):
            raise BanryeError(f"the {role} must be a function, got {function!r}")
    options = {
        key: keywords.pop(key)
        for key in OPTIONS
        if key in keywords and not isinstance(keywords[key], SearchStrategy)
    }
    equal = _comparison(options.pop("tolerance", None), options.pop("equal", None))
    folder = stored.folder_name(solution, reference, options.pop("name", None))
    methods = options.pop("methods", None)
    settings = _settings(**options)
    comparison = Comparison(Call(strategies, keywords), methods, equal, settings, folder)
    ended = comparison.of(solution, reference)
    if ended.failure:
        raise AssertionError("\nNote: ".join([ended.failure, *ended.warnings]))
    for warning in ended.warnings:
        warnings.warn(words.safe(warning), stacklevel=2)
    return _passed(ended.title, Summary(ended.tally.answered, ended.tally.largest), settings)


def _passed(title: str, summary: Summary, settings: Settings) -> Summary:
    """A long hunt that finds nothing says how far it got."""
    if settings.new_cases is None:
        sizes = ", ".join(f"{name} {size:,}" for name, size in summary.largest.items())
        line = f"{title}: {counted(summary.cases, 'case')} passed (seed {settings.seed})"
        pytest_plugin.note(words.safe(f"{line}; largest: {sizes}" if sizes else line))
    return summary


def _comparison(tolerance: object, equal: object) -> Callable[[Any, Any], object]:
    from .calls.values import same

    if equal is None:
        tolerance = tolerance or 0
        if not (isinstance(tolerance, int | float) and 0 <= tolerance < math.inf):
            raise BanryeError(f"tolerance must be a number that is at least 0, got {tolerance!r}")
        return partial(same, tolerance=tolerance)
    if tolerance is not None:
        raise BanryeError("give tolerance or equal, not both")
    if not callable(equal):
        raise BanryeError(f"equal must be a function of two results, got {equal!r}")
    return equal


def _settings(
    cases: int = QUICK_CASES,
    seed: int | None = None,
    shard: int = 0,
    corpus: str | os.PathLike[str] | None = "counterexamples",
) -> Settings:
    """The arguments, with the profile, the budget and the seed that the environment chooses."""
    profile = os.environ.get("BANRYE_PROFILE") or "quick"
    if profile not in ("quick", "hunt"):
        raise BanryeError(f"BANRYE_PROFILE must be quick or hunt, got {profile!r}")
    hunting = profile == "hunt"
    budget = _setting("BANRYE_BUDGET", float, HUNT_BUDGET if hunting else QUICK_BUDGET)
    if not (cases > 0 and budget > 0):
        raise BanryeError(f"cases and BANRYE_BUDGET must be above 0, got {cases} and {budget}")
    if seed is None:
        default = random.SystemRandom().randrange(SHARDS) if hunting else 0
        seed = _setting("BANRYE_SEED", int, default)
    return Settings(
        seed=seed + shard * SHARDS,
        budget=budget,
        new_cases=None if hunting else cases,
        corpus=None if corpus is None else Path(corpus),
    )


def _setting(name: str, kind: Callable[[str], T], default: T) -> T:
    value = os.environ.get(name)
    try:
        return kind(value) if value else default
    except ValueError:
        raise BanryeError(f"{name} must be a number, got {value!r}") from None
