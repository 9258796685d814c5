"""Lays a panel out for SVG. Cells share their elements, so that a thousand grids stay light."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from ..problem.drawing import Panel
from .words import safe

# All in pixels.
STEP, SMALL_STEP = 28, 15
LETTER = 7
MANY_COLUMNS = 11  # More cells of the full size do not fit on a phone.


class Line(NamedTuple):
    y: int
    xs: str  # The middle of each character.
    text: str


class Picture(NamedTuple):
    step: int
    width: int
    height: int
    strokes: dict[str, str]  # For each mark, a path along its cells. Dashes cut it into tiles.
    lines: list[Line]
    focus: float  # The share of its width at which its marked cells lie.


def picture(panel: Panel, longest: int = 0) -> Picture:
    texts = [[safe(cell.text).replace(" ", "\xa0") for cell in row] for row in panel.rows]
    least = SMALL_STEP if len(texts[0]) > MANY_COLUMNS else STEP
    longest = max(longest, *(len(text) for row in texts for text in row))
    step = max(least, LETTER * longest + 1)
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
        lines.append(Line(y + 4, " ".join(map(str, xs)), "".join(texts[index])))
    focus = round((panel.focus[1] + 0.5) / len(texts[0]), 3)
    return Picture(step, step * len(texts[0]), step * len(texts), strokes, lines, focus)


def row_pictures(panel: Panel) -> list[Picture]:
    """One for each row, so that its remark can stand beside it as text that wraps."""
    longest = max(len(safe(cell.text)) for row in panel.rows for cell in row)
    return [picture(panel._replace(rows=[row]), longest) for row in panel.rows]
