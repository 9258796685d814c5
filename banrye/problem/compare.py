"""Whether two outputs say the same."""

import math
import re

NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)


def same_tokens(expected: str, actual: str, absolute: float = 0, relative: float = 0) -> bool:
    """Equal but for white space; numbers may differ by either of the tolerances."""
    ours, theirs = expected.split(), actual.split()
    if ours == theirs or not (absolute or relative) or len(ours) != len(theirs):
        return ours == theirs
    return all(
        a == b or _close(a, b, absolute, relative) for a, b in zip(ours, theirs, strict=True)
    )


def _close(expected: str, actual: str, absolute: float, relative: float) -> bool:
    if not (NUMBER.fullmatch(expected) and NUMBER.fullmatch(actual)):
        return False
    right, given = float(expected), float(actual)
    # Rounding to binary must not push a difference of exactly the tolerance over it.
    return abs(right - given) <= max(absolute, relative * abs(right)) + 2 * math.ulp(right)
