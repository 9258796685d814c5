"""Crosswords: black or white ground, with blocks about a word long in the other colour."""

import numpy as np
from hypothesis import strategies as st

from banrye.reference import words as rules

from .features import check_bounds, named, number, spans


@named
def word_puzzles(
    *,
    min_cases: int = 1,
    max_cases: int = rules.MAX_CASES,
    min_side: int = rules.MIN_SIDE,
    max_side: int = rules.MAX_SIDE,
    min_length: int = rules.MIN_LENGTH,
    max_length: int | None = None,
) -> st.SearchStrategy[rules.Puzzles]:
    """Inputs of one or more square puzzles; a word is never longer than its puzzle's side."""
    longest = max_side if max_length is None else min(max_length, max_side)
    check_bounds("cases", min_cases, max_cases, least=1)
    check_bounds("side", min_side, max_side, least=1)
    check_bounds("length", min_length, longest, least=1)

    @st.composite
    def puzzles(draw: st.DrawFn) -> rules.Puzzle:
        side = number(draw, max(min_side, min_length), max_side)
        length = number(draw, min_length, min(longest, side))
        colours = np.full((side, side), draw(st.integers(0, 1)))
        for block in draw(st.lists(st.tuples(spans(side, length), spans(side, length)))):
            colours[block] ^= 1
        return rules.Puzzle(colours.tolist(), length)

    @st.composite
    def inputs(draw: st.DrawFn) -> rules.Puzzles:
        cases = draw(st.lists(puzzles(), min_size=1, max_size=min(3, max_cases)))
        count = max(len(cases), number(draw, min_cases, max_cases))
        return rules.Puzzles(cases[index % len(cases)] for index in range(count))

    return inputs()
