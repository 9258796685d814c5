"""Lays a panel out for SVG. Cells share their elements, so that a thousand grids stay light."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from ..problem.drawing import Panel
from .words import safe

# All in pixels.
STEP, SMALL_STEP = 28, 14
LETTER, REMARK_LETTER = 7, 7
MANY_COLUMNS = 20  # From here on, the cells are small.


class Line(NamedTuple):
    y: int
    xs: str  # The middle of each character.
    text: str
    remark: str


class Picture(NamedTuple):
    step: int
    grid_width: int
    width: int
    height: int
    strokes: dict[str, str]  # For each mark, a path along its cells. Dashes cut it into tiles.
    lines: list[Line]


def picture(panel: Panel) -> Picture:
    texts = [[safe(cell.text).replace(" ", "\xa0") for cell in row] for row in panel.rows]
    least = SMALL_STEP if len(texts[0]) > MANY_COLUMNS and not panel.remarks else STEP
    step = max(least, LETTER * max(len(text) for row in texts for text in row) + 1)
    strokes: dict[str, str] = defaultdict(str)
    lines = []
    for index, row in enumerate(panel.rows):
        y, x = index * step + step // 2, 0
        for mark, run in groupby(row, lambda cell: cell.mark if cell.text else None):
            length = step * len(list(run))
            if mark:
                strokes[mark] += f"M{x} {y}h{length}"
            x += length
        xs = (
            column * step + (step + LETTER * (2 * place + 1 - len(text))) // 2
            for column, text in enumerate(texts[index])
            for place in range(len(text))
        )
        remark = panel.remarks[index] if panel.remarks else ""
        lines.append(Line(y + 4, " ".join(map(str, xs)), "".join(texts[index]), remark))
    grid_width = step * len(texts[0])
    width = grid_width + REMARK_LETTER * max(len(line.remark) for line in lines)
    return Picture(step, grid_width, width, step * len(texts), strokes, lines)
