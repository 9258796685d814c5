"""Writes a whole `read` function: the loop over test cases, and each block of one case."""

from collections.abc import Sequence

from ..inferred.layout import MAX_HEADER, ONE, Block, Layout, Lines, Piece, Size, Variable
from ..numbers import number
from . import blocks
from .bounds import Cell, Range, integer_range, literal, number_limits, seen, size_limits
from .lists import Run
from .script import NUMBERS, SIZES, WORDS, Call, Script, Unreadable, bundled, quoted
from .tables import Table
from .tokens import alphabet_of, are_integers, integer_call, integers_of

MOST_CASES = 10  # A few test cases show what is left over from one to the next.
WIDEST_HEADER = 6  # Of numbers that are no sizes. More are a list.


def source_of(layout: Layout, examples: Sequence[Lines]) -> Script:
    """Raises Unreadable."""
    script, size = Script(), len(layout.blocks)
    each = [[p for p in layout.split(lines) or () if p.index >= 0] for lines in examples]
    records = [own[at : at + size] for own in each for at in range(0, len(own), size)]
    if layout.repeat == "once":
        script.add(f"return {', '.join(_Record(script, layout, records).write())}")
        return script
    counts = [len(own) // size for own in each]
    cases = Range("1", literal(max(MOST_CASES, *counts)), seen(counts))
    script.add("cases = []")
    last_line = None
    if layout.repeat == "counted":
        script.guess(integer_call(script.name("T"), cases), "t")
        script.add("r.end_line()")
        script.add("for _ in range(t):")
    elif layout.repeat == "open":
        loop = f'for _ in r.until_end("cases", {cases.code}):'
        script.guess(Call(loop, f"{cases.words} cases up to the end", cases.seen))
    else:
        script.add("while True:")
        last_line = examples[0][-1]
    with script.block():
        record = _Record(script, layout, records)
        variables = [record.write_first_or_end(last_line, cases)] if last_line else []
        script.add(f"cases.append({bundled(variables + record.write())})")
    script.add("return cases")
    return script


class _Record:
    """One test case, or the whole input. It is given the pieces of each case in the samples."""

    def __init__(self, script: Script, layout: Layout, records: list[list[Piece]]) -> None:
        self._script, self._blocks, self._records = script, layout.blocks, records
        self._scopes: list[dict[str, int]] = [{} for _ in records]
        self._names: dict[Variable, str] = {}

    def write(self) -> list[str]:
        """Gives the variables that hold what was read."""
        variables = []
        for index, block in enumerate(self._blocks):
            pairs = zip(self._records, self._scopes, strict=True)
            tables = [Table(record[index].lines, dict(scope)) for record, scope in pairs]
            if block.count == ONE:
                runs = [Run(lines[0], scope) for lines, scope in tables]
                variables += self._write_line(index, block, runs)
            else:
                variables.append(self._write_lines(block, tables))
        return variables

    def write_first_or_end(self, last_line: list[str], cases: Range) -> str:
        """The first number of a case, which is 0 on the line that ends the input."""
        values = [record[0].values.get((0, 0), 0) for record in self._records]
        if last_line[0] != "0" or min(values) < 1:
            raise Unreadable
        script, name = self._script, self._script.name(SIZES)
        high = literal(self._limits((0, 0), values)[1])
        ends = f"0 if cases else 1, {high} if len(cases) < {cases.high} else 0"
        assumption = f"{cases.words} cases up to a 0; {name} in 1..{high}"
        script.guess(Call(f'r.integer("{name}", {ends})', assumption, seen(values)), name.lower())
        with script.block(f"if {name.lower()} == 0:"):
            for token in last_line[1:]:
                script.add(f'r.choice("end", [{quoted(token)}])')
            script.add("break")
        return self._remember((0, 0), name.lower(), values)

    def _write_line(self, index: int, block: Block, runs: list[Run]) -> list[str]:
        script = self._script
        if block.width == "counted":
            return blocks.write_counted_line(script, block.lead, runs)
        if isinstance(block.width, str):
            return [self._write_sentence(runs)]
        if block.width == Size(None, 0):
            script.add('r.line("blank line", 0, 0)')
            return []
        has_sizes = any(self._is_size((index, at)) for at in range(block.width.offset))
        if not block.has_columns or block.width.offset > (
            MAX_HEADER if has_sizes else WIDEST_HEADER
        ):
            return [blocks.write_list(script, self._expression(block.width), runs)]
        places = [(index, at) for at in range(block.width.offset)]
        variables = [self._write_value(place) for place in places if place not in self._names]
        script.add("r.end_line()")
        return variables

    def _write_lines(self, block: Block, tables: list[Table]) -> str:
        script, count = self._script, self._expression(block.count)
        if block.width == Size(None, 0):
            raise Unreadable  # No statement counts its blank lines.
        if block.width == "counted":
            return blocks.write_counted_lines(script, count, block.lead, tables)
        if isinstance(block.width, str):
            return blocks.write_queries(script, count, tables)
        if block.has_columns:
            return blocks.write_table(script, count, block.width.offset, tables)
        return blocks.write_grid(script, count, self._expression(block.width), tables)

    def _write_value(self, variable: Variable) -> str:
        """A number or a word on a line of its own kind, which later values may depend on."""
        index, at = variable
        tokens = [record[index].lines[0][at] for record in self._records]
        cells = [Cell(t, dict(scope)) for t, scope in zip(tokens, self._scopes, strict=True)]
        is_size = self._is_size(variable)
        if not (is_size or are_integers(cells)):
            name = self._script.name(WORDS)
            blocks.write_token(self._script, name, cells)
            for scope, token in zip(self._scopes, tokens, strict=True):
                scope[f"len({name.lower()})"] = len(token)
            return name.lower()
        values, after = integers_of(cells), self._names.get((index, at - 1))
        if self._counts_lines(variable):  # Edges and queries are as many as they like.
            cells, after = [Cell(token, {}) for token in tokens], None
        elif self._is_size((index, at - 1)) and not is_size:
            after = None
        name = self._script.name(SIZES if is_size or variable == (0, 0) else NUMBERS)
        bounds = integer_range(cells, self._limits(variable, values), after=after)
        self._script.guess(integer_call(name, bounds), name.lower())
        return self._remember(variable, name.lower(), values)

    def _limits(self, variable: Variable, values: list[int]) -> tuple[int, int]:
        return size_limits(values) if self._is_size(variable) else number_limits(values, alone=True)

    def _remember(self, variable: Variable, name: str, values: list[int]) -> str:
        self._names[variable] = name
        for scope, value in zip(self._scopes, values, strict=True):
            scope[name] = value
        return name

    def _write_sentence(self, runs: list[Run]) -> str:
        if all(number(token) is not None for run in runs for token in run.tokens):
            raise Unreadable  # It is a list whose length follows some other rule.
        lines = [" ".join(run.tokens) for run in runs]
        name, (alphabet, letters) = self._script.name(WORDS), alphabet_of(lines)
        longest = size_limits(list(map(len, lines)))[1]
        code = f'r.line("{name}", 1, {literal(longest)}, {quoted(alphabet)})'
        seen_letters = f"{seen(map(len, lines))} letters"
        self._script.guess(
            Call(code, f"{name} has 1..{longest} of {letters}", seen_letters), name.lower()
        )
        return name.lower()

    def _expression(self, size: Size) -> str:
        if size.variable is None:
            return str(size.offset)
        factor = f"{size.factor} * " if size.factor > 1 else ""
        offset = f" {'+' if size.offset > 0 else '-'} {abs(size.offset)}" if size.offset else ""
        return factor + self._names[size.variable] + offset

    def _counts_lines(self, variable: Variable) -> bool:
        sizes = (s for b in self._blocks if b.count != ONE for s in (b.count, b.width))
        return any(isinstance(size, Size) and size.variable == variable for size in sizes)

    def _is_size(self, variable: Variable) -> bool:
        """Whether it gives a number of lines, tokens or letters."""
        sizes = (size for block in self._blocks for size in (block.count, block.width))
        if any(isinstance(size, Size) and size.variable == variable for size in sizes):
            return True
        values = [record[-1].values.get(variable) for record in self._records]
        return any(
            all(
                len(line[0]) == value
                for record, value in zip(self._records, values, strict=True)
                for line in record[index].lines
            )
            for index, block in enumerate(self._blocks)
            if index > variable[0] and block.width == ONE and values.count(1) < len(values)
        )
