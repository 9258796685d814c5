import zlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banrye.problem.errors import InputError
from banrye.problem.reader import parse
from banrye.search.lookalike import Lookalike
from banrye.search.reducer import OutOfTime, Reduction, reduce, size, walk


def reduced(text, valid, fails):
    reduction = Reduction(text, valid, fails)
    reduce(reduction)
    return reduction.best


def lines(*rows):
    return "".join(
        (" ".join(map(str, r)) if isinstance(r, list | tuple) else str(r)) + "\n" for r in rows
    )


TOKENS = st.integers(-3, 6).map(str) | st.text("01ab.-é²", max_size=5) | st.integers().map(str)


@given(st.lists(st.lists(TOKENS, max_size=4), max_size=5), st.integers(1, 4), st.integers(1, 4))
def test_the_result_is_valid_still_fails_and_is_never_larger(rows, few_valid, few_fail):
    text = lines(*rows)

    def valid(candidate):
        return zlib.crc32(candidate.encode()) % few_valid == zlib.crc32(text.encode()) % few_valid

    def fails(candidate):
        assert valid(candidate)
        return zlib.adler32(candidate.encode()) % few_fail == zlib.adler32(text.encode()) % few_fail

    best = reduced(text, valid, fails)
    assert valid(best)
    assert fails(best)
    assert size(best) <= size(text)


def test_the_order_is_cells_then_odd_cells_then_values():
    rows = ["98", "999999999", "111111112", "111111113", "111111122"]
    sizes = [size(lines(9, list(row))) for row in rows]
    assert sizes == sorted(set(sizes))


def test_a_walk_crosses_failures_that_are_no_smaller():
    def fails(text):
        """Only with its one mark at the front may the list be short."""
        cells = text.split()
        return cells.count("1") == 1 and (len(cells) >= 80 or cells[0] == "1")

    def step(text, rng):
        cells = text.split()
        return lines(cells[:-1] if rng.random() < 0.5 else [*cells[1:], cells[0]])

    reduction = Reduction(lines([0] * 40 + [1] + [0] * 39), lambda _: True, fails)
    assert walk(reduction, step)
    assert fails(reduction.best)
    assert size(reduction.best)[0] < 80


def test_a_deadline_keeps_the_best_so_far():
    reduction = Reduction("5\n", lambda _: True, lambda _: True, deadline=0)
    with pytest.raises(OutOfTime):
        reduce(reduction)
    assert reduction.best == "5\n"


def line(r, *bounds):
    values = [r.integer("x", *bound) for bound in bounds]
    r.end_line()
    return values


def counted_list(r):
    values = r.integers("A", line(r, (1, 999))[0], 1, 999)
    r.end_line()
    return values


def list_on_its_line(r):
    values = r.integers("A", r.integer("N", 1, 999), 1, 999)
    r.end_line()
    return values


def cases(r):
    return [value for _ in range(line(r, (1, 99))[0]) for value in counted_list(r)]


def nested_cases(r):
    def block():
        return [v for row in r.grid("g", line(r, (1, 9))[0], 1, 1, 999) for v in row]

    return [value for _ in range(line(r, (1, 99))[0]) for value in block() + block()]


def terminated(r):
    values = []
    while count := line(r, (0, 99))[0]:
        values += r.grid("g", count, 2, 1, 999)[0]
    return values


def typed_queries(r):
    wanted = line(r, (1, 99), (1, 99))
    queries = []
    for _ in range(sum(wanted)):
        kind = r.integer("kind", 1, 2)
        queries.append((kind, *line(r, *[(1, 999)] * kind)))
    r.require([sum(q[0] == kind for q in queries) for kind in (1, 2)] == wanted, "counts")
    return [value for query in queries for value in query]


def range_queries(r):
    n, q = line(r, (1, 99), (1, 99))
    values = r.grid("A", 1, n, 1, 999)[0]
    queries = r.grid("q", q, 2, 1, n)
    r.require(all(a <= b for a, b in queries), "order")
    return [value for a, b in queries for value in values[a - 1 : b]]


def two_strings(r):
    first = r.string("A", 1, 99)
    r.end_line()
    return first, r.string("B", len(first), len(first))


def digit_grid(r):
    return r.letter_grid("g", *line(r, (1, 99), (1, 99)), "0123456789")


def graph(r):
    n, m = line(r, (1, 999), (0, 999))
    return r.graph("E", n, m, connected=True, weights=(1, 999))


def has_fork(edges):
    ends = [end for edge in edges for end in edge[:2]]
    return any(ends.count(end) >= 3 for end in ends)


RNG = Random(0)
NOISE = [RNG.randint(1, 500) for _ in range(60)]
VALUES = [*NOISE[:37], 777, *NOISE[37:]]
TREE = [(RNG.randint(max(1, v - 5), v - 1), v) for v in range(2, 61)]
FORMATS = {
    "list": (counted_list, lines(61, VALUES), "1\n777\n"),
    "count on the list's line": (list_on_its_line, lines([61, *VALUES]), "1 777\n"),
    "cases": (cases, lines(3, 2, [5, 6], 61, VALUES, 1, 4), "1\n1\n777\n"),
    "cases of two blocks": (
        nested_cases,
        lines(3, 2, 5, 6, 1, 4, 3, 9, 777, 8, 2, 7, 7, 1, 3, 1, 3),
        "1\n1\n777\n1\n1\n",
    ),
    "terminator": (
        terminated,
        lines(2, [3, 4], [5, 6], 3, [8, 777], [2, 2], [9, 9], 1, [7, 7], 0),
        "1\n1 777\n0\n",
    ),
    "a count for each type": (
        typed_queries,
        lines([61, 3], [2, 4, 5], *([1, value] for value in VALUES), [2, 6, 7], [2, 8, 9]),
        "1 1\n2 1 1\n1 777\n",
    ),
    "queries": (
        range_queries,
        lines([61, 3], VALUES, [2, 9], [30, 50], [55, 61]),
        "1 1\n777\n1 1\n",
    ),
}


def reduced_by(read, text, fails):
    def valid(candidate):
        try:
            return parse(read, candidate)[1] == candidate
        except InputError:
            return False

    assert valid(text)
    return reduced(text, valid, lambda candidate: fails(parse(read, candidate)[0]))


@pytest.mark.parametrize("name", FORMATS)
def test_one_value_is_isolated(name):
    read, text, minimum = FORMATS[name]
    assert reduced_by(read, text, lambda values: 777 in values) == minimum


def test_numbers_are_merged_where_their_sum_matters():
    text = lines(4, [200, 300, 100, 177])
    assert reduced_by(counted_list, text, lambda values: sum(values) == 777) == "1\n777\n"


def test_a_target_falls_with_the_items_that_are_cut():
    def read(r):
        count, target = line(r, (1, 99), (1, 99_999))
        return target, [row[0] for row in r.grid("item", count, 2, 1, 999)]

    def fails(case):
        return 777 in case[1] and sum(case[1]) == case[0]

    text = lines([61, sum(VALUES)], *([value, 5] for value in VALUES))
    assert reduced_by(read, text, fails) == "1 777\n777 1\n"


def test_blank_lines_between_cases_are_kept():
    def valid(text):
        count, *blocks = (block.split("\n") for block in text.rstrip("\n").split("\n\n"))
        sound = all(len(b) == 2 and b[0] == str(len(b[1].split())) for b in blocks)
        return sound and count == [str(len(blocks))]

    text = lines(3, "", 2, [5, 6], "", 61, VALUES, "", 1, 4)
    assert reduced(text, valid, lambda candidate: "777" in candidate) == "1\n\n1\n777\n"


def test_two_strings_shorten_together():
    text = "thequickbrownfox\njumpsoverthelazy\n"
    assert reduced_by(two_strings, text, lambda p: ("k", "e") in zip(*p, strict=True)) == "k\ne\n"


def test_a_grid_of_digits_is_cropped():
    text = "4 6\n012345\n554321\n098765\n111111\n"
    assert reduced_by(digit_grid, text, lambda rows: "98" in "/".join(rows)) == "1 2\n98\n"


def test_a_permutation_stays_one():
    text = lines(40, RNG.sample(range(1, 41), 40))
    read = lambda r: r.permutation("P", line(r, (1, 99))[0])  # noqa: E731
    assert reduced_by(read, text, lambda p: p != sorted(p)) == "2\n2 1\n"


def test_a_tree_loses_vertices():
    best = reduced_by(lambda r: r.tree("E", line(r, (1, 99))[0]), lines(60, *TREE), has_fork)
    assert best.startswith("4\n")


def test_a_connected_graph_loses_vertices():
    edges = [(*pair, 777 if pair[1] == 41 else 5) for pair in [*TREE, (1, 60), (2, 50)]]
    best = reduced_by(graph, lines([60, 61], *edges), lambda es: any(e[2] == 777 for e in es))
    assert best == "2 1\n1 2 777\n"


def test_without_a_validator_the_shape_the_ranges_and_the_rules_are_kept():
    def sample():
        sizes = [RNG.randint(3, 9) for _ in range(RNG.randint(1, 4))]
        rows = [[[n, RNG.randint(1, n)], sorted(RNG.sample(range(10, 30), n))] for n in sizes]
        return lines(len(sizes), *(row for case in rows for row in case))

    accepts = Lookalike([sample() for _ in range(100)]).accepts
    assert accepts("1\n3 3\n10 11 29\n")
    for text in (
        "2\n3 1\n10 11 12\n",
        "1\n4 1\n10 11 12\n",
        "1\n2 1\n10 11\n",
        "1\n3 4\n10 11 12\n",
        "1\n3 1\n9 11 12\n",
        "1\n3 1\n10 12 11\n",
        "1\n3 1\n10 10 11\n",
    ):
        assert not accepts(text), text


def test_without_a_validator_a_tree_stays_a_tree():
    trees = (
        lines(n, *((RNG.randint(1, v - 1), v) for v in range(2, n + 1))) for n in [*range(2, 9)] * 9
    )
    accepts = Lookalike(list(trees)).accepts
    assert accepts("4\n1 2\n1 3\n3 4\n")
    assert not accepts("4\n1 2\n1 3\n2 3\n")
