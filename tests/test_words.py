"""SWEA 1979: the number of slots of exactly K white cells in each of some crosswords."""

from contextlib import suppress

import pytest
from hypothesis import example, given

from banrye import optimized
from banrye.reference import blog, words
from banrye.reference.words import Puzzle, Puzzles
from banrye.strategies import word_puzzles
from banrye.testing import check
from tests.stories import HUNTED_CASES, SHARDS, reflections, stored
from tests.support import CORPUS

ALL_BLACK = Puzzles([Puzzle([[0] * 5] * 5, length=2)])


def solve_optimized(puzzles):
    return [optimized.words.solve(case.cells, case.length) for case in puzzles.cases]


SOLVERS = [words.solve, solve_optimized, blog.words.solve]


@given(word_puzzles())
@example(ALL_BLACK)
def test_the_solvers_agree_with_the_reference(puzzles):
    expected = words.solve(puzzles)
    assert solve_optimized(puzzles) == expected
    assert blog.words.solve(puzzles) == expected


# The post pads the grid with black on four sides, which is right. It closes with the claim that the
# top and the right would do, which is wrong.


def test_padding_on_two_sides_reads_past_the_last_row():
    with pytest.raises(IndexError):
        blog.words.two_sided(ALL_BLACK)
    assert blog.words.solve(ALL_BLACK) == [0]


@given(word_puzzles(max_cases=1))
def test_padding_on_two_sides_is_right_whenever_it_does_not_crash(puzzles):
    with suppress(IndexError):
        assert blog.words.two_sided(puzzles) == words.solve(puzzles)


# These relations need no oracle, so they would catch a wrong reference too.


@pytest.mark.parametrize("solve", SOLVERS, ids=["reference", "optimized", "blog"])
class TestRelations:
    @given(puzzles=word_puzzles(min_cases=2, max_cases=3))
    def test_the_cases_are_independent(self, solve, puzzles):
        assert solve(Puzzles(puzzles.cases[::-1])) == solve(puzzles)[::-1]

    @given(puzzles=word_puzzles(max_cases=1))
    def test_reflecting_changes_nothing_and_slots_need_room(self, solve, puzzles):
        [case], [count] = puzzles.cases, solve(puzzles)
        reflected = Puzzles(Puzzle(grid, case.length) for grid in reflections(case.cells))
        assert solve(reflected) == [count] * 3
        side = len(case.cells)
        assert 0 <= count <= 2 * side * ((side + 1) // (case.length + 1))


# The corpus keeps each counterexample that was ever found.


@pytest.mark.parametrize(("puzzles", "answer"), stored("words"))
def test_a_stored_case(puzzles, answer):
    counts = [int(line.split()[1]) for line in answer.splitlines()]
    assert [solve(puzzles) for solve in SOLVERS] == [counts] * 3


@pytest.mark.parametrize("shard", SHARDS)
@pytest.mark.parametrize("solver", ["optimized", "blog"])
def test_a_hunt_finds_no_new_case(solver, shard):
    """A find is shrunk and lands in corpus/, ready to commit."""
    check(solver, "words", cases=HUNTED_CASES, shard=shard, corpus=CORPUS)
