"""Draws the reason for each built-in problem's answer, from the reference's own definitions."""

from collections.abc import Iterable
from string import ascii_uppercase

from banrye.reference import chessboard, paper, ramps, words

from ...problem.drawing import Cell, Drawing, Mark, Panel
from ...problem.text import counted

MAX_LISTED_SHEETS = 8


def board(board: chessboard.Board) -> Drawing:
    choice = min(chessboard.choices(board), key=lambda c: len(chessboard.repaints(board, c)))
    (top, left, _), wrong = choice, set(chessboard.repaints(board, choice))

    def cell(row: int, column: int, letter: str) -> Cell:
        if (row, column) in wrong:
            return Cell(letter + "*", Mark.BAD)
        inside = 0 <= row - top < chessboard.WINDOW and 0 <= column - left < chessboard.WINDOW
        return Cell(letter, Mark.GOOD) if inside else Cell(letter.lower(), Mark.FAINT)

    rows = [[cell(r, c, x) for c, x in enumerate(row)] for r, row in enumerate(board.rows)]
    return Drawing(
        f"The best window starts at row {top + 1}, column {left + 1}, "
        f"and needs {counted(len(wrong), 'repaint')}.",
        "capitals: the window, *: repaint",
        [Panel("board", rows, focus=(top + 4, left + 4))],
    )


def placement(placement: paper.Placement) -> Drawing:
    owners = {
        cell: ascii_uppercase[index % 26]
        for index, corner in enumerate(placement.corners)
        for cell in paper.covered(paper.Placement([corner]))
    }
    xs, ys = (_squeezed(values) for values in zip(*owners, strict=True))
    bare = {(x, y) for x in _margin(xs) for y in _margin(ys)} - owners.keys()
    holes = bare - _reachable(min(bare), bare)
    edges = {cell: paper.neighbours(cell) & bare for cell in owners}
    total, inner = sum(map(len, edges.values())), sum(len(e & holes) for e in edges.values())

    def cell(place: paper.Cell) -> Cell:
        if place not in owners:
            return Cell("o", Mark.HOLE) if place in holes else Cell(".", Mark.FAINT)
        return Cell(str(len(edges[place])), Mark.GOOD) if edges[place] else Cell(owners[place])

    x, y = min(holes or owners)
    title = f"x {xs[0]}..{xs[-1] + 1} to the right, y {ys[0]}..{ys[-1] + 1} upwards"
    if len(xs) + len(ys) < xs[-1] - xs[0] + ys[-1] - ys[0] + 2:
        title += ", bare stretches shortened"
    listed = zip(ascii_uppercase, placement.corners[:MAX_LISTED_SHEETS], strict=False)
    sheets = ", ".join(f"{letter} at {corner}" for letter, corner in listed)
    sheets += ", ..." * (len(placement.corners) > MAX_LISTED_SHEETS)
    rows = [[cell((x, y)) for x in xs] for y in reversed(ys)]
    return Drawing(
        f"The outline has {total} edges: {total - inner} outside and {inner} around holes.",
        f"digit: a cell's edges on the outline, o: hole, letter: sheet ({sheets})",
        [Panel(title, rows, focus=(ys[::-1].index(y), xs.index(x)))],
    )


def _squeezed(used: Iterable[int]) -> list[int]:
    """The used coordinates, with at most two bare ones between neighbours."""
    values = set(used)
    return [v for v in range(min(values), max(values) + 1) if values & {v, v - 1, v - 2}]


def _margin(values: list[int]) -> range:
    return range(values[0] - 1, values[-1] + 2)


def _reachable(start: paper.Cell, cells: set[paper.Cell]) -> set[paper.Cell]:
    reached, frontier = set(), {start}
    while frontier:
        reached |= frontier
        frontier = {n for cell in frontier for n in paper.neighbours(cell) if n in cells} - reached
    return reached


def height_map(height_map: ramps.HeightMap) -> Drawing:
    heights, length = height_map.heights, height_map.length
    panels, passable = [], []
    for kind, roads in ("row", heights), ("column", tuple(zip(*heights, strict=True))):
        rows, remarks = [], []
        for number, road in enumerate(roads, 1):
            cells, remark = _road(road, length)
            rows.append(cells)
            remarks.append(f"{kind} {number}: {remark}")
        marked = (
            (r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x.mark != "plain"
        )
        title = "rows" if kind == "row" else "columns, each read from the top"
        panels.append(Panel(title, rows, remarks, next(marked, (0, 0))))
        passable.append(sum(remark.endswith("passable") for remark in remarks))
    return Drawing(
        f"{sum(passable)} of {2 * len(heights)} roads are passable with ramps of length {length}: "
        f"{counted(passable[0], 'row')} and {counted(passable[1], 'column')}.",
        "/ and \\: a ramp up or down, !: the step that blocks the road",
        panels,
    )


def _road(road: tuple[int, ...], length: int) -> tuple[list[Cell], str]:
    cells = [Cell(str(height)) for height in road]
    obstacle = ramps.obstacle(road, length)
    for step, ramp in ramps.ramps(road, length).items():
        if obstacle and step == obstacle[0]:
            cells[step] = Cell(f"{cells[step].text}!", Mark.BAD)
            return cells, f"blocked after cell {step + 1}, {obstacle[1]}"
        for i in ramp:
            cells[i] = Cell(f"{road[i]}" + ("\\" if i > step else "/"), Mark.GOOD)
    return cells, "passable"


def puzzles(puzzles: words.Puzzles) -> Drawing:
    panels, total = [], 0
    for number, puzzle in enumerate(puzzles.cases, 1):
        k = puzzle.length
        across, down = (
            {
                (i, s + j)
                for i, line in enumerate(grid)
                for s in words.slots(line, k)
                for j in range(k)
            }
            for grid in (puzzle.cells, tuple(zip(*puzzle.cells, strict=True)))
        )
        rows = [
            [_word_cell(white, (r, c) in across, (c, r) in down) for c, white in enumerate(row)]
            for r, row in enumerate(puzzle.cells)
        ]
        title = f"case {number}, K = {k}: {len(across) // k} across and {len(down) // k} down"
        panels.append(Panel(title, rows))
        total += (len(across) + len(down)) // k
    return Drawing(
        f"{counted(total, 'slot')} in all: a slot is a whole run of exactly K white cells.",
        "#: black, .: white, -: slot across, |: slot down, +: both",
        panels,
    )


def _word_cell(white: int, across: bool, down: bool) -> Cell:
    if across or down:
        return Cell(" -|+"[across + 2 * down], Mark.GOOD)
    return Cell(".") if white else Cell("#", Mark.FAINT)
