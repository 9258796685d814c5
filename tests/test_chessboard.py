"""Baekjoon 1018: the fewest squares to repaint so that some 8 x 8 window is a chessboard."""

import pytest
from hypothesis import example, given

from banrye import optimized
from banrye.reference import blog, chessboard
from banrye.reference.chessboard import Board
from banrye.strategies import boards
from banrye.testing import check
from tests.stories import HUNTED_CASES, SHARDS, reflections, stored
from tests.support import CORPUS

CORNER_31_32 = Board(["BBBBBBBBB"] * 7 + ["BBBBBBBBW"])


def solve_optimized(board):
    return optimized.chessboard.solve([[square == "B" for square in row] for row in board.rows])


SOLVERS = [chessboard.solve, solve_optimized, blog.chessboard.solve]


@given(boards())
@example(CORNER_31_32)
def test_the_solvers_agree_with_the_reference(board):
    expected = chessboard.solve(board)
    assert solve_optimized(board) == expected
    assert blog.chessboard.solve(board) == expected


# The post's first version took the colouring from the window's top-left square. Its fix tries both.


def test_the_post_said_32_where_31_repaints_do():
    assert blog.chessboard.original(CORNER_31_32) == 32
    assert blog.chessboard.solve(CORNER_31_32) == 31


@given(boards(max_side=16))
@example(CORNER_31_32)
def test_the_post_could_only_be_too_high(board):
    assert blog.chessboard.original(board) >= chessboard.solve(board)


# These relations need no oracle, so they would catch a wrong reference too.


@pytest.mark.parametrize("solve", SOLVERS, ids=["reference", "optimized", "blog"])
class TestRelations:
    @given(board=boards(max_side=16))
    def test_reflecting_or_swapping_the_colours_changes_nothing(self, solve, board):
        swapped = [row.translate(str.maketrans("BW", "WB")) for row in board.rows]
        for grid in [*reflections(board.rows), swapped]:
            assert solve(Board(map("".join, grid))) == solve(board)

    @given(board=boards(max_side=16))
    def test_one_more_row_can_only_help(self, solve, board):
        taller = Board([*board.rows, board.rows[0]])
        assert 0 <= solve(taller) <= solve(board) <= 32


# The corpus keeps each counterexample that was ever found.


@pytest.mark.parametrize(("board", "answer"), stored("chessboard"))
def test_a_stored_case(board, answer):
    assert [solve(board) for solve in SOLVERS] == [int(answer)] * 3


@pytest.mark.parametrize("shard", SHARDS)
@pytest.mark.parametrize("solver", ["optimized", "blog"])
def test_a_hunt_finds_no_new_case(solver, shard):
    """A find is shrunk and lands in corpus/, ready to commit."""
    check(solver, "chessboard", cases=HUNTED_CASES, shard=shard, corpus=CORPUS)
