"""Guesses a whole Spec from samples: the loop over test cases, and each block of one case."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from ..errors import BanryeError
from ..inputs.declared.reader import parse
from ..inputs.expressions import Expression, Variable, apply, plus
from ..inputs.facts.fact import Example, Examples
from ..inputs.facts.lists import Within
from ..inputs.numbers import number
from ..inputs.plain import Lines
from ..inputs.spec import Spec, loops, values
from ..inputs.spec.parts import END_LINE, Call, Part, Step, Value
from . import blocks
from .bounds import Cell, Role, integer_range, number_limits, seen, size_limits
from .fitting import FEW, infer
from .guess import Guess
from .layout import MAX_HEADER, ONE, Block, Layout, Piece, Position, Size
from .leeway import Leeway
from .names import LISTS, NUMBERS, SIZES, WORDS, Names
from .tokens import alphabet_of, are_integers, free_lengths, integers_of, token_value

# Guessing takes long over large samples, which show little that the short ones do not.
MOST_CHARACTERS = 200_000
MOST_CASES = 10  # A few test cases show what is left over from one to the next.
WIDEST_HEADER = 6  # Of numbers that are no sizes. More are a list.
PACKED_LIST = re.compile(r"\d+( [(\[{]\S+[)\]}]){2,}")  # Such as 2 (1,5) (2,3).
BLANK = Size(None, 0)

Case = Sequence[Piece]  # One for each block of the layout.


class _Unreadable(Exception):
    """The samples have a part that no call of a Reader describes."""


def from_samples(texts: Sequence[str]) -> Spec | None:
    """A Spec that keeps each rule that all of the texts obey, if their layout can be told."""
    guess = guess_from(texts)
    return guess.draft if guess else None


def guess_from(texts: Sequence[str], answers: Sequence[str] = ()) -> Guess | None:
    """The `answers` to the texts may show that each line is a test case."""
    shortest, room = [], MOST_CHARACTERS
    for text in sorted(dict.fromkeys(filter(str.strip, texts)), key=len):
        if (room := room - len(text)) >= 0:
            shortest.append(text)
    samples = [[line.split() for line in text.rstrip().split("\n")] for text in shortest]
    layout = infer(samples) if samples else None
    if answers and not (layout and _has_a_table(layout)):
        layout = _case_on_each_line(texts, answers) or layout
    if not layout:
        return None
    try:
        guess = Guess(partial(_spec, layout, samples), _warnings(layout, samples))
        for text in shortest:
            parse(guess.draft.read, text)
    except (_Unreadable, BanryeError):
        return None
    return guess


def _has_a_table(layout: Layout) -> bool:
    return bool(layout.sizes) or any(block.count != ONE for block in layout.blocks)


def _case_on_each_line(texts: Sequence[str], answers: Sequence[str]) -> Layout | None:
    """Where lines are all alike and each has its line of the answer, any number may come."""
    inputs, outputs = ([x.strip().split("\n") for x in group] for group in (texts, answers))
    heights = list(map(len, inputs))
    widths = {len(line.split()) for lines in inputs for line in lines}
    if heights != list(map(len, outputs)) or max(heights) < FEW or len(widths) > 1:
        return None
    return Layout((Block(ONE, Size(None, *widths)),), "open")


def _warnings(layout: Layout, samples: Sequence[Lines]) -> list[str]:
    tokens = [token for line in samples[0] for token in line]
    is_fixed = all(block.count == ONE and block.has_columns for block in layout.blocks)
    are_numbers = len(tokens) >= FEW and all(number(token) is not None for token in tokens)
    if not (layout.repeat == "once" and is_fixed and are_numbers):
        return []
    return [
        f"The samples were taken for a row of {len(tokens)} unrelated numbers, of which none "
        "counts the others."
    ]


def _spec(layout: Layout, samples: Sequence[Lines], leeway: Leeway) -> Spec:
    names, step = Names(), len(layout.blocks)
    each = [[p for p in layout.split(lines) or () if p.index >= 0] for lines in samples]
    cases = [own[at : at + step] for own in each for at in range(0, len(own), step)]
    numbers = [len(own) // step for own in each]
    counts = Within(1, max(MOST_CASES, *numbers), seen(numbers))
    body = _Body(names, leeway, layout, cases)
    if layout.repeat == "once":
        return Spec(body.parts())
    if layout.repeat == "counted":
        count = values.count(names.letter("T"), counts)
        return Spec([count, END_LINE, loops.rows("cases", Variable(count.variable), body.parts())])
    if layout.repeat == "open":
        return Spec([loops.until_end("cases", counts, body.parts())])
    zero, *ending = samples[0][-1]
    if zero != "0":
        raise _Unreadable
    first = body.first_number()
    return Spec([loops.UntilZero("cases", counts, first, body.parts(), ending)])


def _sizes(layout: Layout, cases: Sequence[Case]) -> set[Position]:
    """The numbers that count lines, tokens or letters."""
    sizes = layout.sizes
    for position in cases[0][-1].values:
        numbers = [case[-1].values.get(position) for case in cases]
        for index, block in enumerate(layout.blocks):
            if index > position[0] and block.width == ONE and set(numbers) != {1}:
                lengths = [{len(line[0]) for line in case[index].lines} for case in cases]
                if all(own <= {value} for own, value in zip(lengths, numbers, strict=True)):
                    sizes.add(position)
    return sizes


class _Body:
    """One test case, or the whole input. It is given all the cases of the samples."""

    def __init__(self, names: Names, leeway: Leeway, layout: Layout, cases: Sequence[Case]) -> None:
        self._leeway = leeway
        self._names, self._blocks, self._cases = names, layout.blocks, cases
        self._sizes = _sizes(layout, cases)
        self._scopes: list[dict[str, Any]] = [{} for _ in cases]
        self._variables: dict[Position, str] = {}

    def parts(self) -> list[Part]:
        parts: list[Part] = []
        for index, block in enumerate(self._blocks):
            pairs = zip(self._cases, self._scopes, strict=True)
            examples = [Example(case[index].lines, dict(scope)) for case, scope in pairs]
            if block.count == ONE:
                parts += self._line(index, block, blocks.lines_of(examples))
            else:
                parts.append(self._lines(block, examples))
        return parts

    def first_number(self) -> Value:
        """The number that starts a case, where a 0 in its place ends the input."""
        numbers = [case[0].values.get((0, 0), 0) for case in self._cases]
        if min(numbers) < 1:
            raise _Unreadable
        bounds = Within(1, self._limits((0, 0), numbers)[1], seen(numbers))
        return self._integer(self._names.letter(SIZES), (0, 0), bounds, numbers)

    def _line(self, index: int, block: Block, lines: Examples) -> list[Part]:
        names, width = self._names, block.width
        if width == "counted":
            return blocks.counted_line(names, self._leeway, block.lead, lines)
        if isinstance(width, str):
            return [self._sentence(lines)]
        if width == BLANK:
            return [Step(Call("line", (names.label("blank line"), 0, 0)))]
        if block.has_columns and any(PACKED_LIST.fullmatch(" ".join(x)) for x, _ in lines):
            raise _Unreadable  # The number counts the items, which go on in some other way.
        positions = [(index, at) for at in range(width.offset)]
        widest = MAX_HEADER if self._sizes & set(positions) else WIDEST_HEADER
        if not block.has_columns or width.offset > widest:
            return [blocks.listed(self._named(LISTS), self._expression(width), lines), END_LINE]
        return [*(self._value(at) for at in positions if at not in self._variables), END_LINE]

    def _lines(self, block: Block, examples: Examples) -> Part:
        names, count = self._names, self._expression(block.count)
        if block.width == BLANK:
            raise _Unreadable  # No statement counts its blank lines.
        if block.width == "counted":
            line = blocks.counted_line(names, self._leeway, block.lead, blocks.lines_of(examples))
            return loops.rows(names.variable("rows"), count, line)
        if isinstance(block.width, str):
            return blocks.queries(names, self._leeway, count, examples)
        if block.has_columns:
            return blocks.table(names, self._leeway, count, block.width.offset, examples)
        return blocks.grid(names, self._leeway, count, self._expression(block.width), examples)

    def _value(self, position: Position) -> Value:
        """A number or a word on a line of its own kind, which later values may depend on."""
        index, at = position
        tokens = [case[index].lines[0][at] for case in self._cases]
        cells = [Cell(t, dict(scope)) for t, scope in zip(tokens, self._scopes, strict=True)]
        is_size = position in self._sizes
        if not (is_size or are_integers(cells)):
            word = token_value(self._named(WORDS), cells)
            if word.call.method == "string":
                self._remember(word.variable, tokens)
            return word
        numbers, after = integers_of(cells), self._variables.get((index, at - 1))
        if any(block.count != ONE and position in block.sizes for block in self._blocks):
            # Edges and queries are as many as they like.
            cells, after = [Cell(token, {}) for token in tokens], None
        elif (index, at - 1) in self._sizes and not is_size:
            after = None
        leeway = self._named(SIZES if is_size or position == (0, 0) else NUMBERS)
        limits = self._limits(position, numbers)
        bounds = integer_range(leeway, cells, limits, Role.SIZE if is_size else Role.ALONE, after)
        return self._integer(leeway.name, position, bounds, numbers)

    def _integer(self, name: str, position: Position, bounds: Within, numbers: list[int]) -> Value:
        integer = values.integer(name, bounds)
        self._variables[position] = integer.variable
        self._remember(integer.variable, numbers)
        return integer

    def _limits(self, position: Position, numbers: list[int]) -> tuple[int, int]:
        return (
            size_limits(numbers) if position in self._sizes else number_limits(numbers, alone=True)
        )

    def _remember(self, variable: str, numbers: Sequence[int | str]) -> None:
        for scope, value in zip(self._scopes, numbers, strict=True):
            scope[variable] = value

    def _sentence(self, lines: Examples) -> Value:
        if all(number(token) is not None for tokens, _ in lines for token in tokens):
            raise _Unreadable  # It is a list whose length follows some other rule.
        texts = [" ".join(tokens) for tokens, _ in lines]
        leeway = self._named(WORDS)
        bounds = free_lengths(leeway, list(map(len, texts)))
        return values.word(leeway.name, bounds, alphabet_of(leeway, texts), method="line")

    def _named(self, letters: str) -> Leeway:
        return self._leeway.of(self._names.letter(letters))

    def _expression(self, size: Size) -> Expression:
        if size.variable is None:
            return size.offset
        variable = Variable(self._variables[size.variable])
        return plus(apply("*", size.factor, variable) if size.factor > 1 else variable, size.offset)
