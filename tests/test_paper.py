"""Baekjoon 2567: the perimeter of what some 10 x 10 sheets cover."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from banrye import optimized
from banrye.reference import blog, paper
from banrye.reference.paper import Placement
from banrye.strategies import sheet_placements
from banrye.testing import check
from tests.stories import HUNTED_CASES, SHARDS, stored
from tests.support import CORPUS

SHEET_AT_ZERO = Placement([(0, 0)])


def solve_optimized(placement):
    return optimized.paper.solve(placement.corners)


SOLVERS = [paper.solve, solve_optimized, blog.paper.solve]


@given(sheet_placements(min_corner=0))
@example(SHEET_AT_ZERO)
def test_the_solvers_agree_with_the_reference(placement):
    expected = paper.solve(placement)
    assert solve_optimized(placement) == expected
    assert blog.paper.solve(placement) == expected


# The post's first version looked at a neighbour before it tested the bounds. Its fix swaps the two.
# The judge has no sheet at 0, so the problem `paper-edge` is the one that allows it.


def test_the_post_read_index_minus_one():
    with pytest.raises(IndexError):
        blog.paper.original(SHEET_AT_ZERO)
    assert blog.paper.solve(SHEET_AT_ZERO) == 40


@given(sheet_placements(min_corner=1))
def test_the_post_was_right_away_from_the_edge(placement):
    assert blog.paper.original(placement) == paper.solve(placement)


# These relations need no oracle, so they would catch a wrong reference too.


@pytest.mark.parametrize("solve", SOLVERS, ids=["reference", "optimized", "blog"])
class TestRelations:
    @given(placement=sheet_placements(max_sheets=20, min_corner=0), data=st.data())
    def test_moving_reordering_or_repeating_sheets_changes_nothing(self, solve, placement, data):
        corners, perimeter = placement.corners, solve(placement)
        xs, ys = zip(*corners, strict=True)
        dx = data.draw(st.integers(-min(xs), 90 - max(xs)), "dx")
        dy = data.draw(st.integers(-min(ys), 90 - max(ys)), "dy")
        for changed in (
            [(y, x) for x, y in corners],
            [(90 - x, y) for x, y in corners],
            [(x + dx, y + dy) for x, y in corners],
            data.draw(st.permutations(corners), "order"),
            [*corners, data.draw(st.sampled_from(corners), "repeated")],
        ):
            assert solve(Placement(changed)) == perimeter

    @given(placement=sheet_placements(max_sheets=20, min_corner=0))
    def test_the_perimeter_is_even_and_at_most_40_a_sheet(self, solve, placement):
        assert solve(placement) in range(40, 40 * len(set(placement.corners)) + 1, 2)


# The corpus keeps each counterexample that was ever found.


@pytest.mark.parametrize(("placement", "answer"), stored("paper", "paper-edge"))
def test_a_stored_case(placement, answer):
    assert [solve(placement) for solve in SOLVERS] == [int(answer)] * 3


@pytest.mark.parametrize("shard", SHARDS)
@pytest.mark.parametrize("solver", ["optimized", "blog"])
def test_a_hunt_finds_no_new_case(solver, shard):
    """A find is shrunk and lands in corpus/, ready to commit."""
    check(solver, "paper-edge", cases=HUNTED_CASES, shard=shard, corpus=CORPUS)
