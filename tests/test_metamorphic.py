"""Relations that hold with no oracle, so that a wrong reference is caught too."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banrye.catalog import lookup
from banrye.reference.chessboard import Board
from banrye.reference.paper import Placement
from banrye.reference.ramps import HeightMap
from banrye.reference.words import Puzzle, Puzzles
from banrye.strategies import boards, height_maps, sheet_placements, word_puzzles

pytestmark = pytest.mark.parametrize("solver", ["reference", "optimized", "blog"])


def answers(problem, solver, instance):
    output = lookup.find(problem).solvers()[solver].run(str(instance)).output
    return [int(line.split()[-1]) for line in output.splitlines()]


def symmetries(grid):
    return [list(zip(*grid, strict=True)), grid[::-1], [row[::-1] for row in grid]]


@given(boards(max_side=16))
def test_chessboard(solver, board):
    [answer] = answers("chessboard", solver, board)
    assert 0 <= answer <= 32
    swapped = [row.translate(str.maketrans("BW", "WB")) for row in board.rows]
    for grid in [*symmetries(board.rows), swapped]:
        assert answers("chessboard", solver, Board(map("".join, grid))) == [answer]
    taller = Board([*board.rows, board.rows[0]])
    assert answers("chessboard", solver, taller) <= [answer]


@given(sheet_placements(max_sheets=20, min_corner=0), st.data())
def test_paper(solver, placement, data):
    corners = placement.corners
    [answer] = answers("paper-edge", solver, placement)
    xs, ys = zip(*corners, strict=True)
    assert answer % 2 == 0
    assert 40 <= answer <= 40 * len(set(corners))
    dx = data.draw(st.integers(-min(xs), 90 - max(xs)))
    dy = data.draw(st.integers(-min(ys), 90 - max(ys)))
    for changed in (
        [(y, x) for x, y in corners],
        [(90 - x, y) for x, y in corners],
        [(x + dx, y + dy) for x, y in corners],
        data.draw(st.permutations(corners)),
        [*corners, data.draw(st.sampled_from(corners))],
    ):
        assert answers("paper-edge", solver, Placement(changed)) == [answer]


@given(height_maps(max_side=30), st.data())
def test_ramps(solver, height_map, data):
    heights, length = height_map.heights, height_map.length
    [answer] = answers("ramps", solver, height_map)
    level = sum(len(set(road)) == 1 for road in [*heights, *zip(*heights, strict=True)])
    assert level <= answer <= 2 * len(heights)
    rise = data.draw(st.integers(1 - min(map(min, heights)), 10 - max(map(max, heights))))
    for grid in [*symmetries(heights), [[h + rise for h in row] for row in heights]]:
        assert answers("ramps", solver, HeightMap(grid, length)) == [answer]
    assert answers("ramps", solver, HeightMap(heights, max(1, length - 1))) >= [answer]


@given(word_puzzles(max_cases=3))
def test_words(solver, puzzles):
    counts = answers("words", solver, puzzles)
    assert answers("words", solver, Puzzles(puzzles.cases[::-1])) == counts[::-1]
    for case, count in zip(puzzles.cases, counts, strict=True):
        side = len(case.cells)
        assert 0 <= count <= 2 * side * ((side + 1) // (case.length + 1))
        turned = Puzzles(Puzzle(grid, case.length) for grid in symmetries(case.cells))
        assert answers("words", solver, turned) == [count] * 3
