"""The search alone finds the known bugs, and they shrink to their known minima."""

from random import Random

import pytest

from banrye.catalog import lookup
from banrye.programs.scratch import workspace
from banrye.reference import blog
from banrye.search.events import Settings
from banrye.search.finder import find
from banrye.search.hunt import shrink
from banrye.search.oracle import Oracle
from tests.support import BOARD_MINIMUM, RAMPS_MINIMUM, function, hunt_function
from tests.zoo import BATCHES, dimensions

MINIMA = {
    "chessboard": (blog.chessboard.original, BOARD_MINIMUM, "31\n", "33\n"),
    "paper-edge": (blog.paper.original, "1\n0 0\n", "40\n", ""),
    "ramps": (blog.ramps.original, RAMPS_MINIMUM, "7\n", "6\n"),
    "words": (blog.words.two_sided, "1\n5 2\n" + "0 0 0 0 0\n" * 5, "#1 0\n", ""),
}
ZOO = sorted((b, p, name) for b in BATCHES for p in BATCHES[b] for name in BATCHES[b][p])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", MINIMA)
def test_a_post_s_bug_shrinks_to_its_minimum(name, seed):
    solve, *minimum = MINIMA[name]
    failure = hunt_function(name, solve, seed=seed).failure
    assert [failure.input, failure.expected, failure.actual] == minimum


@pytest.mark.parametrize(("batch", "name", "bug"), ZOO)
def test_the_zoo_is_found(batch, name, bug):
    problem = lookup.find(name)
    oracle = Oracle(problem, function(problem, BATCHES[batch][name][bug].solve))
    settings = Settings(seed=0, cases=5_000, budget=None, replay=False)
    with workspace():
        assert find(oracle, settings, lambda _: None).failure


@pytest.mark.parametrize("bug", ["coarse-then-fine", "key-without-separator"])
def test_a_bug_that_no_single_cut_keeps_reaches_its_smallest_board(bug):
    wrong = BATCHES["second"]["chessboard"][bug]
    found = hunt_function("chessboard", wrong.solve).failure.input
    assert dimensions(lookup.find("chessboard").rules.parse(found)) == wrong.smallest


def test_chessboard_noise_shrinks_to_one_odd_square():
    problem, rng = lookup.find("chessboard"), Random(0)
    solver, failure = function(problem, blog.chessboard.original), None
    while not failure:
        rows = ("".join(rng.choices("BW", k=50)) + "\n" for _ in range(50))
        failure = shrink(problem, solver, "50 50\n" + "".join(rows), Settings(seed=0)).failure
    assert failure.input == BOARD_MINIMUM


def test_a_full_size_map_with_long_ramps_shrinks_to_two_raised_cells():
    problem, grid = lookup.find("ramps"), [[7] * 100 for _ in range(100)]
    grid[30][65] = grid[45][40] = 8
    text = "100 20\n" + "".join(" ".join(map(str, row)) + "\n" for row in grid)
    result = shrink(problem, function(problem, blog.ramps.original), text, Settings(seed=0))
    assert (result.original.input, result.failure.input) == (text, RAMPS_MINIMUM)
