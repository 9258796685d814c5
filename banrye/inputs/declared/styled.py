"""The styles of a plan, for the values of a `read` function.

It has fewer than a validator needs, since `read` states trees, permutations and marks outright.
"""

from random import Random

from ..plans import Manner, Style

TINY_REACH, SMALL_REACH = 4, 100


def styled(
    manner: Manner, indices: range, count: int, low: int, high: int, rng: Random
) -> list[int]:
    """Some values of a list that is expected to have `count`."""
    span, half = high - low + 1, (low + high) // 2
    match manner.style:
        case Style.LOWEST:
            return [low] * len(indices)
        case Style.HIGHEST:
            return [high] * len(indices)
        case Style.SAME:
            return [low + manner.variant % span] * len(indices)
        case Style.ENDS:
            return rng.choices((low, high), k=len(indices))
        case Style.CYCLE:
            return [low + index % span for index in indices]
        case Style.RISING:
            return [low + span * (index % count) // count for index in indices]
        case Style.FALLING:
            return [high - span * (index % count) // count for index in indices]
        case Style.SHUFFLED:  # A prime step visits each value once.
            return [low + (manner.variant + index * (2**61 - 1)) % span for index in indices]
        case Style.TINY | Style.SMALL:
            reach = TINY_REACH if manner.style == Style.TINY else SMALL_REACH
            middle = max(low, min(high, 0))
            low, high = max(low, middle - reach), min(high, middle + reach)
        case Style.LOWER_HALF:
            high = half
        case Style.UPPER_HALF:
            low = min(high, half + 1)
    bits, span = (high - low).bit_length() + 24, high - low + 1
    return [low + rng.getrandbits(bits) % span for _ in indices]


def edge_end(style: Style, index: int, low: int, high: int, rng: Random) -> int:
    """Even indices start an edge and odd ones end it. The first edges make a tree."""
    edge, is_end = divmod(index, 2)
    if edge >= high - low:
        return rng.randint(low, high)
    if is_end or style == Style.PATH:
        return low + edge + is_end
    return low if style == Style.STAR else rng.randint(low, low + edge)


def snake(rows: int, columns: int, path: int, wall: int) -> list[list[int]]:
    """Every other row is a wall with a gap at one end."""
    grid = [[wall if row % 2 else path] * columns for row in range(rows)]
    for row in range(1, rows if columns else 0, 2):
        grid[row][-1 if row % 4 == 1 else 0] = path
    return grid
