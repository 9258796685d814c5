"""Which values an input has on which lines, before anything is known of their bounds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import field, frozen

from ....inputs.expressions import Variable
from ....inputs.numbers import number
from ..formulas.terms import Name, NotUnderstood, Term, is_a, is_number, joined, rewritten

Lines = Sequence[Sequence[str]]
Ending = tuple[str, ...]  # The tokens of a line that follows the last test case, such as 0 0.
KIND = Name("type")  # Of the first token of a query.


class Index(Variable):
    """Each is different from all others, whatever its name."""

    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__


@frozen
class Axis:
    """An index that runs from `first` to `last`. Without a last, it runs to the input's end."""

    first: Term
    last: Term | None
    index: Index = field(factory=lambda: Index("i"))
    ending: Ending = ()


@frozen(eq=False)
class Slot:
    """The place of one token. Its name's indices are those of axes, or fixed as in x_1."""

    name: Name
    letters: Axis | None = None  # Of a word whose length the layout gives.
    is_whole_line: bool = False
    is_loose: bool = field(default=False, kw_only=True)  # Its line may have spaces anywhere.
    is_free: bool = field(default=False, kw_only=True)  # No rule may be guessed for it.
    label: str = field(default="", kw_only=True)  # What messages call it, if not by its name.
    about: str = field(default="", kw_only=True)  # The words that describe it.
    clause: int = field(default=0, kw_only=True)  # Which part of the prose has introduced it.
    is_named: bool = field(default=True, kw_only=True)  # Otherwise we made its name up.


@frozen
class Run:
    """The slots again and again, within one line."""

    axis: Axis
    slots: tuple[Slot, ...]


@frozen
class Line:
    items: tuple[Slot | Run, ...]


@frozen
class Repeat:
    axis: Axis
    body: "Layout"


@frozen
class Switch:
    """A line whose first token says what the rest of it is."""

    kind: Slot
    variants: Mapping[str, Line]


Layout = tuple[Line | Repeat | Switch, ...]


class Sighting(NamedTuple):
    """A token of a sample."""

    token: str
    before: Mapping[Slot, str]  # The last token of each slot until then.


Seen = dict[Slot, list[Sighting]]


def slots_of(layout: Layout) -> Iterator[tuple[Slot, tuple[Axis, ...], str | None]]:
    """Each with the axes around it, and with the first token of its variant if it is in one."""
    for part in layout:
        if isinstance(part, Repeat):
            yield from ((s, (part.axis, *axes), v) for s, axes, v in slots_of(part.body))
        elif isinstance(part, Switch):
            yield part.kind, (), None
            for variant, line in part.variants.items():
                yield from ((slot, axes, variant) for slot, axes, _ in slots_of((line,)))
        else:
            for item in part.items:
                if isinstance(item, Run):
                    yield from ((slot, (item.axis,), None) for slot in item.slots)
                else:
                    yield item, (), None


def split(text: str) -> Lines:
    return [tokens for line in text.split("\n") if (tokens := line.split())]


def seen_in(layout: Layout, samples: Sequence[Lines]) -> Seen | None:
    """None unless each sample has this layout."""
    seen: Seen = defaultdict(list)
    return seen if lines_taken(layout, samples, seen) == tuple(map(len, samples)) else None


def lines_taken(
    layout: Layout, samples: Sequence[Lines], seen: Seen, *, is_open: bool = False
) -> tuple[int, ...] | None:
    """How many lines of each sample the layout takes, unless one does not start with it.

    Where the loop at its end `is_open`, the rest of its body is unknown, so one round is read.
    """
    walks = [_Walk(lines, seen) for lines in samples]
    try:
        for walk in walks:
            walk.parts(layout, is_open=is_open)
    except NotUnderstood:
        return None
    return tuple(walk.line for walk in walks)


class _Walk:
    def __init__(self, lines: Lines, seen: Seen) -> None:
        self._lines, self._seen, self.line = lines, seen, 0
        # The last token under each name, with or without indices.
        self._known: dict[Term, str] = {}
        self._before: dict[Slot, str] = {}
        self._indices: dict[Term, int] = {}

    def parts(self, layout: Layout, *, is_open: bool = False) -> None:
        for part in layout:
            if isinstance(part, Repeat):
                for _ in self._turns(part.axis):
                    self.parts(part.body)
                    if is_open and part is layout[-1]:
                        break
            elif isinstance(part, Switch):
                kind, *rest = self._tokens() or [""]
                if kind not in part.variants:
                    raise NotUnderstood
                self._line(Line((part.kind, *part.variants[kind].items)), [kind, *rest])
            else:
                self._line(part, self._tokens())

    def _tokens(self) -> Sequence[str]:
        return self._lines[self.line] if self.line < len(self._lines) else []

    def _line(self, line: Line, tokens: Sequence[str]) -> None:
        used = 0
        for slot in self._each_slot(line):
            if used >= len(tokens):
                raise NotUnderstood
            taken = tokens[used:] if slot.is_whole_line else tokens[used : used + 1]
            self._take(slot, " ".join(taken))
            used += len(taken)
        if used and used < len(tokens):
            raise NotUnderstood
        self.line += bool(used)  # An empty list has a blank line or none, and both were left out.

    def _each_slot(self, line: Line) -> Iterator[Slot]:
        for item in line.items:
            if isinstance(item, Run):
                yield from (slot for _ in self._turns(item.axis) for slot in item.slots)
            else:
                yield item

    def _take(self, slot: Slot, token: str) -> None:
        axis = slot.letters
        if axis and len(token) != self._value(axis.last) - self._value(axis.first) + 1:
            raise NotUnderstood
        self._seen[slot].append(Sighting(token, self._before))
        self._before = {**self._before, slot: token}
        self._known[slot.name] = self._known[Name(slot.name.name)] = token

    def _turns(self, axis: Axis) -> Iterator[None]:
        index = self._value(axis.first)
        last = None if axis.last is None else self._value(axis.last)
        # A loop over lines that may be blank could go on for as long as any number says.
        if last is not None and not -1 <= last - index <= 10 * sum(map(len, self._lines)):
            raise NotUnderstood
        while self.line < len(self._lines) if last is None else index <= last:
            self._indices[axis.index], start = index, self.line
            yield
            index += 1
            if last is None and self.line == start:
                raise NotUnderstood

    def _value(self, term: Term) -> int:
        value = rewritten(term, self._known_value)
        if not isinstance(value, int):
            raise NotUnderstood
        return value

    def _known_value(self, term: Term) -> Term | None:
        if is_a(term, "abs") and term.operands[0] in self._known:
            return len(self._known[term.operands[0]])
        if not isinstance(term, Name):
            return self._indices.get(term) if isinstance(term, Variable) else None
        token = self._known.get(term) or self._known.get(Name(term.name))
        token = token or self._known.get(Name(term.name.swapcase()))
        if token is None and len(term.name) > 1:  # As in HW.
            return joined("*", [self._value(Name(letter)) for letter in term.name])
        if not is_number(value := number(token or "")):
            raise NotUnderstood
        return value
