"""Works out from examples how the lines of an input depend on the numbers before them."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from ..numbers import number

Lines = list[list[str]]
Variable = tuple[int, int]  # The block and the column of a number on a line of its own.
Size = tuple[Variable | None, int]  # A variable, or none, plus a constant.
Values = dict[Variable, int]

ONE: Size = (None, 1)
MAX_BLOCKS = 6  # The search grows with each further block, and few formats have more.
MAX_HEADER = 8  # A line of more tokens is a list, and not a set of named values.
MAX_TRIES = 3_000  # Layouts to try, which take about a second.
MAX_LINE_TYPES = 10  # With more first tokens than this, they are data and not types.


def split(text: str) -> Lines:
    """Splitting and joining lose nothing."""
    return [line.split(" ") if line else [] for line in text.removesuffix("\n").split("\n")]


def join(lines: Iterable[Sequence[str]]) -> str:
    return "".join(" ".join(line) + "\n" for line in lines)


@frozen
class Block:
    """So many lines of so many tokens. A width may also be "counted", "typed" or "free"."""

    count: Size
    width: Size | str

    @property
    def has_columns(self) -> bool:
        return not isinstance(self.width, str) and self.width[0] is None


@frozen
class Piece:
    index: int
    block: Block
    lines: Lines
    values: Values


@frozen
class Layout:
    blocks: tuple[Block, ...]
    repeat: str  # "once", "counted" by the first line, "ended" by the last, or "open".

    def split(self, lines: Lines) -> list[Piece] | None:
        """The input's pieces, if it has this layout."""
        pieces, records = [], 0
        at = 1 if self.repeat == "counted" else 0
        end = len(lines) - 1 if self.repeat == "ended" else len(lines)
        while at < end:
            if (read := _record(self.blocks, lines, at)) is None or read[1] == at:
                return None
            pieces += read[0]
            at, records = read[1], records + 1
        if at != end or not records or (self.repeat == "once" and records > 1):
            return None
        if self.repeat == "counted" and lines[0] != [str(records)]:
            return None
        frame = {"counted": lines[:1], "ended": lines[-1:]}.get(self.repeat, [])
        return [*pieces, *(Piece(-1, Block(ONE, (None, len(line))), [line], {}) for line in frame)]


def infer(examples: Sequence[Lines]) -> Layout | None:
    """The layout of fewest blocks that fits every example. Exact widths come before loose ones."""
    repeats = ["once", "counted"]
    if _have_one_terminator(examples):
        repeats.append("ended")
    if len(examples) > 1:  # A single input would fit this, whatever it is.
        repeats.append("open")
    for loose in False, True:
        queue = [Layout((), repeat) for repeat in repeats]
        for layout in queue:
            if layout.blocks and all(map(layout.split, examples)) and _types_hold(layout, examples):
                return layout
            if len(layout.blocks) < MAX_BLOCKS and len(queue) < MAX_TRIES:
                start = 1 if layout.repeat == "counted" else 0
                longer = _longer(layout.blocks, examples, start, loose)
                queue += [Layout(blocks, layout.repeat) for blocks in longer]
    return None


def _have_one_terminator(examples: Sequence[Lines]) -> bool:
    last = examples[0][-1]
    if len(examples) == 1:
        return len(examples[0]) > 2 and set(last) <= {"0", "-1"}
    return all(lines[-1] == last for lines in examples)


def _longer(
    blocks: tuple[Block, ...], examples: Sequence[Lines], start: int, loose: bool
) -> Iterator[tuple[Block, ...]]:
    """The ways to describe one more block of every example's first record."""
    example = max(examples, key=len)
    pieces, at = _record(blocks, example, start) or ([], start)
    if at >= len(example):
        return
    values = pieces[-1].values if pieces else {}
    sizes: list[Size] = [(variable, offset) for offset in (0, -1) for variable in values]
    widths: list[Size | str] = [*sizes, (None, len(example[at])), "counted"]
    if len(example[at]) > MAX_HEADER:  # So long a line does not start with its length by chance.
        widths.insert(0, widths.pop())
    options = [Block(count, width) for count in (*sizes, ONE) for width in widths]
    if loose and not any(block.width in ("typed", "free") for block in blocks):
        options += [*(Block(count, "typed") for count in sizes), Block(ONE, "free")]
    for block in options:
        if all(_record((*blocks, block), lines, start) for lines in examples):
            yield (*blocks, block)


def _record(blocks: Sequence[Block], lines: Lines, at: int) -> tuple[list[Piece], int] | None:
    pieces: list[Piece] = []
    values: Values = {}
    for index, block in enumerate(blocks):
        count = evaluate(block.count, values)
        own = lines[at : at + count]
        if len(own) != count or not all(_fits(line, block.width, values) for line in own):
            return None
        if block.count == ONE and block.has_columns and len(own[0]) <= MAX_HEADER:
            numbers = enumerate(map(number, own[0]))
            values = values | {(index, j): value for j, value in numbers if value is not None}
        pieces.append(Piece(index, block, own, values))
        at += count
    return pieces, at


def evaluate(size: Size, values: Values) -> int:
    variable, offset = size
    return offset if variable is None else max(-1, values.get(variable, -1) + offset)


def _fits(line: list[str], width: Size | str, values: Values) -> bool:
    if isinstance(width, str):
        return bool(line) and (width != "counted" or line[0] == str(len(line) - 1))
    return len(line) == evaluate(width, values)


def _types_hold(layout: Layout, examples: Sequence[Lines]) -> bool:
    """Whether the first token of a typed line decides its width."""
    types = {
        (line[0], len(line))
        for lines in examples
        for piece in layout.split(lines) or ()
        if piece.block.width == "typed"
        for line in piece.lines
    }
    return len(types) == len(dict(types)) <= MAX_LINE_TYPES
