"""Stands in for a missing validator: an input must look like those that were seen.

It must have their layout, keep each field within the range that they show, and obey each rule
that all of them obey, such as sorted, distinct, at most N, or connected.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, pairwise

from attrs import Factory, define

from ..forest import Forest
from .fitting import infer
from .layout import MAX_HEADER, ONE, Lines, Piece, split

NUMBER = re.compile(r"-?\d{1,30}(\.\d+)?")


@define
class _Profile:
    ranges: dict[Hashable, tuple[float, float]] = Factory(dict)
    extents: set[Hashable] = Factory(set)  # Characters that occur, and bounds that are passed.
    traits: set[Hashable] = Factory(set)  # Rules that are broken.

    def widen(self, key: Hashable, values: Sequence[float]) -> None:
        bounds = [*values, *self.ranges.get(key, ())]
        if bounds:
            self.ranges[key] = min(bounds), max(bounds)


class Lookalike:
    def __init__(self, texts: Sequence[str]) -> None:
        examples = [split(text) for text in dict.fromkeys(texts)]
        self._layout = infer(examples)
        self._seen = _Profile()
        for lines in examples:
            for piece in self._pieces(lines):
                _describe(piece, self._seen)
        # Marks such as the S of a maze, which every input has exactly once.
        once = [{c for c, n in Counter(text).items() if n == 1 and c > " "} for text in texts]
        self._marks = {mark for mark in set.intersection(*once) if not mark.isdigit()}
        if len(examples) == 1 and self._layout:  # One input shows no range of sizes.
            sizes = [size for block in self._layout.blocks for size in (block.count, block.width)]
            for size in sizes:
                if not isinstance(size, str) and size.variable:
                    self._seen.widen((size.variable, "value"), [1])
            self._seen.widen(((-1, 0), "value"), [1])

    def accepts(self, text: str) -> bool:
        profile = self._profile(text)
        if not profile or self._breaches(text, profile):
            return False
        return profile.extents <= self._seen.extents and all(
            key in self._seen.ranges
            and self._seen.ranges[key][0] <= low
            and high <= self._seen.ranges[key][1]
            for key, (low, high) in profile.ranges.items()
        )

    def breaches(self, text: str) -> int:
        """How many rules it breaks, whatever its ranges. Another layout shows nothing."""
        return self._breaches(text, self._profile(text) or _Profile())

    def caveat(self) -> str:
        kept = "Shrinking kept the shape and the value ranges of the inputs seen"
        how = kept if self._layout else "The input's shape was not recognised, so it was not edited"
        return (
            f"Validity was not checked, as there is no validator. {how}; --validator does better."
        )

    def _breaches(self, text: str, profile: _Profile) -> int:
        lost_marks = sum(text.count(mark) != 1 for mark in self._marks)
        return lost_marks + len(profile.traits - self._seen.traits)

    def _profile(self, text: str) -> _Profile | None:
        pieces, profile = self._pieces(split(text)), _Profile()
        for piece in pieces:
            _describe(piece, profile)
        return profile if pieces else None

    def _pieces(self, lines: Lines) -> list[Piece]:
        return (self._layout and self._layout.split(lines)) or []


def _fields(piece: Piece) -> Iterator[tuple[Hashable, list[str]]]:
    """The runs of tokens that play one role."""
    block, index = piece.block, piece.index
    if block.has_columns and piece.lines and len(piece.lines[0]) <= MAX_HEADER:
        yield from (((index, j), list(c)) for j, c in enumerate(zip(*piece.lines, strict=True)))
        return
    for line in piece.lines:
        if block.width == "typed":
            yield from (((index, line[0], len(line), j), [token]) for j, token in enumerate(line))
        elif block.width == "counted":
            yield from (((index, j), [token]) for j, token in enumerate(line[: block.lead + 1]))
            yield (index, "items"), line[block.lead + 1 :]
        else:
            yield (index, "items"), line


def _describe(piece: Piece, profile: _Profile) -> None:
    for field, tokens in _fields(piece):
        lengths = set(map(len, tokens))
        numeric = all(NUMBER.fullmatch(t) and not re.match(r"0\d", t) for t in tokens)
        values = [float(t) if "." in t else int(t) for t in tokens] if numeric else []
        profile.widen((field, "value"), values)
        broken: dict[Hashable, object] = {"distinct": len(set(tokens)) < len(tokens)}
        passed: dict[Hashable, object] = {}
        if piece.block.width == "free":
            profile.widen((field, "count"), [len(tokens)])
        if numeric:
            broken["rising"] = any(a > b for a, b in pairwise(values))
            broken["falling"] = any(a < b for a, b in pairwise(values))
            broken["whole"] = any(isinstance(value, float) for value in values)
            passed["not zero"] = 0 in values
            broken["odd"] = any(value % 2 == 0 for value in values)
            broken["even"] = any(value % 2 for value in values)
        else:
            profile.widen((field, "length"), list(lengths))
            passed |= dict.fromkeys("".join(tokens), True)
        for variable, bound in piece.values.items():
            passed[variable, "at most"] = any(value > bound for value in values)
            passed[variable, "below"] = any(value >= bound for value in values)
            (passed if numeric else broken)[variable, "length"] = lengths - {bound}
        profile.extents |= {(field, rule) for rule, breach in passed.items() if breach}
        profile.traits |= {(field, rule) for rule, breach in broken.items() if breach}
    profile.traits |= {(piece.index, rule) for rule in _broken_across_columns(piece)}
    profile.traits |= {(piece.index, rule) for rule in _broken_in_a_matrix(piece)}


def _broken_in_a_matrix(piece: Piece) -> Iterator[str]:
    rows: Sequence[Sequence[str]] = piece.lines
    if len(rows) > 1 and all(len(line) == 1 for line in rows):
        rows = [line[0] for line in rows]  # Each cell is a character.
    is_square = all(len(row) == len(rows) for row in rows)
    if not is_square or list(map(tuple, rows)) != list(zip(*rows, strict=True)):
        yield "symmetric"
    if not is_square or any(row[index] != "0" for index, row in enumerate(rows)):
        yield "zeros on the diagonal"


def _broken_across_columns(piece: Piece) -> Iterator[Hashable]:
    if not (piece.block.has_columns or piece.block.width == "typed"):
        return
    rows = [
        [int(token) for token in line[:MAX_HEADER] if re.fullmatch(r"-?\d{1,30}", token)]
        for line in piece.lines
    ]
    for row in rows:
        for (i, a), (j, b) in combinations(enumerate(row), 2):
            yield len(row), i, j, (a > b) - (a < b)
    if piece.block.count != ONE and rows and all(len(row) >= 2 for row in rows):
        if len({frozenset(row[:2]) for row in rows}) < len(rows):
            yield "no pair twice"
        joined = len(Forest(rows))
        yield from ((v, "connected") for v, count in piece.values.items() if joined != count - 1)
