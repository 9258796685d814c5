"""Check a solution from a pytest suite. See docs/ci.md."""

import os
import random
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .catalog import lookup, solutions
from .errors import BanryeError
from .problem.model import Problem
from .report import text
from .search.events import DEFAULT_BUDGET, Settings, Stop
from .search.hunt import hunt

__all__ = ["BanryeError", "check"]

T = TypeVar("T")

QUICK_CASES = 1_000
QUICK_BUDGET = 3 * DEFAULT_BUDGET  # Reached only by a slow solution, so runs normally repeat.
HUNT_BUDGET = 60.0
SHARDS = 10**6


def check(
    solution: Callable[..., object] | str | os.PathLike[str],
    problem: Problem | str | os.PathLike[str],
    *,
    cases: int = QUICK_CASES,
    seed: int | None = None,
    shard: int = 0,
    corpus: str | os.PathLike[str] | None = "counterexamples",
) -> None:
    """Raise AssertionError with a shrunk input if the solution fails on some input.

    `solution` is a function of what the problem's `read` returns, a program file, or the name of
    one of the problem's own solvers. Every stored case is tried, and then `cases` new ones from a
    fixed seed. With BANRYE_PROFILE=hunt the seed is random and the search lasts BANRYE_BUDGET
    seconds. Each `shard` searches with a seed of its own. A find is saved in `corpus`.

    Raises BanryeError if the check cannot run.
    """
    __tracebackhide__ = True
    task = lookup.find(problem)
    if callable(solution):
        solver = solutions.from_function(task, solution)
    else:
        solver = solutions.from_path(task, Path(solution))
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
    settings = Settings(
        seed=seed + shard * SHARDS,
        budget=budget,
        new_cases=None if hunting else cases,
        corpus=None if corpus is None else Path(corpus),
    )
    result = hunt(solutions.judging(task, solver), solver, settings)
    if result.stop == Stop.INTERRUPTED:
        raise KeyboardInterrupt
    drawing = task.explain(result.failure.input) if task.explain and result.failure else None
    message = "\n".join(line.plain for line in text.result(result, drawing))
    if result.error:
        raise BanryeError(message)
    if result.failure:
        raise AssertionError(message)


def _setting(name: str, kind: Callable[[str], T], default: T) -> T:
    value = os.environ.get(name)
    try:
        return kind(value) if value else default
    except ValueError:
        raise BanryeError(f"{name} must be a number, got {value!r}") from None
