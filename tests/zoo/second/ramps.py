"""More wrong solvers for ramps."""

from itertools import chain, groupby, pairwise, takewhile
from operator import ne

from .._common import lines, signed_byte, stored, wrong


def _passable(road, length, *, exclusive=True):
    """Right, but with `exclusive` off a valley needs room for only one ramp."""
    runs = [(height, len(list(cells))) for height, cells in groupby(road)]
    heights = [road[0], *(height for height, _ in runs), road[-1]]
    for before, (height, width), after in zip(heights, runs, heights[2:], strict=False):
        ramps = (before > height) + (after > height)
        if abs(after - height) > 1 or width < length * (ramps if exclusive else min(ramps, 1)):
            return False
    return True


def _ramps(road, length):
    """The cells under each step's ramp."""
    return [
        range(i, i + length) if before > here else range(i - length, i)
        for i, (before, here) in enumerate(pairwise(road), 1)
        if before != here
    ]


@wrong(smallest=(2,))
def ramp_into_next_row(height_map):
    """Tests a ramp down against the end of the flat array, not the end of its row."""
    rows, length = height_map.heights, height_map.length
    count = sum(_passable(column, length) for column in zip(*rows, strict=True))
    for row, below in pairwise((*rows, ())):
        count += _passable((*row, *takewhile(row[-1].__eq__, below)), length)
    return count


@wrong(smallest=(3,))
def step_after_ramp_skipped(height_map):
    """Jumps to the cell after a ramp down, and never compares it with the ramp's last cell."""
    length = height_map.length

    def passable(road):
        i, flat = 1, 1
        while i < len(road):
            step = road[i] - road[i - 1]
            if step == 0:
                i, flat = i + 1, flat + 1
            elif step == 1 and flat >= length:
                i, flat = i + 1, 1
            elif step == -1 and road[i : i + length].count(road[i]) == length:
                i, flat = i + length + 1, 1
            else:
                return False
        return True

    return sum(map(passable, lines(height_map.heights)))


@wrong(smallest=(6,))
def only_ends_marked(height_map):
    """Tests and marks only the two ends of a ramp, so two long ramps may interlock."""

    def passable(road, length):
        if not _passable(road, length, exclusive=False):
            return False
        ends = [cell for ramp in _ramps(road, length) for cell in {ramp[0], ramp[-1]}]
        return len(ends) == len(set(ends))

    return sum(passable(road, height_map.length) for road in lines(height_map.heights))


@wrong(smallest=(9,))
def eight_marks_cleared(height_map):
    """Clears the marks by the size of a pointer, so those from the ninth cell on stay."""
    stale, count = set(), 0
    for road in lines(height_map.heights):
        if _passable(road, height_map.length):
            cells = set(chain(*_ramps(road, height_map.length)))
            count += stale.isdisjoint(cells)
            stale |= cells - set(range(8))
    return count


@wrong(smallest=(17,))
def key_in_64_bits(height_map):
    """Caches a road's verdict by its heights at four bits each, which keeps only the last 16."""
    cache, roads = {}, lines(height_map.heights)
    return sum(cache.setdefault(road[-16:], _passable(road, height_map.length)) for road in roads)


@wrong(smallest=(54,))
def room_for_50_ramps(height_map):
    """Lists a passable road's ramps in an array of 50, as if each took two cells or more."""
    roads = [road for road in lines(height_map.heights) if _passable(road, height_map.length)]
    for road in roads:
        stored(range(sum(map(ne, road, road[1:]))), size=50)
    return len(roads)


@wrong(smallest=(64,))
def mask_shift_wraps(height_map):
    """Builds a ramp's mask as (1 << L) - 1 with a shift that wraps at 64."""
    return sum(_passable(road, height_map.length % 64) for road in lines(height_map.heights))


@wrong(smallest=(64,))
def stamps_in_a_byte(height_map):
    """Marks cells with the road's number in signed bytes, so from road 128 on no mark matches."""
    return sum(
        _passable(road, height_map.length, exclusive=signed_byte(number) == number)
        for number, road in enumerate(lines(height_map.heights), 1)
    )
