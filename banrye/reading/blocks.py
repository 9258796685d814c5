"""Guesses the part of a Spec that one block of lines is.

An example's items are tokens here: those of a line, or else the lines of a block.
"""

from collections.abc import Sequence
from string import ascii_lowercase

from attrs import evolve

from ..inputs.expressions import Expression, Sum, Variable, plus
from ..inputs.facts import FACTS, Subject
from ..inputs.facts.fact import TELLING, Example, Examples, Fact
from ..inputs.facts.lists import Distinct, Parents, Permutation, Within
from ..inputs.facts.tables import (
    RISING_PAIR,
    UNEQUAL_PAIR,
    Compared,
    Connected,
    DistinctColumn,
    Simple,
    Symmetric,
    ZeroDiagonal,
)
from ..inputs.facts.words import FAMILIES, Alphabet, Once
from ..inputs.spec import loops, tables, values
from ..inputs.spec.parts import END_LINE, Part, Value
from .bounds import Cell, Role, ceilings, integer_range, is_near, seen, size_limits
from .chance import kept_in_lists, kept_in_rows
from .layout import MAX_HEADER
from .leeway import Leeway
from .mining import evident, mined, obeyed
from .names import COLUMNS, LISTS, SIZES, WORDS, Names
from .tokens import (
    alphabet_of,
    are_integers,
    are_options,
    highest_type,
    integers_of,
    listed_range,
    options_of,
    set_length,
    token_value,
)


def table(names: Names, leeway: Leeway, count: Expression, width: int, blocks: Examples) -> Part:
    """Lines with the same columns."""
    columns = [_column(lines_of(blocks), index) for index in range(width)]
    is_numeric = all(map(are_integers, columns))
    if width > MAX_HEADER:
        return grid(names, leeway, count, width, blocks)
    if is_numeric and (graph := _graph(names, leeway, count, columns, _as_integers(blocks))):
        return graph
    if width > 1 and _are_types(columns):
        return queries(names, leeway, count, blocks)
    if is_numeric:
        return _records(names, leeway, count, columns, blocks)
    if width == 1 and (letters := _letter_grid(names, leeway, count, columns[0], blocks)):
        return letters
    return loops.rows(
        names.variable("rows"), count, [*_row(names, leeway, lines_of(blocks)), END_LINE]
    )


def grid(
    names: Names, leeway: Leeway, count: Expression, width: Expression, blocks: Examples
) -> Part:
    name, lines = names.letter(LISTS), lines_of(blocks)
    if not are_integers(_cells(lines)) or evident([Permutation], _as_lists(lines)):
        return loops.rows(
            names.variable("rows"), count, [listed(leeway.of(name), width, lines), END_LINE]
        )
    rows = _as_integers(blocks)
    if count == width and evident([Symmetric], rows) and obeyed(ZeroDiagonal(), rows):
        above = [Example(x[i + 1 :], scope) for own, scope in blocks for i, x in enumerate(own)]
        return tables.Distances(name, count, listed_range(leeway.of(name), _cells(above)))
    return tables.grid(name, count, width, listed_range(leeway.of(name), _cells(lines)))


def queries(names: Names, leeway: Leeway, count: Expression, blocks: Examples) -> Part:
    variable, lines = names.variable("queries"), lines_of(blocks)
    branches = {
        option: _row(
            names, leeway, [Example(x[1:], scope) for x, scope in lines if x[0] == str(option)]
        )
        for option in options_of([tokens[0] for tokens, _ in lines])
    }
    kind = evolve(values.choice(names.label("type"), list(branches)), variable="kind")
    return loops.queries(variable, count, kind, branches)


def counted_line(names: Names, leeway: Leeway, lead: int, lines: Examples) -> list[Part]:
    """Some values, a count, and so many items."""
    leading = _row(names, leeway, [Example(tokens[:lead], scope) for tokens, scope in lines])
    counts = _column(lines, lead)
    name, limits = names.letter(SIZES), size_limits(integers_of(counts))
    count = values.count(name, integer_range(leeway.of(name), counts, limits, Role.SIZE))
    items = [Example(tokens[lead + 1 :], scope) for tokens, scope in lines]
    return [
        *leading,
        count,
        listed(leeway.of(names.letter(LISTS)), Variable(count.variable), items),
        END_LINE,
    ]


def listed(leeway: Leeway, count: Expression, lines: Examples) -> Value:
    name = leeway.name
    if not are_integers(cells := _cells(lines)):
        return values.repeated(evolve(token_value(leeway, cells), conditions=()), count)
    lists = _as_lists(lines)
    is_one_short = isinstance(count, Sum) and count.offset == -1  # The root has no parent.
    for fact in evident(FACTS[Subject.INDEXES], lists):
        if isinstance(fact, Permutation):
            return values.permutation(name, count, fact)
        if isinstance(fact, Parents) and is_one_short:
            return values.parents(name, count, fact)
    facts = kept_in_lists(leeway, evident(FACTS[Subject.NUMBERS], lists), lists)
    return values.integers(name, count, listed_range(leeway, cells), facts)


def lines_of(blocks: Examples) -> list[Example]:
    return [Example(line, scope) for lines, scope in blocks for line in lines]


def _graph(
    names: Names, leeway: Leeway, count: Expression, columns: Sequence[list[Cell]], rows: Examples
) -> Value | None:
    """Pairs of numbers up to some N that make a simple or a connected graph, weighted or not."""
    if len(columns) not in (2, 3):
        return None
    ends = columns[0] + columns[1]
    first, bounds = min(1, *integers_of(ends)), ceilings(ends)
    if first < 0 or not bounds:
        return None
    # A tree's count is one less than its vertices. The count of any other graph is seldom those.
    vertices = min(bounds, key=lambda bound: (count != plus(bound, -1), count == bound))
    labels = Within(first, plus(vertices, first - 1))
    connected = Connected(vertices) if obeyed(Connected(vertices), rows) else None
    simple = next(iter(mined([Simple], rows)), None)
    fits = obeyed(labels, [Example([int(token)], scope) for token, scope in ends])
    if not ((connected or simple) and fits and is_near(ends, vertices)):
        return None
    if not simple and len(columns[0]) < TELLING:
        return None  # A few lines that repeat a pair are likelier queries.
    are_ranges = obeyed(RISING_PAIR, rows) and obeyed(UNEQUAL_PAIR, rows)
    if len(columns) == 2 and not connected and are_ranges:
        return None  # As ranges, they also keep their order.
    name, weights = names.label("edge"), None
    if columns[2:]:
        weights = listed_range(leeway.of(f"{name} weight"), [Cell(t, {}) for t, _ in columns[2]])
    if (
        connected
        and count != plus(vertices, -1)
        and leeway.of(name).breaks("has a graph that is not connected")
    ):
        connected = None
    graph = tables.graph(name, labels, count, simple=simple, connected=connected, weights=weights)
    return evolve(graph, variable=names.variable("edges"))


def _records(
    names: Names, leeway: Leeway, count: Expression, columns: Sequence[list[Cell]], blocks: Examples
) -> Part:
    rows = _as_integers(blocks)
    order, facts = evident(FACTS[Subject.COLUMNS], rows), evident(FACTS[Subject.RECORDS], rows)
    of_columns = [fact for fact in facts if isinstance(fact, DistinctColumn)]
    if len(columns) == 2 and RISING_PAIR in order:
        facts = [fact for fact in facts if fact not in of_columns]
        facts += [fact for fact in order if fact in (RISING_PAIR, UNEQUAL_PAIR)]
        leeway = leeway.of(names.label("range"))
        bounds = listed_range(leeway, columns[0] + columns[1])
        pairs = tables.intervals(leeway.name, count, bounds, kept_in_rows(leeway, facts))
        return evolve(pairs, variable=names.variable("ranges"))
    types = _types(columns)
    if len(columns[0]) >= TELLING // 2 and any(map(_orders_neighbours, order)):
        # Read value by value, each can be bound by the one before it.
        line: list[Part] = [*_row(names, leeway, lines_of(blocks), types), END_LINE]
        distinct = [fact for fact in facts if fact == Distinct()]
        return loops.rows(names.variable("rows"), count, line, of_columns or distinct)
    name = names.letter(LISTS)
    ranges = [types] if types else []
    for index in range(len(ranges), len(columns)):
        label = f"{name} {ascii_lowercase[index]}"  # As a Reader names the columns.
        ranges.append(listed_range(leeway.of(label), columns[index]))
    if len(columns) == 1:
        lists = [Example([row[0] for row in own], scope) for own, scope in rows]
        return tables.records(name, count, ranges, kept_in_lists(leeway.of(name), facts, lists))
    return tables.records(name, count, ranges, kept_in_rows(leeway.of(name), facts))


def _letter_grid(
    names: Names, leeway: Leeway, count: Expression, cells: Sequence[Cell], blocks: Examples
) -> Value | None:
    words, width = [cell.token for cell in cells], set_length(cells)
    if are_options(words) or not width:
        return None
    name = names.label("grid")
    alphabet = alphabet_of(leeway.of(name), words)
    marks = mined([Once], [Example([line[0] for line in lines], {}) for lines, _ in blocks])
    is_wide = any(family in Alphabet.around(words).letters for family in FAMILIES)
    if is_wide or len(marks) == len(alphabet.letters):
        marks = []  # Among many letters, some occur once by chance.
    letters = tables.letter_grid(name, count, width, alphabet, marks)
    return evolve(letters, variable=names.variable("grid"))


def _row(names: Names, leeway: Leeway, lines: Examples, types: Within | None = None) -> list[Value]:
    """One value after another, of which each may be bound by those before.

    `types` are the bounds of the first, if that is the type of a query. It then bounds no other.
    """
    row = [values.integer(names.letter(COLUMNS), types)] if types else []
    after = None
    for index in range(len(row), len(lines[0].items)):
        cells = _column(lines, index)
        is_integer = are_integers(cells)
        name = names.letter(COLUMNS if is_integer else WORDS)
        row.append(token_value(leeway.of(name), cells, after))
        after = row[-1].variable if is_integer and len(lines) > 1 else None
        if after:
            lines = [Example(x, {**scope, after: int(x[index])}) for x, scope in lines]
    return row


def _types(columns: Sequence[Sequence[Cell]]) -> Within | None:
    """The bounds of the first column, if it may hold the types of queries."""
    first, *others = map(integers_of, columns)
    # A range has two columns, so among more than that, one repeated type is evidence enough.
    highest = others and highest_type(columns[0], repeats=1 if len(others) > 1 else 2)
    if not highest or max(map(max, others)) <= highest:
        return None
    return Within(min(first), highest, seen(first))


def _are_types(columns: Sequence[Sequence[Cell]]) -> bool:
    """Whether the first column has a few words or low numbers, and the others clearly do not."""
    first = columns[0]
    others = [v for cells in columns[1:] if are_integers(cells) for v in integers_of(cells)]
    if not are_integers(first):
        return bool(others) and 1 < len({cell.token for cell in first}) <= len(first) / 2
    if not (highest := highest_type(first, repeats=2)):
        return False
    has_words = not all(map(are_integers, columns))
    return has_words or (len(first) >= 4 * highest and max(others) > 2 * highest)


def _orders_neighbours(fact: Fact) -> bool:
    return isinstance(fact, Compared) and fact.relation != "!=" and fact.other == fact.one + 1


def _column(lines: Examples, index: int) -> list[Cell]:
    return [Cell(tokens[index], scope) for tokens, scope in lines]


def _cells(lines: Examples) -> list[Cell]:
    return [Cell(token, scope) for tokens, scope in lines for token in tokens]


def _as_lists(lines: Examples) -> list[Example]:
    return [Example(list(map(int, tokens)), scope) for tokens, scope in lines]


def _as_integers(blocks: Examples) -> list[Example]:
    return [Example([tuple(map(int, line)) for line in lines], scope) for lines, scope in blocks]
