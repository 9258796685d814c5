"""The layout that a statement draws as a block, with dots for what it leaves out."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice, product
from typing import NamedTuple

from attrs import evolve

from ..formulas.notation import Kind, tokens_of
from ..formulas.parser import Parser
from ..formulas.terms import Name, NotUnderstood, Term, gap, generalised, spanning
from .layout import KIND, Axis, Index, Layout, Line, Repeat, Run, Slot, Switch

DOTS = Name("…")
PLACEHOLDER = re.compile("query|case|test|event|operation|op$|que", re.IGNORECASE)
LEAST_LISTED = 4  # Fewer values of one name that are all written out are separate ones.
MOST_READINGS = 16


class Drawn(NamedTuple):
    """A line of a block."""

    names: tuple[Name, ...]
    head: str | None = None  # A fixed token at its start.
    is_joined: bool = False  # Some of its names stand with no space between them.


def layouts_of(blocks: Sequence[str], variants: Sequence[Drawn]) -> Iterator[Layout]:
    """The likeliest first. `variants` are lines such as "1 x y" from elsewhere in the statement."""
    # Older statements write A_{11} for A_{1,1}.
    apart = [re.sub(r"_\{(\w)(\w)\}", r"_{\1,\2}", block) for block in blocks]
    for texts in dict.fromkeys([tuple(blocks), tuple(apart)]):
        with suppress(NotUnderstood):
            first, *others = ([line for line in map(drawn, t.split("\n")) if line] for t in texts)
            further = [line for block in others for line in block]
            drawing = _Drawing(further or variants)
            layout = drawing.layout(first)
            if further and not drawing.has_used_the_rest:
                layout = drawing.with_cases(layout)
            yield from islice(_readings(layout), MOST_READINGS)


def drawn(text: str) -> Drawn | None:
    tokens = tokens_of(text)
    parser, names, head, is_joined = Parser(tokens), list[Name](), None, False
    while (start := parser.at) < len(tokens):
        token = tokens[start]
        if token.kind == Kind.WORD and token.text.isascii():
            tokens[start] = token = token._replace(kind=Kind.NAME)
        if token.kind == Kind.NAME:
            is_joined = is_joined or bool(names and names[-1] != DOTS and not token.space)
            names.append(parser.name())
            continue
        parser.at += 1
        if token.text in ("…", "⋮", ":", "."):
            names += [DOTS] if DOTS not in names[-1:] else []
        elif not start:
            head = token.text
        elif token.text.strip(","):
            raise NotUnderstood
    return Drawn(tuple(names), head, is_joined) if names or head else None


def switch(lines: Sequence[Drawn]) -> Switch:
    if not lines or not all(line.head for line in lines):
        raise NotUnderstood
    drawing = _Drawing(())
    variants = {str(line.head): drawing.line(line, line, None) for line in lines}
    return Switch(Slot(KIND), variants)


class _Drawing:
    def __init__(self, rest: Sequence[Drawn]) -> None:
        """The `rest` says what a line such as "query_i" stands for."""
        self._rest, self.has_used_the_rest = rest, False

    def layout(self, lines: Sequence[Drawn]) -> Layout:
        """The lines around dots become a loop, which may go over several lines at a time."""
        gaps = (at for at, line in enumerate(lines) if line.names == (DOTS,))
        if (at := next(gaps, None)) is None:
            return self._written_out(lines)
        for height in (1, 2, 3):
            last = lines[at + 1 : at + 1 + height]
            start, end = at, at + 1 + height
            while start >= height and _are_alike(lines[start - height : start], last):
                start -= height
            while _follows(last, lines[end : end + height]):
                last, end = lines[end : end + height], end + height
            while start < at and not _leads(lines[start : start + height], last):
                start += height
            if start < at:
                loop = self._repeat(lines[start : start + height], last)
                return (*self.layout(lines[:start]), loop, *self.layout(lines[end:]))
        raise NotUnderstood

    def with_cases(self, layout: Layout) -> Layout:
        """A further block is a test case or a query, and the last number so far counts them."""
        last = layout[-1].items[-1] if layout and isinstance(layout[-1], Line) else None
        if not isinstance(last, Slot):
            raise NotUnderstood
        return (*layout, Repeat(Axis(1, last.name), self._further()))

    def line(self, first: Drawn, last: Drawn, axis: Axis | None) -> Line:
        """What the first and the last line of a loop have in common."""

        def general(one: Term, other: Term) -> Term:
            return generalised(one, other, (axis.first, axis.last), axis.index) if axis else one

        items: list[Slot | Run] = []
        for one, other in zip(_groups(first.names), _groups(last.names), strict=True):
            is_long = max(len(one), len(other)) >= (2 if first.is_joined else LEAST_LISTED)
            if DOTS in one + other or len(one) != len(other) or is_long:
                period = len({name.name for name in one if name != DOTS})
                starts = [general(*pair) for pair in zip(one, other[:period], strict=False)]
                ends = [general(*pair) for pair in zip(one[-period:], other[-period:], strict=True)]
                names, along = stretched(tuple(starts), tuple(ends))
                items.append(Run(along, tuple(map(Slot, names))))
            else:
                items += (Slot(general(*pair)) for pair in zip(one, other, strict=True))
        return Line(tuple(items))

    def _written_out(self, lines: Sequence[Drawn]) -> Layout:
        """Lines such as S_1 to S_8 are a loop too."""
        parts: list[Line | Repeat] = []
        for _, group in groupby(lines, _signature):
            first, *others = group
            if first.head:
                raise NotUnderstood
            is_grid = len(others) == len(first.names) - 1 > 1
            if others and (is_grid or len(others) + 1 >= LEAST_LISTED):
                with suppress(NotUnderstood):
                    loop = self._repeat([first], others[-1:])
                    if gap(loop.axis.last, loop.axis.first) == len(others):
                        parts.append(loop)
                        continue
            parts += (self.line(line, line, None) for line in (first, *others))
        return tuple(parts)

    def _repeat(self, first: Sequence[Drawn], last: Sequence[Drawn]) -> Repeat:
        _, axis = stretched(first[0].names[0], last[0].names[0])
        if len(first[0].names) == 1 and PLACEHOLDER.match(first[0].names[0].name):
            return Repeat(axis, self._further())
        return Repeat(axis, tuple(self.line(*pair, axis) for pair in zip(first, last, strict=True)))

    def _further(self) -> Layout:
        self.has_used_the_rest = True
        if not any(line.head for line in self._rest):
            return _Drawing(()).layout(self._rest)
        # A test case may itself end in queries, whose variants come last.
        plain = [line for line in self._rest if not line.head]
        variants = self._rest[len(plain) :]
        return _Drawing(variants).layout(plain) if plain else (switch(variants),)


def stretched(first: Term, last: Term) -> tuple[Term, Axis]:
    """A_1 and A_N give A_i, and the axis along which i runs."""
    index = Index("i")
    each = spanning(first, last, index)
    return each.item, Axis(each.first, each.last, index)


def _signature(line: Drawn) -> object:
    names = ((name.name, len(name.indices)) for name in line.names if name != DOTS)
    return line.head, tuple(dict.fromkeys(names))


def _are_alike(lines: Sequence[Drawn], others: Sequence[Drawn]) -> bool:
    return bool(others) and list(map(_signature, lines)) == list(map(_signature, others))


def _follows(lines: Sequence[Drawn], later: Sequence[Drawn]) -> bool:
    """As A_N does A_{N-1}."""
    with suppress(NotUnderstood):
        if _are_alike(lines, later):
            each = spanning(lines[0].names[0], later[0].names[0])
            return gap(each.last, each.first) == 1
    return False


def _leads(first: Sequence[Drawn], last: Sequence[Drawn]) -> bool:
    """As A_1 leads to A_N, and S_x does not."""
    with suppress(NotUnderstood):
        return isinstance(spanning(first[0].names[0], last[0].names[0]).first, int)
    return False


def _groups(names: tuple[Name, ...]) -> list[tuple[Name, ...]]:
    """Neighbours of one name, with their dots. Names that take turns around dots are one group."""
    if DOTS not in names:
        return [tuple(group) for _, group in groupby(names, lambda n: (n.name, len(n.indices)))]
    at = names.index(DOTS)
    before, after = ({(n.name, len(n.indices)) for n in side} for side in (names[:at], names[at:]))
    shared, start, end = before & after, at, at + 1
    while start and (names[start - 1].name, len(names[start - 1].indices)) in shared:
        start -= 1
    while end < len(names) and (names[end].name, len(names[end].indices)) in shared:
        end += 1
    if start == at:
        raise NotUnderstood
    return [*_groups(names[:start]), names[start:end], *_groups(names[end:])]


def as_word(run: Run) -> Slot:
    """The run with no spaces between its items."""
    [slot] = run.slots
    return evolve(slot, name=Name(slot.name.name, slot.name.indices[:-1]), letters=run.axis)


def _readings(layout: Layout) -> Iterator[Layout]:
    """A list may be one word whose letters are its items, as only the samples show for sure."""

    def ways(part: Line | Repeat | Switch) -> Iterator[Line | Repeat | Switch]:
        if isinstance(part, Repeat):
            yield from (Repeat(part.axis, body) for body in _readings(part.body))
        elif isinstance(part, Line):
            yield from map(Line, product(*map(spellings, part.items)))
        else:
            yield part

    def spellings(item: Slot | Run) -> list[Slot | Run]:
        if isinstance(item, Slot) or len(item.slots) > 1:
            return [item]
        return [item, as_word(item)]

    return product(*(list(islice(ways(part), MOST_READINGS)) for part in layout))
