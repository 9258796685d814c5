"""Small domains in full. Many lines go into one grid, to keep the calls few."""

from itertools import accumulate, combinations_with_replacement, product

import pytest

from banrye import optimized
from banrye.reference import blog, chessboard, paper, ramps, words


@pytest.mark.parametrize("side", range(2, 8))
def test_every_short_road_for_each_length(side):
    for steps in product((-2, -1, 0, 1, 2) if side < 5 else (-1, 0, 1), repeat=side - 1):
        road = list(accumulate(steps, initial=20))
        for length in range(1, side + 1):
            height_map = ramps.HeightMap([road] * side, length)
            expected = side * (1 + (ramps.obstacle(tuple(road), length) is None))
            assert optimized.ramps.solve(height_map.heights, length) == expected, (road, length)
            assert blog.ramps.solve(height_map) == expected, (road, length)


@pytest.mark.parametrize("side", range(5, 10))
def test_every_short_line_for_each_length(side):
    for line, length in product(product((0, 1), repeat=side), range(2, side + 1)):
        puzzles = words.Puzzles([words.Puzzle([line] + [[0] * side] * (side - 1), length)])
        expected = "".join(map(str, line)).split("0").count("1" * length)
        assert words.solve(puzzles) == blog.words.solve(puzzles) == [expected], (line, length)
        assert optimized.words.solve(puzzles.cases[0].cells, length) == expected, (line, length)


def test_every_position_of_two_sheets():
    for dx, dy in product(range(-11, 12), repeat=2):
        placement = paper.Placement([(20, 20), (20 + dx, 20 + dy)])
        across, up = 10 - abs(dx), 10 - abs(dy)
        expected = 80 - 2 * (across + up) * (min(across, up) >= 0)
        assert paper.solve(placement) == blog.paper.solve(placement) == expected, (dx, dy)
        assert optimized.paper.solve(placement.corners) == expected, (dx, dy)


@pytest.mark.parametrize("side", [2, 3])
def test_every_position_of_three_sheets(side):
    """With small sheets, since it is the order of the edges that matters and not their distance."""
    offsets = list(product(range(-2 * side - 1, 2 * side + 2), range(2 * side + 2)))
    for others in combinations_with_replacement(offsets, 2):
        placement = paper.Placement([(0, 0), *others])
        assert optimized.paper.solve(placement.corners, side) == paper.solve(placement, side), (
            others
        )


def test_every_board_with_one_odd_square():
    for (row, column), ground in product(product(range(8), range(9)), ("B" * 10, "BW" * 5)):
        grid = [list(ground[r % 2 :][:9]) for r in range(8)]
        grid[row][column] = "W" if grid[row][column] == "B" else "B"
        board = chessboard.Board(map("".join, grid))
        expected = 31 if ground == "B" * 10 else int(0 < column < 8)
        black = [[square == "B" for square in line] for line in grid]
        assert chessboard.solve(board) == blog.chessboard.solve(board) == expected
        assert optimized.chessboard.solve(black) == expected
