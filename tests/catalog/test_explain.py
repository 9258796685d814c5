"""Each drawing accounts for the answer that it explains."""

import re

from hypothesis import given

from banrye.catalog.builtin.chessboard import explain as explain_chessboard
from banrye.catalog.builtin.paper import explain as explain_paper
from banrye.catalog.builtin.ramps import explain as explain_ramps
from banrye.catalog.builtin.words import explain as explain_words
from banrye.reference import chessboard, paper, ramps, words
from banrye.report import text
from banrye.strategies import boards, height_maps, sheet_placements, word_puzzles


def cells(panel):
    return [cell.text for row in panel.rows for cell in row]


@given(boards(max_side=20))
def test_repainting_the_marked_cells_gives_a_chessboard(board):
    [panel] = explain_chessboard(board).panels
    assert sum("*" in cell for cell in cells(panel)) == chessboard.solve(board)
    repainted = {"B": "B", "W": "W", "B*": "W", "W*": "B"}
    window = ["".join(repainted.get(cell.text, "") for cell in row) for row in panel.rows]
    pattern = ["BWBWBWBW", "WBWBWBWB"] * 4
    assert list(filter(None, window)) in (pattern, pattern[::-1])


@given(sheet_placements(max_sheets=20))
def test_the_outline_s_digits_add_up(placement):
    drawing = explain_paper(placement)
    drawn = cells(drawing.panels[0])
    total, outside, inside = map(int, re.findall(r"\d+", drawing.reason))
    assert sum(int(cell) for cell in drawn if cell.isdigit()) == paper.solve(placement) == total
    assert ("o" in drawn) == (inside > 0) == (outside < total)


def test_a_hole_is_marked():
    drawing = explain_paper(paper.Placement([(1, 11), (12, 11), (6, 1), (6, 21)]))
    assert cells(drawing.panels[0]).count("o") == 10
    assert "22 around holes" in drawing.reason


@given(height_maps(max_side=20))
def test_each_passable_road_shows_a_ramp_for_each_step(height_map):
    passable = 0
    for panel in explain_ramps(height_map).panels:
        for row, remark in zip(panel.rows, panel.remarks, strict=True):
            drawn = " ".join(cell.text for cell in row)
            assert ("!" in drawn) == ("blocked" in remark)
            if "passable" in remark:
                heights = re.findall(r"\d+", drawn)
                steps = sum(map(str.__ne__, heights, heights[1:]))
                assert drawn.count("/") + drawn.count("\\") == steps * height_map.length
                passable += 1
    assert passable == ramps.solve(height_map)


@given(word_puzzles())
def test_the_slots_cover_k_cells_each(puzzles):
    panels = explain_words(puzzles).panels
    for case, count, panel in zip(puzzles.cases, words.solve(puzzles), panels, strict=True):
        drawn = "".join(cells(panel))
        assert drawn.count("-") + drawn.count("|") + 2 * drawn.count("+") == count * case.length


def test_a_large_case_is_cropped_around_what_matters():
    grid = [[1] * 100 for _ in range(100)]
    grid[80][90] = 3
    lines = [line.plain for line in text.explanation(explain_ramps(ramps.HeightMap(grid, 2)))]
    assert len(lines) < 50
    assert all(line.isascii() and len(line) <= 110 for line in lines)
    assert any("cropped to rows" in line for line in lines)
    assert any("1! 3" in line and "row 81: blocked" in line for line in lines)
