"""Placements: figures of sheets that touch, overlap, leave slits and enclose holes."""

from collections.abc import Callable
from itertools import accumulate, product

from banrye.reference import paper as rules

from ..dice import Dice

SIDE = rules.SIDE
# Distances at which two sheets coincide, touch, just overlap, leave a slit, or leave room for one.
OFFSETS = (0, 0, SIDE, SIDE, SIDE, SIDE + 1, SIDE + 1, SIDE - 1, 1, SIDE // 2, SIDE + 2, 2 * SIDE)

Cell = tuple[int, int]
Figure = Callable[[Dice, int, int], list[Cell]]  # At most so many corners, about so far apart.


def placement(
    dice: Dice,
    *,
    min_sheets: int = 1,
    max_sheets: int = rules.MAX_SHEETS,
    min_corner: int = rules.MIN_CORNER,
    max_corner: int = rules.MAX_CORNER,
) -> rules.Placement:
    count = dice.size(min_sheets, max_sheets)
    dice = dice.for_items(count)
    room = max_corner - min_corner
    figures: dict[Figure, int] = {
        _cluster: 5,
        _scatter: 3,
        _lattice: 3,
        _ring: 2,
        _frame: 2,
        _chain: 1,
    }
    corners: list[Cell] = []
    while len(corners) < count:
        wanted = count - len(corners)
        if corners and dice.one_in(3):  # Copies, so that a few sheets decide a long input.
            corners += [dice.pick(corners)] * wanted
        else:
            wanted = dice.between(1, wanted) if dice.one_in(4) else wanted
            corners += _placed(dice, dice.weighted(figures)(dice, wanted, room), room)
    match dice.pick(("kept", "reversed", "shuffled", "sorted")):
        case "reversed":
            corners.reverse()
        case "shuffled":
            dice.random().shuffle(corners)
        case "sorted":
            corners.sort()
    return rules.Placement(tuple((x + min_corner, y + min_corner) for x, y in corners))


def _placed(dice: Dice, figure: list[Cell], room: int) -> list[Cell]:
    """The figure, turned and moved into 0..room, often against a border."""
    axes = []
    for values in zip(*figure, strict=True):
        low, high = min(values), max(values)
        start = dice.position(max(0, room - (high - low)))
        mirrored = dice.one_in(2)
        axes.append([min(room, start + (high - v if mirrored else v - low)) for v in values])
    xs, ys = axes[::-1] if dice.one_in(2) else axes
    return list(zip(xs, ys, strict=True))


def _offset(dice: Dice) -> int:
    distance = dice.between(0, 2 * SIDE + 1) if dice.one_in(4) else dice.pick(OFFSETS)
    return distance * dice.pick((1, -1))


def _cluster(dice: Dice, count: int, room: int) -> list[Cell]:
    corners = [(0, 0)]
    while len(corners) < count:
        x, y = dice.pick(corners)
        corners.append((x + _offset(dice), y + _offset(dice)))
    return corners


def _chain(dice: Dice, count: int, room: int) -> list[Cell]:
    dx, dy = _offset(dice), _offset(dice)
    return [(i * dx, i * dy) for i in range(min(count, room // max(1, abs(dx), abs(dy)) + 1))]


def _scatter(dice: Dice, count: int, room: int) -> list[Cell]:
    if dice.one_in(4):
        return [(dice.position(room), dice.position(room)) for _ in range(count)]
    width, height = (min(room, dice.pick((room, room, 3 * SIDE, SIDE + 2, 2))) for _ in range(2))
    return [(dice.between(0, width), dice.between(0, height)) for _ in range(count)]


def _lattice(dice: Dice, count: int, room: int) -> list[Cell]:
    """Rows of sheets at one pitch: a solid block, slits, bricks or checks, with some left out."""
    across, up = (SIDE + dice.pick((0, 0, 1, 1, -1, 2)) for _ in range(2))
    width = min(room // across + 1, int(count**0.5) + dice.between(0, 2))
    skew, gaps = dice.pick((0, 0, 0, 1, SIDE // 2)), dice.pick(("none", "none", "checks", "some"))
    corners = [
        (i * across + j % 2 * skew, j * up)
        for j, i in product(range(min(2 * count, room // up + 1)), range(width))
        if not (gaps == "checks" and (i + j) % 2)
    ]
    if gaps == "some":
        for _ in range(dice.between(0, min(len(corners) - 1, 1 + count // 8))):
            del corners[dice.between(0, len(corners) - 1)]
    return corners[:count]


def _ring(dice: Dice, count: int, room: int) -> list[Cell]:
    """Four walls round a hole of any size, perhaps with a slit or an island."""
    longest = SIDE * max(1, count // 4)
    width, height = (dice.around(SIDE, max(1, min(longest, room - SIDE))) for _ in range(2))
    corners = []
    for wall, extent in ((-SIDE, width), (height, width)):
        corners += [(along, wall) for along in _wall(dice, extent)]
    for wall, extent in ((-SIDE, height), (width, height)):
        corners += [(wall, along) for along in _wall(dice, extent)]
    if min(width, height) > SIDE and dice.one_in(2):
        corners.append((dice.position(width - SIDE), dice.position(height - SIDE)))
    return corners[:count]


def _frame(dice: Dice, count: int, room: int) -> list[Cell]:
    """A closed rectangle with flush sides, and with what sheets are left inside it."""
    across = dice.between(2, max(2, min(count // 2 - 1, room // SIDE + 1)))
    up = dice.between(2, max(2, min(count // 2 + 2 - across, room // SIDE + 1)))
    xs, ys = (
        list(
            accumulate((dice.pick((SIDE, dice.between(1, SIDE))) for _ in range(n - 1)), initial=0)
        )
        for n in (across, up)
    )
    corners = [(x, y) for x, y in product(xs, ys) if x in (0, xs[-1]) or y in (0, ys[-1])]
    for _ in range(dice.pick((0, 0, 1, 2))):
        corners.append((dice.between(0, xs[-1]), dice.between(0, ys[-1])))
    return corners[:count]


def _wall(dice: Dice, extent: int) -> range:
    slack = -extent % SIDE
    return range(dice.one_in(10) - dice.position(slack), extent, SIDE)
