"""Puts each built-in problem together from its format, solvers, strategy and pictures."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from attrs import evolve, field, frozen

from banrye import reference
from banrye.reference import blog, chessboard, paper, ramps, words

from ...problem.case import Case
from ...problem.drawing import Drawing
from ...problem.drawn import Drawn
from ...problem.errors import BanryeError
from ...problem.function import Function
from ...problem.limits import Limits
from ...problem.reader import Reader, parse, run_read
from ...problem.rules import Rules
from ...problem.task import Task
from ...problem.text import as_text
from ...regressions.corpus import Corpus
from ...regressions.entry import Entry
from . import explain, formats
from .facts import FACTS

CORPUS = Corpus(Path(reference.__file__).parent.with_name("corpus"))


@frozen(kw_only=True)
class Builtin:
    module: str  # Its name in reference/, reference/blog/, optimized/ and strategies/.
    read: Callable[..., Any]  # From a Reader to plain values.
    instance: Callable[[Any], Any]  # From those to the frozen instance.
    optimized: Callable[[Any, Any], Any]  # From the module's `solve` and those to the answer.
    strategy: str
    recipe: str  # Also the name of its function in moves.py and, for a grid, in steps.py.
    grid: bool = True
    bounds: Mapping[str, int] = field(factory=dict)
    explain: Callable[[Any], Drawing]
    show: Callable[[Any], str] = as_text
    wrong: tuple[str, ...] = ("blog-original",)
    more_solvers: Mapping[str, Callable[[Any], object]] = field(factory=dict)


def _black(rows: Any) -> Any:
    import numpy as np

    letters = np.frombuffer("".join(rows).encode(), np.uint8)
    return letters.reshape(len(rows), -1) == ord("B")


_PAPER = Builtin(
    module="paper",
    read=formats.read_paper,
    instance=paper.Placement,
    optimized=lambda solve, corners: solve(corners),
    strategy="sheet_placements",
    recipe="placement",
    grid=False,
    explain=explain.placement,
    wrong=(),
)
BUILTINS = {
    "chessboard": Builtin(
        module="chessboard",
        read=formats.read_chessboard,
        instance=chessboard.Board,
        optimized=lambda solve, rows: solve(_black(rows)),
        strategy="boards",
        recipe="board",
        explain=explain.board,
    ),
    "paper": _PAPER,
    "paper-edge": evolve(
        _PAPER,
        read=partial(formats.read_paper, low=0),
        bounds={"min_corner": 0},
        wrong=("blog-original",),
    ),
    "ramps": Builtin(
        module="ramps",
        read=formats.read_ramps,
        instance=lambda values: ramps.HeightMap(*values),
        optimized=lambda solve, values: solve(*values),
        strategy="height_maps",
        recipe="height_map",
        explain=explain.height_map,
    ),
    "words": Builtin(
        module="words",
        read=formats.read_words,
        instance=lambda cases: words.Puzzles(words.Puzzle(*case) for case in cases),
        optimized=lambda solve, cases: [solve(*case) for case in cases],
        strategy="word_puzzles",
        recipe="puzzles",
        explain=explain.puzzles,
        show=formats.show_words,
        wrong=("blog-two-sided",),
        more_solvers={"blog-two-sided": blog.words.two_sided},
    ),
}


@cache
def task(name: str) -> Task:
    builtin, facts = BUILTINS[name], FACTS[name]

    def read(r: Reader) -> Any:
        return builtin.instance(builtin.read(r))

    def generate(rng: Random) -> str:
        from banrye.strategies import dice

        recipe = getattr(_module("strategies", builtin), builtin.recipe)
        return str(recipe(dice.Dice.seeded(rng), **builtin.bounds))

    @cache
    def strategy() -> Any:
        return getattr(_module("strategies", builtin), builtin.strategy)(**builtin.bounds)

    def edits(text: str) -> Iterator[str]:
        from . import moves

        return map(str, getattr(moves, builtin.recipe)(rules.parse(text)))

    def step(text: str, rng: Random) -> str:
        from . import steps

        return str(getattr(steps, builtin.recipe)(rules.parse(text), steps.Dice.seeded(rng)))

    def stored(_: Rules) -> list[Case]:
        entries = (entry for entry in CORPUS.read(name) if isinstance(entry, Entry))
        return sorted(
            (Case(e.input, name=e.name) for e in entries), key=lambda case: len(case.text)
        )

    rules = Rules(read=read)
    posted = getattr(blog, builtin.module)
    functions = {
        "reference": getattr(reference, builtin.module).solve,
        "blog": posted.solve,
        "blog-original": posted.original,
        **builtin.more_solvers,
    }
    first, *others = (Function(k, f, rules.parse, builtin.show) for k, f in functions.items())
    fast = Function(
        "optimized",
        lambda values: _optimized(builtin, values),
        lambda text: parse(builtin.read, text)[0],
        builtin.show,
    )
    return Task(
        name=name,
        rules=rules,
        limits=Limits(facts.seconds, facts.megabytes),
        references=(first,),
        quick=fast,
        reference_seconds=30,
        right=(fast, *(solver for solver in others if solver.name not in builtin.wrong)),
        wrong=tuple(solver for solver in others if solver.name in builtin.wrong),
        sources=(Drawn(strategy, generate),),
        stored=stored,
        passes=(edits,),
        step=step if builtin.grid else None,
        show=builtin.show,
        explain=lambda text: builtin.explain(rules.parse(text)),
    )


def solve_large(name: str, text: str, solver: str) -> str:
    """The answer to an input that may lie beyond the judge's limits."""
    from .bulk import BulkReader

    builtin = BUILTINS[name]
    read = partial(builtin.read, large=True)
    if solver == "optimized":
        return builtin.show(_optimized(builtin, run_read(read, BulkReader(text))[0]))
    if solver == "reference":
        instance = builtin.instance(parse(read, text)[0])
        return builtin.show(getattr(reference, builtin.module).solve(instance))
    raise BanryeError(f"--no-limits works with the solvers optimized and reference, got {solver!r}")


def _module(package: str, builtin: Builtin) -> Any:
    """NumPy and Hypothesis are slow to import, so they wait until they are needed."""
    return import_module(f"banrye.{package}.{builtin.module}")


def _optimized(builtin: Builtin, values: Any) -> Any:
    return builtin.optimized(_module("optimized", builtin).solve, values)
