"""Placements: sheets, rows and frames of them, that touch, overlap, or leave slits and holes."""

from itertools import product

from hypothesis import strategies as st

from banrye.reference import paper as rules

from .features import check_bounds, kept_lines, named, number, rarely, size

SIDE = rules.SIDE
# Sheets lie on a lattice on which neighbours touch, or are nudged to overlap or to leave a slit.
NUDGES = (0, 0, 0, 0, 0, 1, -1, 2, SIDE // 2)
PITCHES = (SIDE, SIDE, SIDE + 1, SIDE - 1, 2 * SIDE, 1)

Cell = tuple[int, int]


@named
def sheet_placements(
    *,
    min_sheets: int = 1,
    max_sheets: int = rules.MAX_SHEETS,
    min_corner: int = rules.MIN_CORNER,
    max_corner: int = rules.MAX_CORNER,
) -> st.SearchStrategy[rules.Placement]:
    """Placements with both coordinates of every corner in min_corner..max_corner."""
    check_bounds("sheets", min_sheets, max_sheets, least=1)
    check_bounds("corner", min_corner, max_corner)
    room = max_corner - min_corner

    @st.composite
    def placements(draw: st.DrawFn) -> rules.Placement:
        figures = draw(st.lists(_figures(room), min_size=1))
        corners = [corner for figure in figures for corner in figure][:max_sheets]
        corners = [corners[index] for index in kept_lines(draw, len(corners), least=1)]
        # Copies of the first sheet make an input long, and leave its figure as it is.
        count = size(draw, min_sheets, max_sheets, small=0)
        corners = corners[:1] * (count - len(corners)) + corners
        axes = []
        for values in zip(*corners, strict=True):
            low, extent = min(values), min(room, max(values) - min(values))
            start = number(draw, min_corner, max_corner - extent)
            axes.append([start + min(room, value - low) for value in values])
        return rules.Placement(zip(*axes, strict=True))

    return placements()


@st.composite
def _figures(draw: st.DrawFn, room: int) -> list[Cell]:
    """One sheet or, now and then, rows of them."""
    x, y = (_coordinate(draw, room) for _ in range(2))
    if not rarely(draw, 6):
        return [(x, y)]
    xs, ys = (_row(draw, start, room) for start in (x, y))
    hollow = draw(st.booleans())
    inside = set(product(xs[1:-1], ys[1:-1])) if hollow else set()
    return [corner for corner in product(xs, ys) if corner not in inside]


def _coordinate(draw: st.DrawFn, room: int) -> int:
    if rarely(draw, 10):
        return draw(st.integers(0, room))
    return SIDE * draw(st.integers(0, 2)) + draw(st.sampled_from(NUDGES))


def _row(draw: st.DrawFn, start: int, room: int) -> range:
    pitch = draw(st.sampled_from(PITCHES))
    return range(start, start + pitch * number(draw, 1, room // max(pitch, SIDE) + 1), pitch)
