"""Each style gives the values that it is named for, through a `read` and through a validator."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from banrye.catalog import tools
from banrye.catalog.validators import ValidatorProgram
from banrye.inputs import formulas, styles
from banrye.inputs.declared.format import Declared
from banrye.inputs.forest import Forest
from banrye.inputs.planning import small
from banrye.inputs.plans import Manner, Plan, Role
from banrye.problem.case import PLAIN
from banrye.programs.options import Options
from banrye.programs.scratch import workspace
from tests.support import needs

# The first line gives the bounds, then comes a grid, and then a pair for each of its rows.
SOURCE = """
#include "testlib.h"
const long long BIG = 1e18;
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    long long low = inf.readLong(-BIG, BIG, "low"); inf.readSpace();
    long long high = inf.readLong(-BIG, BIG, "high"); inf.readSpace();
    int n = inf.readInt(1, 9999, "N"); inf.readSpace();
    int m = inf.readInt(1, 9999, "M"); inf.readEoln();
    if (low > high) high = low;
    for (int i = 0; i < n; i++) { inf.readLongs(m, low, high, "A"); inf.readEoln(); }
    for (int i = 0; i < n; i++) {
        inf.readLong(low, high, "u"); inf.readSpace(); inf.readLong(low, high, "v"); inf.readEoln();
    }
    inf.readEof();
}"""


def reading(*, in_bulk):
    def read(r):
        low = r.integer("low", -(10**18), 10**18)
        high = max(low, r.integer("high", -(10**18), 10**18))
        n, m = r.integer("N", 1, 9999), r.integer("M", 1, 9999)
        r.end_line()
        if in_bulk:
            r.grid("A", n, m, low, high)
        for _ in range(0 if in_bulk else n):
            for _ in range(m):
                r.integer("A", low, high)
            r.end_line()
        for _ in range(n):
            r.integer("u", low, high)
            r.integer("v", low, high)
            r.end_line()

    return Declared(read)


class Drawer:
    def __init__(self, format):
        self.format = format
        self.keys = {use.name: key for key, use in format.draw(Plan()).uses.items()}

    def lines(self, low, high, n, m, seed=0, **manners):
        sizes = {"low": low, "high": high, "N": n, "M": m}
        plan = Plan(
            seed=seed,
            sizes={self.keys[name]: size for name, size in sizes.items()},
            manners={self.keys[name]: manner for name, manner in manners.items()},
        )
        return [list(map(int, line.split())) for line in self.format.draw(plan).text.splitlines()]

    def grid(self, style, low, high, n, m, variant=0, seed=0):
        return self.lines(low, high, n, m, seed, A=Manner(style, variant))[1 : n + 1]

    def values(self, style, low, high, count, variant=0, seed=0):
        return self.grid(style, low, high, 1, count, variant, seed)[0]

    def pairs(self, pair, low, high, count):
        lines = self.lines(low, high, count, 1, u=pair[0], v=pair[1])
        return list(map(tuple, lines[count + 1 :]))


@pytest.fixture(
    scope="module", params=["bulk", "singly", pytest.param("testlib", marks=needs("g++"))]
)
def draw(request, tmp_path_factory):
    if request.param != "testlib":
        yield Drawer(reading(in_bulk=request.param == "bulk"))
        return
    path = tmp_path_factory.mktemp("styles") / "v.cpp"
    path.write_text(SOURCE)
    with workspace():
        yield Drawer(ValidatorProgram(tools.tool(path, Options())).format(PLAIN))


def test_styles_without_chance(draw):
    assert draw.values(styles.lowest, -3, 9, 3) == [-3, -3, -3]
    assert draw.values(styles.highest, -3, 9, 3) == [9, 9, 9]
    assert draw.values(styles.ends, -3, 9, 3, variant=1) == [-3, 9, -3]
    assert draw.values(styles.rising, 1, 5000, 5000) == list(range(1, 5001))
    assert draw.values(styles.rising, 1, 3, 6) == [1, 1, 2, 2, 3, 3]
    assert draw.values(styles.falling, 1, 4, 4) == [4, 3, 2, 1]
    corridor = [[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]]
    assert draw.grid(styles.snake, 0, 1, 5, 3, variant=1) == corridor


@pytest.mark.parametrize(
    ("style", "variant", "low", "high", "values"),
    [
        (styles.uniform, 0, -2, 20, range(-2, 21)),
        (styles.few, 0, 0, 25, [0, 1]),
        (styles.few, 1, 0, 25, [0, 1, 2]),
        (styles.tiny, 0, -99, 99, range(-4, 5)),
        (styles.tiny, 0, -99, -50, range(-54, -49)),
        (styles.small, 1, 1, 999, range(1, 14)),
        (styles.ends, 0, -7, 99, [-7, 99]),
    ],
)
def test_random_styles_give_all_of_their_values(draw, style, variant, low, high, values):
    assert set(draw.values(style, low, high, 400, variant)) == set(values)


def test_rising_values_differ_and_fill_the_widest_range(draw):
    values = draw.values(styles.rising, -(10**18), 10**18, 50)
    assert all(a < b for a, b in pairwise(values))
    assert values[0] < -9 * 10**17 < 9 * 10**17 < values[-1]


def test_edgy_values_have_every_magnitude_and_meet_bounds_and_round_numbers(draw):
    values = draw.values(styles.edgy, -70000, 70000, 2000)
    assert {-70000, 69999, 70000, 0, 999, 1000, -10001} <= set(values)
    assert {len(str(abs(value))) for value in values} == {1, 2, 3, 4, 5}
    assert {1023, 65536} <= set(draw.values(styles.edgy, 1, 70000, 2000, variant=1))


def test_equal_values_depend_on_the_seed(draw):
    lists = [draw.values(styles.equal, 1, 10**9, 4, 1, seed) for seed in range(3)]
    assert [len(set(values)) for values in lists] == [1, 1, 1]
    assert len({values[0] for values in lists}) == 3


def test_a_shuffle_gives_each_value_once_in_any_order(draw):
    rows = draw.grid(styles.shuffled, 1, 4, 300, 4)
    assert all(sorted(row) == [1, 2, 3, 4] for row in rows)
    assert len(set(map(tuple, rows))) == 24


def test_halves_keep_a_pair_apart(draw):
    pairs = draw.pairs((Manner(styles.lower_half), Manner(styles.upper_half)), 1, 7, 12)
    assert [set(side) for side in zip(*pairs, strict=True)] == [{1, 2, 3, 4}, {5, 6, 7}]


@pytest.mark.parametrize(
    ("manner", "differences"),
    [
        (Manner(styles.above, 0), range(6)),
        (Manner(styles.above, 1), range(1, 7)),
        (Manner(styles.echo, 0), [0]),
    ],
)
def test_a_value_follows_the_one_before_it(draw, manner, differences):
    pairs = draw.pairs((Manner(styles.uniform), manner), 1, 10**9, 99)
    assert {v - u for u, v in pairs} == set(differences)


def test_an_echo_reaches_back_to_earlier_sites(draw):
    echoes = [draw.grid(styles.echo, 1, 99, 2, 3, back) for back in range(3)]
    assert echoes == [[[value] * 3] * 2 for value in (3, 2, 99)]


@pytest.mark.parametrize("vertices", [2, 3, 8, 9])
@pytest.mark.parametrize("pair", [small.PATH, small.STAR, small.TREE])
def test_edges_make_a_tree_and_then_the_complete_graph(draw, pair, vertices):
    complete = list(combinations(range(1, vertices + 1), 2))
    edges = draw.pairs(pair, 1, vertices, len(complete))
    assert len(Forest(edges[: vertices - 1])) == vertices - 1
    assert sorted(edges) == complete


def test_trees_have_their_shapes(draw):
    assert draw.pairs(small.PATH, 1, 4, 3) == [(1, 2), (2, 3), (3, 4)]
    assert draw.values(styles.star, 1, 4, 6, variant=30) == [1, 2, 1, 3, 1, 4]
    children = Counter(parent for parent, _ in draw.pairs(small.TREE, 1, 200, 199))
    assert 80 < len(children) < 120


@pytest.mark.parametrize(("variant", "low", "high"), [(0, 1, 10), (1, 0, 9), (2, 50, 99)])
def test_a_mirror_is_symmetric_with_zeros_on_its_diagonal(draw, variant, low, high):
    rows = draw.grid(styles.mirror, 0, 99, 40, 40, variant)
    assert rows == list(map(list, zip(*rows, strict=True)))
    assert [row.pop(index) for index, row in enumerate(rows)] == [0] * 40
    assert {value for row in rows for value in row} == set(range(low, high + 1))


@pytest.mark.parametrize(("variant", "marks"), [(8, {3}), (13, {2, 3}), (5, {0, 1})])
def test_marks_occur_once(draw, variant, marks):
    counts = Counter(v for row in draw.grid(styles.marked, 0, 3, 7, 9, variant) for v in row)
    assert len(counts) == 4
    assert {value for value, count in counts.items() if count == 1} == marks


def test_every_style_copes_with_a_single_allowed_value(draw):
    of_pairs = [manner.style for pair in small.PAIRS for manner in pair]
    for style in {*of_pairs, *small.WEIGHTS[Role.NUMBER], *small.WEIGHTS[Role.WORD]}:
        for variant, value in enumerate((0, -5, 10**18)):
            assert draw.grid(style, value, value, 2, 2, variant) == [[value] * 2] * 2


@pytest.mark.parametrize(
    ("style", "text"),
    [(styles.lowest, "1 2 3\n"), (styles.highest, "3 4 5\n"), (styles.falling, "5 4 2\n")],
)
def test_a_distinct_list_keeps_as_much_of_its_style_as_it_can(style, text):
    format = Declared(lambda r: r.integers("A", 3, 1, 5, distinct=True))
    [key] = format.draw(Plan()).uses
    assert format.draw(Plan(manners={key: Manner(style)})).text == text


def test_a_new_style_needs_only_a_formula_and_divides_as_python_does(draw):
    def sawtooth(_):
        return (formulas.INDEX - 4) // 3 * 10 + (formulas.INDEX - 4) % 3

    assert draw.values(sawtooth, -99, 99, 6) == [-18, -10, -9, -8, 0, 1]


def test_orders_that_defeat_a_pivot(draw):
    assert draw.values(styles.peak, 1, 6, 6) == [1, 3, 5, 6, 4, 2]
    assert draw.values(styles.median_killer, 1, 8, 8) == [1, 5, 3, 7, 2, 4, 6, 8]


def test_words_that_defeat_a_hash_or_a_search(draw):
    assert draw.values(styles.doubling, 0, 25, 8) == [0, 1, 1, 0, 1, 0, 0, 1]
    assert draw.values(styles.one_apart, 0, 25, 4, variant=4) == [0, 0, 0, 1]


def test_keys_that_collide(draw):
    assert set(draw.values(styles.colliding, 1, 10**9, 1200, 1)) == {
        1109 * k for k in range(1, 1110)
    }
    assert draw.values(styles.aligned, 1, 1000, 3) == [256, 512, 768]
    # After the slot 1, a dict tries 5 times the last slot, plus 1.
    assert draw.values(styles.probed, 1, 200, 12) == [129, 6, 31, 156 % 128, *[1] * 8]


def test_points_on_a_line_and_on_a_parabola(draw):
    assert draw.values(styles.evenly, 0, 99, 4, variant=1) == [0, 25, 50, 75]
    assert draw.values(styles.parabola, 0, 99, 4) == [0, 1, 4, 9]


@pytest.mark.parametrize(
    ("style", "edges"),
    [
        (styles.binary, [(1, 2), (1, 3), (2, 4), (2, 5), (3, 6)]),
        (styles.broom, [(1, 2), (2, 3), (3, 4), (4, 5), (4, 6)]),
        (styles.caterpillar, [(1, 2), (1, 3), (3, 4), (3, 5), (5, 6)]),
        (styles.descent, [(6, 5), (5, 4), (4, 3), (3, 2), (2, 1)]),
    ],
)
def test_more_shapes_of_tree(draw, style, edges):
    assert draw.pairs(small.edges_of(style), 1, 6, 5) == edges
