"""What plain Hypothesis makes of the strategies, with no hunt: python -m benchmarks.plain

Each wrong solver meets `find` with the default bounds. The blog posts come first, then the zoo.
"""

import argparse
import warnings
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median

from hypothesis import Phase, find, settings
from hypothesis.errors import NoSuchExample

from banrye import reference, strategies
from banrye.reference import blog
from benchmarks.detection import row
from tests.zoo import BATCHES, cells, dimensions

EXAMPLES = 1_500
STRATEGIES = {
    "chessboard": strategies.boards,
    "paper": strategies.sheet_placements,
    "ramps": strategies.height_maps,
    "words": strategies.word_puzzles,
}


def found(problem, solve, seed):
    """The shrunk instance on which the solver is wrong or crashes, if there is one."""
    right = getattr(reference, problem).solve

    def fails(instance):
        try:
            return solve(instance) != right(instance)
        except Exception:
            return True

    # The phase that explains a failure is slow, and does not change it.
    phases = [Phase.generate, Phase.shrink]
    options = settings(max_examples=EXAMPLES, database=None, deadline=None, phases=phases)
    try:
        return find(STRATEGIES[problem](), fails, settings=options, random=Random(seed))
    except NoSuchExample:
        return None


def odd_cells(board):
    letters = "".join(board.rows)
    return min(map(letters.count, "BW"))


def posts(pool, seeds):
    maps = pool.map(partial(found, "ramps", blog.ramps.original), seeds)
    print("The ramps post ends at sides", *(m and len(m.heights) for m in maps))
    boards = pool.map(partial(found, "chessboard", blog.chessboard.original), seeds)
    ends = (b and "{}x{}/{}".format(*dimensions(b), odd_cells(b)) for b in boards)
    print("The chessboard post ends at size/odd cells", *ends, flush=True)


def zoo_run(batch, problem, name, seed):
    """The final size, and the smallest that is known, in cells or sheets."""
    wrong = BATCHES[batch][problem][name]
    if not (instance := found(problem, wrong.solve, seed)):
        return None
    measure = sum if problem == "paper" else partial(cells, problem)
    return measure(dimensions(instance)), measure(wrong.smallest)


def zoo(pool, problems, seeds):
    row("problem", "found", "median size", "median of the smallest known", "at the smallest")
    row(*["---"] * 5)
    for problem in problems:
        keys = [(b, problem, n, s) for b in BATCHES for n in BATCHES[b][problem] for s in seeds]
        results = dict(zip(keys, pool.map(zoo_run, *zip(*keys, strict=True)), strict=True))
        runs = list(filter(None, results.values()))
        sizes = (f"{median(column):.0f}" for column in zip(*runs, strict=True))
        smallest = sum(size <= known for size, known in runs)
        row(problem, f"{len(runs)}/{len(keys)}", *sizes, smallest)


def main():
    warnings.filterwarnings("ignore", "Generating overly large repr")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--post-seeds", type=int, default=10)
    parser.add_argument("--zoo-seeds", type=int, default=1)
    parser.add_argument("--problem", action="append")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        posts(pool, range(options.post_seeds))
        if options.zoo_seeds:
            zoo(pool, options.problem or STRATEGIES, range(options.zoo_seeds))


if __name__ == "__main__":
    main()
