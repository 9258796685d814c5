"""What the four strategies share: choices that Hypothesis can shrink one by one.

An instance is a plain ground with a list of features, so Hypothesis can remove each feature. In
every choice the first option is the simplest, since that is the way in which Hypothesis shrinks.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

P = ParamSpec("P")
T = TypeVar("T")

# Only so many lines of a grid get choices of their own, since hundreds take minutes to shrink.
DRAWN_LINES = 15


def named(make: Callable[P, st.SearchStrategy[T]]) -> Callable[P, st.SearchStrategy[T]]:
    """The strategy prints as the call that made it, and bad bounds are still refused at once."""

    @wraps(make)
    def public(*arguments: P.args, **bounds: P.kwargs) -> st.SearchStrategy[T]:
        values = make(*arguments, **bounds)

        def drawn(draw: st.DrawFn, /, **_: object) -> T:
            return draw(values)

        drawn.__name__ = make.__name__
        return st.composite(drawn)(**bounds)

    return public


def check_bounds(name: str, low: int, high: int, least: int | None = None) -> None:
    if least is not None and low < least:
        raise InvalidArgument(f"min_{name} must be at least {least}, got {low}")
    if low > high:
        raise InvalidArgument(f"min_{name} must be at most {high}, got {low}")


def rarely(draw: st.DrawFn, one_in: int) -> bool:
    return draw(st.integers(0, one_in - 1)) == one_in - 1


def size(draw: st.DrawFn, low: int, high: int, *, small: int) -> int:
    """Nearly always within `small` of the least, so that a bug is first met in a small input."""
    if not rarely(draw, 11):
        return low + draw(st.integers(0, min(high - low, small)))
    reach = draw(st.sampled_from(("medium", "medium", "any", "high")))
    value = draw(st.integers(low, min(high, max(low, DRAWN_LINES)) if reach == "medium" else high))
    return high if reach == "high" else value


def number(draw: st.DrawFn, low: int, high: int) -> int:
    """Near the least, anywhere, or the greatest."""
    reach = draw(st.sampled_from(("low", "low", "low", "any", "any", "high")))
    value = draw(st.integers(low, min(high, low + 2) if reach == "low" else high))
    return high if reach == "high" else value


@st.composite
def spans(draw: st.DrawFn, extent: int, unit: int) -> slice:
    """Some of `extent` lines: one, about one or two units of them, all, or every second one."""
    lengths = (1, 1, 1, unit - 1, unit, unit, unit + 1, 2 * unit - 1, 2 * unit, extent, extent)
    length = max(1, min(extent, draw(st.sampled_from(lengths))))
    start = number(draw, 0, extent - length)
    return slice(start, start + length, 2 if rarely(draw, 8) else 1)


def kept_lines(draw: st.DrawFn, extent: int, least: int) -> list[int]:
    """Nearly all of `extent` lines. Leaving one out is the simpler choice, so shrinking crops."""
    kept = list(range(extent))
    for line in range(min(extent, DRAWN_LINES)):
        if draw(st.integers(0, 3 * DRAWN_LINES)) == 0 and len(kept) > least:
            kept.remove(line)
    return kept
