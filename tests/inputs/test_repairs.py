"""Rules that repair what was drawn, each held to a plain check of every small input."""

from collections import Counter
from itertools import combinations, pairwise, product
from random import Random
from string import ascii_letters

import pytest

from banrye.errors import InputError, ProblemError
from banrye.inputs import styles
from banrye.inputs.declared.format import Declared
from banrye.inputs.declared.maker import Maker
from banrye.inputs.declared.reader import Reader, parse, run_read
from banrye.inputs.declared.repairs.primes import is_prime
from banrye.inputs.declared.rolled import Rolled
from banrye.inputs.planning.outline import Outline
from banrye.inputs.plans import MOST_VALUES, Manner, Plan
from banrye.strategies.dice import Dice
from tests.reducing import lines, reduced_by, validator_of

STYLES = (styles.lowest, styles.highest, styles.uniform, styles.falling, styles.few)
LARGEST_PRIME = 10**18 - 11


class Everything:
    def __contains__(self, key):
        return True


def rolled(read, times):
    """What `read` returns and the text, for each draw that does not say that there is no room."""
    dice = Dice.seeded(Random(0))
    for _ in range(times):
        try:
            yield run_read(read, Reader(Maker(Rolled(dice, Everything()))))
        except InputError:
            yield None, None


def planned(read, style, seed=0):
    format = Declared(read)
    manners = dict.fromkeys(format.draw(Plan()).uses, Manner(style))
    return format.draw(Plan(seed=seed, manners=manners, allowance=MOST_VALUES)).text


def assert_agrees(read, verdicts, *, rolls=6, covers=False):
    """`verdicts` says of every text that could be valid whether it is."""
    valid = {text for text, is_valid in verdicts.items() if is_valid}
    assert set(filter(validator_of(read), verdicts)) == valid
    drawn = {text for _, text in rolled(read, rolls)}
    made = drawn | {planned(read, style) for style in STYLES}
    assert made <= (valid or {None})
    assert drawn == valid or not covers
    for text in made - {None}:
        parsed = Declared(read).parse(text)
        assert Declared(read).replay(parsed.rows) == parsed


def differ(items):
    return len(set(items)) == len(items)


def rises(items):
    return all(a <= b for a, b in pairwise(items))


def plainly_prime(number):
    return number > 1 and all(number % d for d in range(2, int(number**0.5) + 1))


def coin(rng):
    return rng.random() < 0.4


def sum_case(count, low, high, step, total, ordered, distinct):
    def read(r):
        options = {"step": step, "total": total, "sorted": ordered, "distinct": distinct}
        return r.integers("A", count, low, high, **options)

    return read, {
        lines(a): total[0] <= sum(a) <= total[1]
        and (rises(a) or not ordered)
        and (differ(a) or not distinct)
        for a in product(range(low, high + 1, step), repeat=count)
    }


def any_sum(rng):
    count, low, step = rng.randint(0, 3), rng.randint(-4, 2), rng.choice([1, 1, 2, 3])
    high = low + rng.randint(0, 4 * step)
    least = rng.randint(count * low - 1, count * high + 1)
    total = least, least + rng.choice([0, 0, 1, 5])
    return sum_case(count, low, high, step, total, coin(rng), coin(rng))


def prime_case(count, low, high, distinct):
    return lambda r: r.integers("P", count, low, high, prime=True, distinct=distinct), {
        lines(a): all(map(plainly_prime, a)) and (differ(a) or not distinct)
        for a in product(range(low, high + 1), repeat=count)
    }


def any_primes(rng):
    low = rng.choice([-1, 0, 2, 3, 8, 23, 24, 100])
    return prime_case(rng.randint(0, 3), low, low + rng.randint(0, 5), coin(rng))


def one_prime(low, high):
    verdicts = {lines(n): plainly_prime(n) for n in range(low, high + 1)}
    return lambda r: r.integer("P", low, high, prime=True), verdicts


def some_counts(rng):
    leasts = {letter: rng.randint(0, 2) for letter in "abc" if coin(rng)}
    return {letter: (least, least + rng.choice([0, 1, 3])) for letter, least in leasts.items()}


def keeps_counts(letters, counts):
    return all(low <= letters.count(letter) <= high for letter, (low, high) in counts.items())


def word_case(low, high, counts, distinct):
    return lambda r: r.string("S", low, high, "abc", counts=counts, distinct=distinct), {
        lines("".join(word)): keeps_counts(word, counts) and (differ(word) or not distinct)
        for length in range(low, high + 1)
        for word in product("abc", repeat=length)
    }


def any_word(rng):
    low = rng.randint(1, 4)
    return word_case(low, rng.randint(low, 4), some_counts(rng), coin(rng))


def grid_case(rows, columns, once, counts, fixed):
    def read(r):
        return r.letter_grid("G", rows, columns, "abc", once=once, counts=counts, fixed=fixed)

    places = list(product(range(rows), range(columns)))
    return read, {
        lines(*map("".join, zip(*[iter(cells)] * columns, strict=True))): all(
            [keeps_counts(cells, counts), *(cells.count(mark) == 1 for mark in once)]
        )
        and fixed.items() <= set(zip(places, cells, strict=True))
        for cells in product("abc", repeat=rows * columns)
    }


def any_grid(rng):
    fixed = {(rng.randint(0, 1), rng.randint(0, 1)): rng.choice("abc") for _ in range(2)}
    fixed = dict(list(fixed.items())[rng.randint(0, 2) :])
    rows, columns = rng.choice([(2, 2), (2, 2), (2, 2), (1, 3)])
    return grid_case(rows, columns, rng.choice(["", "", "c", "ac"]), some_counts(rng), fixed)


def table_case(count, highs, keys, rising, ordered=False, distinct=False):
    def read(r):
        options = {"keys": keys, "rising": rising, "sorted": ordered, "distinct": distinct}
        return r.records("R", count, *((1, high) for high in highs), **options)

    points = product(*(range(1, high + 1) for high in highs))
    return read, {
        lines(*table): all(differ([tuple(row[c] for c in key) for row in table]) for key in keys)
        and all(rises([row[c] for row in table]) for c in rising)
        and (rises(table) or not ordered)
        and (differ(table) or not distinct)
        for table in product(points, repeat=count)
    }


KEYS = ([], [[0]], [[0], [1]], [[1, 0]], [[0, 1], [2]], [[0, 1, 2]], [[0], [0, 2]], [[1, 2]])


def any_table(rng):
    count, highs = rng.choice([(3, [2, 2, 1]), (3, [1, 2, 2]), (3, [3, 1, 1]), (2, [2, 2, 2])])
    rising = [column for column in range(3) if coin(rng)]
    keys = rng.choice([*KEYS, [[0, 1], [0, 2]]] if len(rising) < 2 else KEYS)
    ordered = coin(rng) and (1 in rising or 2 not in rising)
    return table_case(count, highs, keys, rising, ordered, coin(rng))


def graph_case(vertices, count, simple, directed, acyclic, connected, ascending, loops):
    def read(r):
        options = {"simple": simple, "directed": directed, "acyclic": acyclic}
        return r.graph(
            "E", vertices, count, connected=connected, ascending=ascending, loops=loops, **options
        )

    def without_the_two_rules(r):
        options = {"simple": simple, "directed": directed, "acyclic": acyclic}
        return r.graph("E", vertices, count, connected=connected, **options)

    return read, {
        lines(*edges): all((u <= v or not ascending) and (u != v or loops) for u, v in edges)
        and validator_of(without_the_two_rules)(lines(*edges))
        for edges in product(product(range(1, vertices + 1), repeat=2), repeat=count)
    }


def any_graph(rng):
    sizes = rng.choice([(1, 1), (2, 1), (2, 2), (2, 3), (3, 2)])
    return graph_case(*sizes, *(coin(rng) for _ in range(4)), not coin(rng), coin(rng))


def any_prime(rng):
    low = rng.randint(-2, 30)
    return one_prime(low, low + rng.randint(0, 8))


@pytest.mark.parametrize(
    "case", [any_sum, any_prime, any_primes, any_word, any_grid, any_table, any_graph]
)
def test_a_rule_accepts_and_makes_just_what_a_plain_check_allows(case):
    rng = Random(0)
    for _ in range(50):
        assert_agrees(*case(rng))


COVERED = {
    "sum": lambda: sum_case(2, -1, 3, 1, (1, 3), False, False),
    "distinct sum": lambda: sum_case(3, 1, 9, 2, (15, 15), False, True),
    "prime": lambda: one_prime(0, 30),
    "primes": lambda: prime_case(2, 1, 8, True),
    "counts": lambda: word_case(1, 3, {"a": (1, 2), "c": (1, 1)}, False),
    "distinct letters": lambda: word_case(1, 3, {}, True),
    "fixed": lambda: grid_case(2, 2, "c", {"a": (1, 2)}, {(0, 0): "b"}),
    "keys": lambda: table_case(2, [2, 3], [[0], [1]], []),
    "full overlapping keys": lambda: table_case(2, [2, 2, 1], [[0, 1], [0, 2]], [1]),
    "a key that rises": lambda: table_case(3, [2, 3], [[0, 1]], [0, 1]),
    "repeated edges": lambda: graph_case(3, 2, False, False, False, False, True, False),
}


@pytest.mark.parametrize("name", COVERED)
def test_every_small_valid_input_is_drawn(name):
    assert_agrees(*COVERED[name](), rolls=600, covers=True)


def test_further_columns_have_their_own_bounds_and_tell_no_lines_apart():
    bounds, rows = [(5, 6), (-1, -1)], list(product((1, 2), (1, 2), (5, 6, 7), (-1,)))
    verdicts = {lines(row): row[0] < row[1] and row[2] < 7 for row in rows}
    assert_agrees(lambda r: r.tree("E", 2, weights=bounds, ascending=True), verdicts)
    assert_agrees(
        lambda r: r.intervals("I", 2, 1, 2, sorted=True, distinct=True, weights=bounds),
        {
            lines(a, b): a[0] <= a[1] and b[0] <= b[1] and a[:2] < b[:2] and max(a[2], b[2]) < 7
            for a, b in product(rows, rows)
        },
        rolls=300,
        covers=True,
    )


def test_a_prime_is_told_from_the_composites_that_fool_a_short_test():
    assert all(is_prime(n) == plainly_prime(n) for n in range(-2, 3_000))
    liars = [23 * 89, 829 * 1657, 151 * 751 * 28351, 149491 * 747451 * 34233211]
    assert not any(map(is_prime, [*liars, 1287836182261 * 2575672364521]))
    assert all(map(is_prime, [998244353, LARGEST_PRIME, 2**89 - 1, 2**127 - 1]))


def test_primes_are_mostly_small_and_reach_the_bound():
    def read(r):
        return r.integer("P", 1, 10**18, prime=True)

    primes = [prime for prime, _ in rolled(read, 200)]
    assert sorted(primes)[100] < 1_000
    assert max(primes) == LARGEST_PRIME
    assert planned(read, styles.highest) == lines(LARGEST_PRIME)


N = 1_000
LARGE = {
    "sum": lambda r: r.integers("A", N, -(10**18), 10**18, total=(7, 7), distinct=True),
    "all the primes": lambda r: r.integers("P", N, 1, 7_919, prime=True, distinct=True),
    "primes": lambda r: r.integers("P", 300, 1, 10**12, prime=True, distinct=True, sorted=True),
    "word": lambda r: r.string("S", N, N, ascii_letters, counts={"o": (9, N), "x": (1, 1)}),
    "grid": lambda r: r.letter_grid("G", 30, 40, ".#", once="S", fixed={(29, 39): "S"}),
    "full table": lambda r: r.records("R", N, (1, 10), (1, 100), (1, N), keys=[[0, 1], [2]]),
    "overlap": lambda r: r.records("R", N, (1, 10), (1, 100), (1, N), keys=[[0, 1], [0, 2]]),
    "path": lambda r: r.records("R", N, (1, 400), (0, 600), rising=[0, 1], distinct=True),
}


@pytest.mark.parametrize("name", LARGE)
def test_large_inputs_are_valid_at_the_first_try(name):
    read = LARGE[name]
    for text in [text for _, text in rolled(read, 4)] + [planned(read, s) for s in STYLES]:
        assert parse(read, text)[1] == text


def test_a_plan_keeps_its_style():
    def values(read, style):
        return parse(read, planned(read, style))[0]

    assert sum(values(lambda r: r.integers("A", 9, 1, 99, total=(0, 500)), styles.highest)) == 500
    assert rises(values(lambda r: r.integers("A", 9, 1, 99, total=(80, 80)), styles.rising))
    word = values(lambda r: r.string("S", 9, 9, counts={"o": (2, 5)}), styles.highest)
    assert Counter(word) == {"z": 7, "o": 2}
    table = values(lambda r: r.records("R", 2, (1, 9), (1, 9), keys=[[0]]), styles.highest)
    assert table == [(8, 9), (9, 9)]
    maze = values(lambda r: r.letter_grid("G", 3, 3, ".#", fixed={(0, 0): "."}), styles.snake)
    assert maze == [".##", "..#", "###"]


def test_a_size_is_found_though_a_probe_of_it_leaves_no_room():
    def read(r):
        n, s = r.integer("N", 1, 99), r.integer("S", 1, 10**9)
        r.integers("A", n, 1, 10**9, total=(s, s))
        r.integers("B", r.integer("M", 1, 99), 1, 9)

    outline = Outline(Declared(read))
    assert sorted(map(outline.name, outline.sizes)) == ["M", "N"]


@pytest.mark.parametrize(
    "read",
    [
        lambda r: [r.string("S", 9, 9, ascii_letters) for _ in range(3)],
        lambda r: r.letter_grid("G", 4, 5, ascii_letters),
    ],
    ids=["words", "grid"],
)
def test_an_input_often_keeps_to_a_few_letters_of_a_large_alphabet(read):
    used = Counter("".join(sorted(set("".join(words)))) for words, _ in rolled(read, 300))
    assert used["ab"] + used["abc"] > 45
    assert used["Za"] > 10
    assert sum(len(letters) in (2, 3) for letters in used) > 50
    assert sum(len(letters) > 3 for letters in used) > 20


def table(**options):
    return lambda r: r.records("R", 2, (1, 9), (1, 9), (1, 9), **options)


def maze(**options):
    return lambda r: r.letter_grid("G", 2, 2, ".#", **options)


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (lambda r: r.integer("P", 1, 9, prime=True), "9", "column 1: P must be a prime, got '9'"),
        (lambda r: r.integers("P", 3, 1, 9, prime=True), "2 1 3", r"column 3: P\[2\] must be a pr"),
        (lambda r: r.integers("A", 2, 1, 9, total=(5, 5)), "1 2", "sum of A must be 5, got 3"),
        (lambda r: r.string("S", 1, 9, distinct=True), "abcb", "S must not repeat 'b', got 'abcb'"),
        (lambda r: r.string("S", 1, 9, counts={"o": (1, 2)}), "a", "from 1 to 2 of 'o', got 0"),
        (maze(counts={"#": (1, 1)}), "##\n..", "G must have 1 of '#', got 2"),
        (maze(fixed={(0, 1): "."}), "##\n..", "line 1: G row 1 must have '.' as letter 2, got '#'"),
        (maze(fixed={(2, 0): "."}), "..\n..", "G must have a row 3 and column 1"),
        (table(keys=[[0, 2]]), "1 2 3\n1 4 3", r"line 2: R\[2\] .* from R\[1\] in value 1 or 3"),
        (table(rising=[1]), "1 5 1\n1 4 1", r"line 2, column 3: R\[2\]\[2\] must be at least 5"),
        (lambda r: r.tree("E", 2, ascending=True), "2 1", r"E\[1\] must have its lower vertex fi"),
        (lambda r: r.graph("E", 2, 1, simple=False, loops=False), "2 2", "not be a loop, got"),
        (lambda r: r.tree("E", 2, weights=[(1, 2), (3, 4)]), "1 2 1 1", "weight 2 must be from 3"),
    ],
)
def test_an_error_names_the_place_and_the_cause(read, text, message):
    with pytest.raises(InputError, match=message):
        parse(read, text)


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda r: r.integer("P", 1, 9, prime=True, step=2), "P cannot have both prime and step"),
        (lambda r: r.integers("P", 1, 1, 9, prime=True, total=(1, 2)), "both prime and total"),
        (lambda r: r.integers("A", 1, 1, 9, total=5), r"total of A must be \(low, high\), got 5"),
        (lambda r: r.integers("A", 1, 1, 9, total=(0, 0.5)), "total of A must be whole"),
        (lambda r: r.string("S", 1, 9, counts={"ab": (1, 1)}), "counts of S must name single"),
        (lambda r: r.string("S", 1, 9, counts={"a": 1}), r"counts\['a'\] of S must be \(low"),
        (lambda r: r.string("S", 1, 9, counts="a"), "counts of S must map"),
        (maze(fixed={(0, 0): "S"}), "fixed cells of G must name single characters of '.#'"),
        (maze(fixed={(-1, 0): "."}), r"fixed cell of G must be \(row, column\), both from 0"),
        (maze(fixed=[(0, 0)]), "fixed cells of G must map"),
        (table(keys=[0, 1]), "keys of R must be lists of columns"),
        (table(keys=[[3]]), "keys of R must list columns from 0 to 2"),
        (table(rising=[-1]), "rising of R must list columns"),
        (table(rising=0), "rising of R must list columns"),
        (table(rising=[2], sorted=True), "rising must not skip a column"),
        (table(keys=list(combinations(range(3), 2))), "keys of R that overlap"),
        (lambda r: r.tree("E", 2, weights=[(1, 2), 3]), "weights of E must be"),
        (lambda r: r.intervals("I", 1, 1, 9, weights=9), "weights of I must be"),
    ],
)
def test_a_bad_argument_is_named(read, message):
    with pytest.raises(ProblemError, match=message):
        parse(read, "1")


def exact_sum(r):
    n, s = r.integer("N", 1, 99), r.integer("S", 1, 10**6)
    r.end_line()
    return r.integers("A", n, 1, 10**6, total=(s, s))


def counted(rule):
    def read(r):
        n = r.integer("N", 1, 99)
        r.end_line()
        return rule(r, n)

    return read


def corner_to_corner(r):
    rows, columns = r.integer("H", 2, 99), r.integer("W", 2, 99)
    fixed = {(0, 0): "S", (rows - 1, columns - 1): "G"}
    return r.letter_grid("G", rows, columns, ".#", once="SG", fixed=fixed)


SHRUNK = {
    "a given sum": (exact_sum, "6 900\n5 95 300 200 1 299", lambda a: max(a) > 40, "1 41\n41"),
    "a constant sum": (
        counted(lambda r, n: r.integers("A", n, -99, 99, total=(0, 0))),
        "7\n50 -20 -20 -9 30 -1 -30",
        lambda a: max(a) > 40,
        "2\n-41 41",
    ),
    "a prime": (
        lambda r: r.integer("P", 1, 10**18, prime=True),
        str(LARGEST_PRIME),
        lambda p: p > 10**9,
        "1000000007",
    ),
    "a prime size": (
        lambda r: r.integers("A", r.integer("N", 1, 99, prime=True), 1, 99, prime=True),
        "11 5 7 11 13 17 19 23 29 97 31 37",
        lambda a: max(a) > 50,
        "2 2 53",
    ),
    "counts": (
        counted(lambda r, n: r.string("S", n, n, ".o*#", counts={"o": (1, n), "*": (1, 1)})),
        "12\n*..o..#.#..o",
        lambda s: "#" in s,
        "3\n#*o",
    ),
    "fixed cells": (
        corner_to_corner,
        "4 5\nS..#.\n.#...\n..##.\n#...G",
        lambda grid: "#" in "".join(grid),
        "2 2\nS#\n#G",
    ),
    "permutations": (
        counted(lambda r, n: r.records("R", n, (1, n), (1, n), keys=[[0], [1]])),
        "6\n3 5\n6 1\n1 4\n5 6\n2 3\n4 2",
        lambda rows: any(a > b for a, b in rows),
        "2\n1 2\n2 1",
    ),
    "ascending": (
        counted(lambda r, n: r.tree("E", n, ascending=True)),
        "7\n1 7\n2 7\n2 5\n3 5\n3 6\n4 6",
        lambda edges: not differ([v for _, v in edges]),
        "3\n1 3\n2 3",
    ),
}


@pytest.mark.parametrize("name", SHRUNK)
def test_a_failure_shrinks_while_the_rule_holds(name):
    read, text, fails, smallest = SHRUNK[name]
    assert reduced_by(read, text + "\n", fails) == smallest + "\n"


@pytest.mark.parametrize(("low", "high", "banned"), [(1, 3, 1), (1, 3, 3), (1, 3, 7), (2, 2, 2)])
def test_a_number_other_than_one(low, high, banned):
    def read(r):
        return r.integer("V", low, high, other_than=banned)

    verdicts = {f"{v}\n": low <= v <= high and v != banned for v in range(5)}
    assert_agrees(read, verdicts, rolls=60, covers=low < high)
