"""Drops whole test cases, whether they are counted, end at a terminator or run to the end."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, combinations_with_replacement, islice, product

from attrs import frozen

from ...problem.reader import number
from .lines import Lines, join, split
from .reduction import Reduction

Span = tuple[int, int]
Formula = tuple[int, tuple[int, ...]]  # A case's lines: a constant plus these of its first numbers.

FORMULAS = list(
    product(range(5), chain(*(combinations_with_replacement(range(4), n) for n in range(3))))
)


@frozen
class _Frame:
    """The cases lie in lines[start:end]; a start of 1 means that the first line counts them."""

    lines: Lines
    start: int
    end: int

    def text(self, spans: list[Span]) -> str:
        """These cases alone, with the blank lines that the input has before and between cases."""
        lines = self.lines
        first = self.skip_blanks(self.start)
        parts = [[[str(len(spans))]] * self.start, lines[self.start : first]]
        for index, (start, end) in enumerate(spans):
            spaced = not lines[start - 1] and start > first
            parts += [[[]] * (index > 0 and spaced), lines[start:end]]
        last = max((i for i in range(first, self.end) if lines[i]), default=first)
        return join(chain(*parts, lines[last + 1 :]))

    def skip_blanks(self, at: int) -> int:
        while at < self.end and not self.lines[at]:
            at += 1
        return at

    def case_end(self, at: int, formula: Formula) -> int | None:
        constant, columns = formula
        with suppress(IndexError, ValueError):
            end = at + constant + sum(int(self.lines[at][column]) for column in columns)
            return end if at < end <= self.end else None
        return None

    def by_formula(self, formula: Formula) -> list[Span]:
        spans, at = [], self.skip_blanks(self.start)
        while at < self.end:
            if (end := self.case_end(at, formula)) is None:
                return []
            spans.append((at, end))
            at = self.skip_blanks(end)
        return spans if not self.start or self.lines[0] == [str(len(spans))] else []


def drop_cases(reduction: Reduction) -> None:
    while any(_drop(reduction, frame) for frame in _frames(split(reduction.best))):
        pass


def _frames(lines: Lines) -> Iterator[_Frame]:
    if len(lines[0]) == 1 and 1 < (number(lines[0][0]) or 0) < len(lines):
        yield _Frame(lines, 1, len(lines))
    if len(lines) > 2 and (set(lines[-1]) <= {"0", "-1"} or number(lines[-1][0]) is None):
        yield _Frame(lines, 0, len(lines) - 1)
    yield _Frame(lines, 0, len(lines))


def _drop(reduction: Reduction, frame: _Frame) -> bool:
    """Guess where the cases end from their first lines; failing that, ask the validator."""
    guesses = dict.fromkeys(tuple(frame.by_formula(formula)) for formula in FORMULAS)
    for spans in chain(sorted(guesses, key=len)[:8], _by_validator(reduction, frame)):

        def build(kept: list[int], spans: tuple[Span, ...] = spans) -> str:
            return frame.text([spans[index] for index in kept])

        if len(spans) > 1 and reduction.plausible(len(spans), build):
            return reduction.sweep(len(spans), build)
    return False


def _by_validator(reduction: Reduction, frame: _Frame) -> Iterator[tuple[Span, ...]]:
    """A case ends where it is first valid on its own."""
    lines, spans = frame.lines, []
    at = frame.skip_blanks(frame.start)
    width = len(lines[at]) if at < frame.end else 0
    while at < frame.end:
        starts = (i for i in range(at + 1, frame.end) if len(lines[i]) in (0, width))
        blank = next((i for i in range(at, frame.end) if not lines[i]), None)
        ends = chain([blank], islice(starts, 3 * reduction.effort), [frame.end])
        end = next((e for e in ends if e and reduction.valid(frame.text([(at, e)]))), frame.end)
        spans.append((at, end))
        at = frame.skip_blanks(end)
    yield tuple(spans)
