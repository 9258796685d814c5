"""Guesses how to read lines of integers at once: as a tree, a graph, ranges, records or a grid."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..forest import Forest
from ..inferred.layout import Lines
from .bounds import NEAR, TELLING, Cell, Scope, are_ranges, ceilings, integer_range, spoken
from .lists import keywords, order_rules
from .script import Call, quoted
from .tokens import FEW_LETTERS, alphabet_of, highest_type, integers_of, length_range, listed_range

Rows = list[tuple[int, ...]]


class Table(NamedTuple):
    """The lines of one block in one sample."""

    lines: Lines
    scope: Scope


def column(tables: Sequence[Table], index: int) -> list[Cell]:
    return [Cell(line[index], table.scope) for table in tables for line in table.lines]


def all_cells(tables: Sequence[Table]) -> list[Cell]:
    return [Cell(t, table.scope) for table in tables for line in table.lines for t in line]


def rows_of(table: Table) -> Rows:
    return [tuple(map(int, line)) for line in table.lines]


def graph_call(count: str, width: int, tables: Sequence[Table]) -> Call | None:
    """Pairs of numbers up to some N that make a simple or a connected graph, weighted or not."""
    if width not in (2, 3):
        return None
    ends = column(tables, 0) + column(tables, 1)
    first, names = min(1, *integers_of(ends)), ceilings(ends)
    if first < 0 or not names:
        return None
    vertices = next((name for name in names if count == f"{name} - 1"), names[0])
    pairs = [[row[:2] for row in rows_of(table)] for table in tables]
    is_simple = all(len(set(own)) == len(own) and all(u != v for u, v in own) for own in pairs)
    fits = all(int(token) < scope[vertices] + first for token, scope in ends)
    sizes = (table.scope[vertices] for table in tables)
    connected = all(len(Forest(own)) == size - 1 for own, size in zip(pairs, sizes, strict=True))
    is_near = any(NEAR * int(token) >= scope[vertices] for token, scope in ends)
    if not (fits and is_near and (is_simple or connected)):
        return None
    options, weighted, seen = "" if first else ", first=0", "", ""
    if width == 3:
        weights = listed_range([Cell(cell.token, {}) for cell in column(tables, 2)])
        options = f", weights=({weights.code}){options}"
        weighted, seen = f" with weights in {weights.words}", f"weights of {weights.seen}"
    if connected and count == f"{vertices} - 1":
        return Call(f'r.tree("edge", {vertices}{options})', f"a tree{weighted}", seen)
    if width == 2 and not connected and all(u < v for own in pairs for u, v in own):
        return None  # As ranges, they also keep their order.
    rules = ["connected"] if connected else []
    if not is_simple:
        options += ", simple=False"
    elif any(set(own) & {(v, u) for u, v in own} for own in pairs):
        rules.append("directed")
    code = f'r.graph("edge", {vertices}, {count}{keywords(rules)}{options})'
    return Call(
        code, " ".join(["a simple" if is_simple else "a", *rules, f"graph{weighted}"]), seen
    )


def ranges_call(count: str, width: int, tables: Sequence[Table]) -> Call | None:
    rows = [row for table in tables for row in rows_of(table)]
    if width != 2 or len(rows) < 2 or not are_ranges(rows):
        return None
    bounds, rules = listed_range(all_cells(tables)), order_rules(list(map(rows_of, tables)))
    is_strict = len(rows) >= TELLING // 2 and all(start < end for start, end in rows)
    options = (", shortest=1" if is_strict else "") + keywords(rules)
    pairs = " ".join([spoken(count), *rules, "pairs", "l < r" if is_strict else "l ≤ r"])
    code = f'r.intervals("range", {count}, {bounds.code}{options})'
    return Call(code, f"{pairs} in {bounds.words}", bounds.seen)


def records_call(name: str, count: str, width: int, tables: Sequence[Table]) -> Call:
    ranges = [listed_range(column(tables, index)) for index in range(width)]
    if (highest := highest_type(column(tables, 0))) and width > 1:
        ranges[0] = integer_range(
            column(tables, 0), (min(integers_of(column(tables, 0))), highest), capped=True
        )
    rules = order_rules(list(map(rows_of, tables)))
    columns = ", ".join(f"({bounds.code})" for bounds in ranges)
    lines = " ".join([spoken(count), *rules, "lines"])
    return Call(
        f'r.records("{name}", {count}, {columns}{keywords(rules)})',
        f"{name} has {lines} of {' and '.join(bounds.words for bounds in ranges)}",
        ", ".join(bounds.seen for bounds in ranges),
    )


def grid_call(name: str, count: str, width: str, tables: Sequence[Table]) -> Call:
    bounds = listed_range(all_cells(tables))
    code = f'r.grid("{name}", {count}, {width}, {bounds.code})'
    shape = f"{spoken(count)} by {spoken(width)}"
    return Call(code, f"{name} has {shape} values in {bounds.words}", bounds.seen)


def letter_grid_call(name: str, count: str, tables: Sequence[Table]) -> Call | None:
    cells = column(tables, 0)
    lengths = length_range(cells)
    if lengths.low != lengths.high:
        return None
    alphabet, letters = alphabet_of([cell.token for cell in cells])
    counts = [Counter("".join(line[0] for line in table.lines)) for table in tables]
    marks = "".join(letter for letter in alphabet if all(own[letter] == 1 for own in counts))
    if len(marks) > FEW_LETTERS or len(marks) == len(alphabet) or "-" in letters[2:]:
        marks = ""  # Among many letters, some occur once by chance.
    once = f", once={quoted(marks)}" if marks else ""
    code = f'r.letter_grid("{name}", {count}, {lengths.low}, {quoted(alphabet)}{once})'
    each = f", with one each of [{marks}]" if marks else ""
    return Call(code, f"{name} has {spoken(count)} by {spoken(lengths.low)} of {letters}{each}")
