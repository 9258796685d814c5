"""What generated inputs do not reach in reference/: other sizes, reasons, text and validation."""

import re
from itertools import product

import pytest
from hypothesis.vendor.pretty import pretty

from banrye.reference import blog, chessboard, paper, ramps, words


@pytest.mark.parametrize(("window", "fewest"), [(1, 0), (2, 0), (3, 1), (4, 5)])
def test_chessboard_with_another_window(window, fewest):
    board = chessboard.Board(["BBBB", "BBWB", "BWBW", "BBWW"])
    assert chessboard.solve(board, window) == fewest


def test_chessboard_repaints_the_squares_that_differ_from_the_colouring():
    board = chessboard.Board(["BWB", "WBB"])
    assert chessboard.repaints(board, (0, 1, "BW"), 2) == [(1, 2)]
    assert chessboard.repaints(board, (0, 1, "WB"), 2) == [(0, 1), (0, 2), (1, 1)]


@pytest.mark.parametrize(("side", "perimeter"), [(1, 8), (2, 14), (3, 18), (50, 206)])
def test_paper_with_another_side(side, perimeter):
    assert paper.solve(paper.Placement([(0, 0), (2, 1)]), side) == perimeter


def test_paper_covers_the_cells_above_and_right_of_a_corner():
    assert paper.covered(paper.Placement([(3, 7)]), 2) == {(3, 7), (3, 8), (4, 7), (4, 8)}


def test_paper_neighbours_share_an_edge():
    assert paper.neighbours((3, 7)) == {(2, 7), (4, 7), (3, 6), (3, 8)}


def test_ramps_lie_on_the_lower_side():
    assert ramps.ramps((1, 1, 2, 1, 1), 2) == {1: range(2), 2: range(3, 5)}


@pytest.mark.parametrize(
    ("road", "obstacle"),
    [
        ((2, 1, 1, 1, 1, 2), None),
        ((1, 1, 3), (1, "the step is higher than 1")),
        ((1, 2, 2), (0, "the ramp would leave the map")),
        ((2, 2, 1), (1, "the ramp would leave the map")),
        ((3, 2, 1, 1), (0, "the ground under the ramp is not level")),
        ((2, 1, 1, 1, 2), (3, "two ramps would share a cell")),
    ],
)
def test_ramps_obstacle_is_the_first_broken_rule(road, obstacle):
    assert ramps.obstacle(road, 2) == obstacle


@pytest.mark.parametrize(("length", "starts"), [(1, [3]), (2, [0, 5]), (3, [])])
def test_words_slots_are_whole_runs(length, starts):
    assert words.slots((1, 1, 0, 1, 0, 1, 1), length) == starts


def test_an_instance_prints_as_the_judges_input():
    assert str(chessboard.Board(["BWB", "WWB"])) == "2 3\nBWB\nWWB\n"
    assert str(paper.Placement([[3, 7], [15, 90]])) == "2\n3 7\n15 90\n"
    assert str(ramps.HeightMap([[1, 10], [2, 3]], 1)) == "2 1\n1 10\n2 3\n"
    cases = [words.Puzzle([[1, 0], [1, 1]], 2), words.Puzzle([[0]], 1)]
    assert str(words.Puzzles(cases)) == "2\n2 2\n1 0\n1 1\n1 1\n0\n"


def test_hypothesis_prints_an_instance_as_a_grid():
    def printed(instance):
        return pretty(instance).replace("\n", "|")

    assert printed(chessboard.Board(["BW", "BB"])) == "Board([|    'BW',|    'BB',|])"
    sheets = paper.Placement([(1, 2)] * 8 + [(3, 4)])
    assert printed(sheets) == "Placement([|   " + " (1, 2)," * 8 + "|    (3, 4),|])"
    height_map = ramps.HeightMap([[1, 2], [3, 4]], 2)
    assert printed(height_map) == "HeightMap([|    [1, 2],|    [3, 4],|], length=2)"
    puzzles = words.Puzzles([words.Puzzle([[1]], 1)])
    assert printed(puzzles) == "Puzzles([|    Puzzle([|        [1],|    ], length=1),|])"


def test_an_instance_is_a_value_whatever_it_was_made_from():
    def instances(kind):
        return {
            chessboard.Board(kind(["BW"])),
            paper.Placement(kind([kind([1, 2])])),
            ramps.HeightMap(kind([kind([1])]), 1),
            words.Puzzles(kind([words.Puzzle(kind([kind([1])]), 1)])),
        }

    assert instances(list) == instances(tuple) == instances(iter)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: chessboard.Board([]), "rows must not be empty, got ()"),
        (lambda: chessboard.Board(["BW", "B"]), "rows must have rows of length 2, got [1, 2]"),
        (lambda: chessboard.Board(["BW", "bW"]), "rows must hold only B and W, got 'b'"),
        (lambda: paper.Placement([]), "corners must not be empty, got ()"),
        (lambda: paper.Placement([(1, 2, 3)]), "corners must have rows of length 2, got [3]"),
        (lambda: ramps.HeightMap([[1, 1]], 1), "heights must have rows of length 1, got [2]"),
        (lambda: ramps.HeightMap([[1]], 0), "length must be at least 1, got 0"),
        (lambda: words.Puzzle([[1], [1]], 1), "cells must have rows of length 2, got [1]"),
        (lambda: words.Puzzle([[2]], 1), "cells must hold only 0 and 1, got {2}"),
        (lambda: words.Puzzle([[1]], 0), "length must be at least 1, got 0"),
        (lambda: words.Puzzles([]), "cases must not be empty, got ()"),
    ],
)
def test_a_bad_instance_is_named_with_its_rule_and_value(make, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}$"):
        make()


class TestThePostsKeepTheirBugs:
    def test_chessboard_trusts_the_first_cell(self):
        board = chessboard.Board(["B" * 8] * 7 + ["B" * 7 + "W"])
        assert (blog.chessboard.solve(board), blog.chessboard.original(board)) == (31, 33)

    @pytest.mark.parametrize("corner", list(product([0, 1, 90], repeat=2)))
    def test_paper_reads_index_minus_one_only_at_zero(self, corner):
        placement = paper.Placement([corner])
        assert blog.paper.solve(placement) == 40
        if 0 in corner:
            with pytest.raises(IndexError):
                blog.paper.original(placement)
        else:
            assert blog.paper.original(placement) == 40

    def test_paper_paints_101_cells_a_side_and_looks_at_100(self):
        assert blog.paper.solve(paper.Placement([(91, 91)])) == 4 * 9
        for corner in ((92, 1), (1, 92)):
            with pytest.raises(IndexError):
                blog.paper.solve(paper.Placement([corner]))

    def test_ramps_stops_marking_a_road_once_it_is_rejected(self):
        heights = [[1, 1, 2, 2], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 2, 1]]
        assert blog.ramps.original(ramps.HeightMap(heights, 2)) == 6

    def test_ramps_tests_a_transposed_mark(self):
        heights = [[1, 1, 1, 2], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 2, 1]]
        height_map = ramps.HeightMap(heights, 2)
        assert (blog.ramps.solve(height_map), blog.ramps.original(height_map)) == (7, 6)

    def test_ramps_reads_past_the_largest_map(self):
        height_map = ramps.HeightMap([[2] * 99 + [1]] * 100, 2)
        assert blog.ramps.solve(height_map) == 100
        with pytest.raises(IndexError):
            blog.ramps.original(height_map)

    def test_words_padded_on_two_sides_reads_past_the_last_row(self):
        puzzles = words.Puzzles([words.Puzzle([[0] * 5] * 5, 2)])
        assert blog.words.solve(puzzles) == [0]
        with pytest.raises(IndexError):
            blog.words.two_sided(puzzles)
