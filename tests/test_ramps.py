"""Baekjoon 14890: the number of rows and columns that ramps make passable."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from banrye import optimized
from banrye.reference import blog, ramps
from banrye.reference.ramps import HeightMap
from banrye.strategies import height_maps
from banrye.testing import check
from tests.stories import HUNTED_CASES, SHARDS, reflections, stored
from tests.support import CORPUS

TRANSPOSED_MARK = HeightMap([[1, 1, 1, 2], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 2, 1]], length=2)
INDEX_101 = HeightMap([[2] * 99 + [1]] * 100, length=2)


def solve_optimized(height_map):
    return optimized.ramps.solve(height_map.heights, height_map.length)


SOLVERS = [ramps.solve, solve_optimized, blog.ramps.solve]


@given(height_maps())
@example(TRANSPOSED_MARK)
@example(INDEX_101)
def test_the_solvers_agree_with_the_reference(height_map):
    expected = ramps.solve(height_map)
    assert solve_optimized(height_map) == expected
    assert blog.ramps.solve(height_map) == expected


# The post's first version swapped row and column when it looked for a ramp in a column, and let a
# ramp run off its array. Its fix looks in the right cell, and tests the bound first.


def test_the_post_saw_a_ramp_that_lay_in_another_column():
    assert blog.ramps.original(TRANSPOSED_MARK) == 6
    assert blog.ramps.solve(TRANSPOSED_MARK) == 7


def test_the_post_read_index_101():
    with pytest.raises(IndexError):
        blog.ramps.original(INDEX_101)
    assert blog.ramps.solve(INDEX_101) == 100


@given(height_maps(max_length=1))
def test_the_post_was_right_for_ramps_of_one_cell(height_map):
    assert blog.ramps.original(height_map) == ramps.solve(height_map)


# These relations need no oracle, so they would catch a wrong reference too.


@pytest.mark.parametrize("solve", SOLVERS, ids=["reference", "optimized", "blog"])
class TestRelations:
    @given(height_map=height_maps(max_side=30), data=st.data())
    def test_reflecting_or_raising_the_map_changes_nothing(self, solve, height_map, data):
        heights = height_map.heights
        rises = st.integers(1 - min(map(min, heights)), 10 - max(map(max, heights)))
        rise = data.draw(rises, "rise")
        for grid in [*reflections(heights), [[h + rise for h in row] for row in heights]]:
            assert solve(HeightMap(grid, height_map.length)) == solve(height_map)

    @given(height_map=height_maps(max_side=30, min_length=2))
    def test_level_roads_pass_and_shorter_ramps_can_only_help(self, solve, height_map):
        heights = height_map.heights
        level = sum(len(set(road)) == 1 for road in [*heights, *zip(*heights, strict=True)])
        shorter = HeightMap(heights, height_map.length - 1)
        assert level <= solve(height_map) <= solve(shorter) <= 2 * len(heights)


# The corpus keeps each counterexample that was ever found.


@pytest.mark.parametrize(("height_map", "answer"), stored("ramps"))
def test_a_stored_case(height_map, answer):
    assert [solve(height_map) for solve in SOLVERS] == [int(answer)] * 3


@pytest.mark.parametrize("shard", SHARDS)
@pytest.mark.parametrize("solver", ["optimized", "blog"])
def test_a_hunt_finds_no_new_case(solver, shard):
    """A find is shrunk and lands in corpus/, ready to commit."""
    check(solver, "ramps", cases=HUNTED_CASES, shard=shard, corpus=CORPUS)
