"""Makes a Task of a built-in problem."""

from collections.abc import Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from banrye import reference

from ..errors import BanryeError
from ..inputs.declared.reader import Reader, parse, run_read
from ..judging.references import Hastened
from ..problem.case import Case
from ..problem.compare import Rule
from ..problem.domain import Domain
from ..problem.judges import JUDGES
from ..problem.limits import Limits
from ..problem.rules import Rules
from ..problem.task import About, Task
from ..programs.function import Function
from ..regressions.corpus import Corpus
from ..regressions.entry import Entry
from ..sources.drawn import Drawn
from .builtin import LISTINGS
from .listing import Code, Solve

CORPUS = Corpus(Path(reference.__file__).parent.with_name("corpus"))
SHARE = 0.85  # Of the budget. The recipes reach the limits, and know more than a format does.
HEAD_START = 200  # Cases, within which most bugs show.


@cache
def task(name: str) -> Task:
    listing = LISTINGS[name]
    code, judge = listing.code(), JUDGES[listing.judge]
    rules = Rules(read=lambda r: code.instance(code.read(r)))

    def solvers(functions: Mapping[str, Solve]) -> tuple[Function, ...]:
        return tuple(
            Function(key, solve, rules.parse, code.show) for key, solve in functions.items()
        )

    quick = Function("optimized", code.optimized, lambda text: parse(code.read, text)[0], code.show)
    title = " ".join(filter(None, [listing.id, listing.title]))
    return Task(
        name=name,
        about=About(title=title, summary=listing.summary, url=listing.url or ""),
        domain=Domain(rules=rules, generators=(_source(code),), stored=lambda _: _stored(name)),
        oracle=Hastened(
            references=solvers({"reference": code.reference}),
            quick=quick,
            comparison=Rule(judge.compare),
            wait=30,
        ),
        limits=Limits(listing.seconds, listing.megabytes, judge=judge),
        right=(quick, *solvers(code.right)),
        wrong=solvers(code.wrong),
        show=code.show,
        explain=lambda text: code.explain(rules.parse(text)),
    )


def solve_large(name: str, text: str, solver: str) -> str:
    """The answer to an input that may lie beyond the judge's limits."""
    from ..inputs.declared.bulk import BulkScanner

    code = LISTINGS[name].code()
    read = partial(code.read, large=True)
    if solver == "optimized":
        return code.show(code.optimized(run_read(read, Reader(BulkScanner(text)))[0]))
    if solver == "reference":
        return code.show(code.reference(code.instance(parse(read, text)[0])))
    raise BanryeError(f"--no-limits works with the solvers optimized and reference, got {solver!r}")


def _source(code: Code) -> Drawn:
    def generate(rng: Random) -> str:
        dice = _from_strategies("dice.Dice").seeded(rng)
        return str(_from_strategies(code.recipe)(dice, **code.bounds))

    strategy = cache(lambda: _from_strategies(code.strategy)(**code.bounds))
    return Drawn(strategy, generate, HEAD_START, SHARE)


@cache
def _from_strategies(name: str) -> Any:
    module, _, member = name.rpartition(".")
    return getattr(import_module(f"banrye.strategies.{module}"), member)


def _stored(name: str) -> list[Case]:
    entries = [entry for entry in CORPUS.read(name) if isinstance(entry, Entry)]
    entries.sort(key=lambda entry: len(entry.input))
    return [Case(entry.input, name=entry.name) for entry in entries]
