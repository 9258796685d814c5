"""Writes the statements that read one block of lines."""

from collections.abc import Sequence
from itertools import combinations

from ..inferred.layout import MAX_HEADER
from . import tables as whole
from .bounds import TELLING, Cell, are_ranges, integer_range, size_limits
from .lists import Run, list_call, order_rules, permuted_from
from .script import COLUMNS, LISTS, SIZES, WORDS, Call, Script, bundled, quoted
from .tables import Table, all_cells, column, rows_of
from .tokens import (
    are_anagrams,
    are_integers,
    are_options,
    choice_call,
    have_distinct_letters,
    highest_type,
    integer_call,
    integers_of,
    listed_range,
    options_of,
    token_call,
)

WIDEST_RECORD = 6  # More columns of integers are a grid.


def write_table(script: Script, count: str, width: int, tables: Sequence[Table]) -> str:
    """Lines with the same columns. Like the other writers, it gives the variable that has them."""
    columns = [column(tables, index) for index in range(width)]
    is_numeric = all(map(are_integers, columns))
    if width > (WIDEST_RECORD if is_numeric else MAX_HEADER):
        return write_grid(script, count, str(width), tables)
    if is_numeric and (call := whole.graph_call(count, width, tables)):
        return _assigned(script, "edges", call)
    if width > 1 and _are_types(columns):
        return write_queries(script, count, tables)
    if is_numeric and (call := whole.ranges_call(count, width, tables)):
        return _assigned(script, "ranges", call)
    if is_numeric and not _has_related_columns(tables):
        name = script.name(LISTS)
        script.guess(whole.records_call(name, count, width, tables), name.lower())
        _write_distinct_columns(script, name.lower(), count, tables)
        return name.lower()
    is_words = width == 1 and not are_options([cell.token for cell in columns[0]])
    if is_words and (call := whole.letter_grid_call("grid", count, tables)):
        return _assigned(script, "grid", call)
    rows = script.variable("rows")
    script.add(f"{rows} = []")
    with script.block(f"for _ in range({count}):"):
        variables = _write_row(script, _lines(tables))
        script.add("r.end_line()")
        script.add(f"{rows}.append({bundled(variables)})")
    if is_numeric:
        _write_distinct_columns(script, rows, count, tables)
    return rows


def write_grid(script: Script, count: str, width: str, tables: Sequence[Table]) -> str:
    name, cells = script.name(LISTS), all_cells(tables)
    grid, is_numeric = name.lower(), are_integers(cells)
    if is_numeric and count == width and _are_symmetric(tables):
        _write_symmetric(script, name, count, tables)
        return grid
    runs = _lines(tables)
    if is_numeric and permuted_from([list(map(int, run.tokens)) for run in runs]) is None:
        script.guess(whole.grid_call(name, count, width, tables), grid)
        return grid
    script.add(f"{grid} = []")
    with script.block(f"for _ in range({count}):"):
        row = list_call(name, width, runs)
        script.guess(row._replace(code=f"{grid}.append({row.code})"))
        script.add("r.end_line()")
    return grid


def write_queries(script: Script, count: str, tables: Sequence[Table]) -> str:
    """Lines whose first token says what follows."""
    queries, lines = script.variable("queries"), _lines(tables)
    types = options_of([line.tokens[0] for line in lines])
    script.add(f"{queries} = []")
    with script.block(f"for _ in range({count}):"):
        script.guess(choice_call("type", list(types)), "kind")
        for index, (word, literal) in enumerate(types.items()):
            own = [Run(tokens[1:], scope) for tokens, scope in lines if tokens[0] == word]
            with script.block(f"{'elif' if index else 'if'} kind == {literal}:"):
                variables = ["kind", *_write_row(script, own)]
                script.add(f"{queries}.append([{', '.join(variables)}])")
        script.add("r.end_line()")
    return queries


def write_counted_line(script: Script, lead: int, lines: Sequence[Run]) -> list[str]:
    """Some values, a count, and so many items."""
    variables = _write_row(script, [Run(tokens[:lead], scope) for tokens, scope in lines])
    counts = [Cell(tokens[lead], scope) for tokens, scope in lines]
    size = script.name(SIZES)
    bounds = integer_range(counts, size_limits(integers_of(counts)))
    script.guess(integer_call(size, bounds), size.lower())
    items = [Run(tokens[lead + 1 :], scope) for tokens, scope in lines]
    return [*variables, write_list(script, size.lower(), items)]


def write_counted_lines(script: Script, count: str, lead: int, tables: Sequence[Table]) -> str:
    rows = script.variable("rows")
    script.add(f"{rows} = []")
    with script.block(f"for _ in range({count}):"):
        script.add(f"{rows}.append({bundled(write_counted_line(script, lead, _lines(tables)))})")
    return rows


def write_list(script: Script, count: str, runs: Sequence[Run]) -> str:
    name = script.name(LISTS)
    script.guess(list_call(name, count, runs), name.lower())
    tokens = {token for run in runs for token in run.tokens}
    if {token for token in tokens if token[0] in "-0"} == {"-1"}:
        script.guess(
            Call(f'r.require(0 not in {name.lower()}, "{name} must have no 0")', "but no 0")
        )
    script.add("r.end_line()")
    return name.lower()


def write_token(script: Script, name: str, cells: Sequence[Cell], after: str | None = None) -> None:
    call, word = token_call(name, cells, after), name.lower()
    script.guess(call, word)
    words = [cell.token for cell in cells]
    if not call.code.startswith("r.string"):
        return
    if are_anagrams(words):
        letters = quoted("".join(sorted(words[0])))
        code = f'r.require(sorted({word}) == sorted({letters}), "{name} must have each letter")'
        script.guess(Call(code, f"{name} is an anagram of {words[0]}"))
    elif have_distinct_letters(words):
        code = f'r.require(len(set({word})) == len({word}), "{name} must repeat no letter")'
        script.guess(Call(code, f"{name} repeats no letter"))


def _assigned(script: Script, variable: str, call: Call) -> str:
    variable = script.variable(variable)
    script.guess(call, variable)
    return variable


def _write_distinct_columns(script: Script, rows: str, count: str, tables: Sequence[Table]) -> None:
    """Most columns are distinct by chance. One that rises, or that is crowded, is not."""
    each = [rows_of(table) for table in tables if len(table.lines) > 1]
    width = len(each[0][0]) if each else 0
    for index in range(width if width > 1 else 0):
        columns = [[row[index] for row in own] for own in each]
        is_crowded = all(max(own) - min(own) < 2 * len(own) for own in columns)
        is_long = sum(len(own) - 1 for own in columns) >= TELLING // 2
        rules = order_rules(columns)
        if is_long and "distinct" in rules and (is_crowded or "sorted" in rules):
            rule = f"column {index + 1} must be distinct"
            code = f'r.require(len({{row[{index}] for row in {rows}}}) == {count}, "{rule}")'
            script.guess(Call(code, f"its column {index + 1} is distinct"))


def _lines(tables: Sequence[Table]) -> list[Run]:
    return [Run(line, table.scope) for table in tables for line in table.lines]


def _write_row(script: Script, lines: Sequence[Run]) -> list[str]:
    """One value after another, of which each may be bound by those before."""
    variables: list[str] = []
    scopes, after = [dict(line.scope) for line in lines], None
    for index in range(len(lines[0].tokens)):
        cells = [Cell(x.tokens[index], dict(s)) for x, s in zip(lines, scopes, strict=True)]
        name = script.name(COLUMNS if are_integers(cells) else WORDS)
        write_token(script, name, cells, after)
        variables.append(name.lower())
        after = name.lower() if are_integers(cells) and len(lines) > 1 else None
        if after:
            for scope, cell in zip(scopes, cells, strict=True):
                scope[after] = int(cell.token)
    return variables


def _are_types(columns: Sequence[Sequence[Cell]]) -> bool:
    """Whether the first column has a few words or low numbers, and the others clearly do not."""
    first = columns[0]
    others = [v for cells in columns[1:] if are_integers(cells) for v in integers_of(cells)]
    if not are_integers(first):
        return bool(others) and 1 < len({cell.token for cell in first}) <= len(first) / 2
    if not (highest := highest_type(first)):
        return False
    has_words = not all(map(are_integers, columns))
    return has_words or (len(first) >= 4 * highest and max(others) > 2 * highest)


def _has_related_columns(tables: Sequence[Table]) -> bool:
    """Whether one column never exceeds its neighbour, over too many rows for chance."""
    rows = [row for table in tables for row in rows_of(table)]
    neighbours = [[row[at : at + 2] for row in rows] for at in range(len(rows[0]) - 1)]
    neighbours += [[pair[::-1] for pair in pairs] for pairs in neighbours]
    return len(rows) >= TELLING // 2 and any(map(are_ranges, neighbours))


def _are_symmetric(tables: Sequence[Table]) -> bool:
    grids = [table.lines for table in tables]
    pairs = [(g[i][j], g[j][i]) for g in grids for i, j in combinations(range(len(g)), 2)]
    diagonal = {row[index] for grid in grids for index, row in enumerate(grid)}
    return diagonal == {"0"} and len(pairs) > 1 and all(one == other for one, other in pairs)


def _write_symmetric(script: Script, name: str, count: str, tables: Sequence[Table]) -> None:
    above = [Table([row[i + 1 :] for i, row in enumerate(t.lines)], t.scope) for t in tables]
    grid, bounds = name.lower(), listed_range(all_cells(above))
    script.add(f"{grid} = []")
    with script.block(f"for i in range({count}):"):
        script.add(f'row = [r.choice("mirror of {name}", [{grid}[j][i]]) for j in range(i)]')
        script.add('row.append(r.choice("diagonal", [0]))')
        code = f'row += r.integers("{name}", {count} - i - 1, {bounds.code})'
        script.guess(Call(code, f"{name} is symmetric, with values in {bounds.words}", bounds.seen))
        script.add("r.end_line()")
        script.add(f"{grid}.append(row)")
