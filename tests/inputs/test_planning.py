"""A format alone gives valid inputs, from tiny ones to its limits."""

from collections import Counter
from functools import partial
from itertools import islice, pairwise
from random import Random

import pytest
from attrs import evolve

from banrye.catalog import tools
from banrye.catalog.validators import ValidatorProgram
from banrye.inputs.declared.format import Declared
from banrye.inputs.fields import Input
from banrye.inputs.planning import Dice, large, small, varied
from banrye.inputs.planning.models import base_model
from banrye.inputs.planning.outline import Outline
from banrye.problem.case import PLAIN
from banrye.programs.options import Options
from banrye.programs.scratch import workspace
from tests.support import needs

# Each format is written twice, and both must behave alike.
VALIDATORS = {
    "queries": """
        int n = inf.readInt(1, 3000, "N"); inf.readSpace();
        int q = inf.readInt(1, 2000, "Q"); inf.readEoln();
        inf.readInts(n, -1000000, 1000000, "A"); inf.readEoln();
        while (q--) {
            int l = inf.readInt(1, n, "l"); inf.readSpace();
            ensure(l <= inf.readInt(1, n, "r")); inf.readEoln();
        }""",
    "tree": """
        int n = inf.readInt(2, 2000, "N"); inf.readEoln();
        vector<int> part(n + 1);
        iota(part.begin(), part.end(), 0);
        auto top = [&](int v) { while (part[v] != v) v = part[v] = part[part[v]]; return v; };
        for (int i = 1; i < n; i++) {
            int u = top(inf.readInt(1, n, "u")); inf.readSpace();
            int v = top(inf.readInt(1, n, "v")); inf.readEoln();
            ensure(u != v);
            part[u] = v;
        }""",
    "grid": """
        int n = inf.readInt(1, 60, "N"); inf.readSpace();
        int m = inf.readInt(1, 80, "M"); inf.readEoln();
        while (n--) ensure((int)inf.readLine("[.x]+", "row").size() == m);""",
    "events": """
        int q = inf.readInt(1, 900, "Q"); inf.readEoln();
        while (q--) {
            if (inf.readToken("add|ask", "kind") == "add") {
                inf.readSpace(); inf.readInt(1, 9999, "x");
            }
            inf.readEoln();
        }""",
    "graph": """
        int n = inf.readInt(2, 60, "N"); inf.readSpace();
        int m = inf.readInt(1, n * (n - 1) / 2, "M"); inf.readEoln();
        set<pair<int, int>> seen;
        while (m--) {
            int u = inf.readInt(1, n, "u"); inf.readSpace();
            int v = inf.readInt(1, n, "v"); inf.readEoln();
            ensure(u != v && seen.insert(minmax(u, v)).second);
        }""",
    "total": """
        int n = inf.readInt(1, 5000, "N"); inf.readEoln();
        vector<int> a = inf.readInts(n, 1, 5000, "A"); inf.readEoln();
        int left = inf.readInt(0, 5000, "L"); inf.readSpace();
        ensure(left + inf.readInt(0, 5000, "R") == accumulate(a.begin(), a.end(), 0));
        inf.readEoln();""",
    "cases": """
        int t = inf.readInt(1, 500, "T"); inf.readEoln();
        while (t--) {
            int n = inf.readInt(1, 1000, "N"); inf.readEoln();
            vector<int> a = inf.readInts(n, 1, n, "P"); inf.readEoln();
            ensure((int)set<int>(a.begin(), a.end()).size() == n);
        }""",
}
LIMITS = {
    "queries": {"N": 3000, "Q": 2000},
    "tree": {"N": 2000},
    "grid": {"N": 60, "M": 80},
    "graph": {"N": 60, "M": 1770},
    "cases": {"T": 500, "N": 1000},
}


def queries(r):
    n, q = r.integer("N", 1, 3000), r.integer("Q", 1, 2000)
    r.end_line()
    r.integers("A", n, -(10**6), 10**6)
    r.end_line()
    r.intervals("query", q, 1, n)


def tree(r):
    n = r.integer("N", 2, 2000)
    r.end_line()
    r.tree("edge", n)


def grid(r):
    n, m = r.integer("N", 1, 60), r.integer("M", 1, 80)
    r.letter_grid("row", n, m, ".x")


def events(r):
    for _ in range(r.integer("Q", 1, 900)):
        r.end_line()
        if r.choice("kind", ["add", "ask"]) == "add":
            r.integer("x", 1, 9999)


def graph(r):
    n = r.integer("N", 2, 60)
    r.graph("edge", n, r.integer("M", 1, n * (n - 1) // 2))


def cases(r):
    t = r.integer("T", 1, 500)
    r.end_line()
    for _ in range(t):
        n = r.integer("N", 1, 1000)
        r.end_line()
        r.permutation("P", n)
        r.end_line()


READS = {read.__name__: read for read in (queries, tree, grid, events, graph, cases)}


def validator(folder, name):
    (folder / "v.cpp").write_text(
        '#include <numeric>\n#include "testlib.h"\nusing namespace std;\n'
        "int main(int argc, char **argv) {\n"
        f"registerValidation(argc, argv); {VALIDATORS[name]}\ninf.readEof(); "
        f"return {42 if name == 'queries' else 0}; }}"  # An ICPC validator accepts with 42.
    )
    return ValidatorProgram(tools.tool(folder / "v.cpp", Options())).format(PLAIN)


@pytest.fixture(
    scope="module", params=["read", pytest.param("testlib", marks=[needs("g++"), pytest.mark.slow])]
)
def format_of(request, tmp_path_factory):
    if request.param == "read":
        yield lambda name: Declared(READS[name])
    else:
        with workspace():
            yield partial(validator, tmp_path_factory.mktemp("testlib"))


def dice():
    return Dice.seeded(Random(0))


def large_texts(format):
    drafts = islice(
        large.Enlarger(outline := Outline(format), dice(), base_model(outline, dice())).drafts(), 40
    )
    return [draft.text for draft in drafts if draft]


def numbers(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


@pytest.mark.parametrize("name", LIMITS)
def test_small_inputs_are_valid_and_many(format_of, name):
    format = format_of(name)
    drafts = islice(small.small_drafts(Outline(format), dice()), 80)
    texts = {draft.text for draft in drafts} - {None}
    assert len(texts) >= 30
    assert all(format.parse(text).text == text for text in texts)


@pytest.mark.parametrize("name", LIMITS)
def test_each_size_is_found_and_reaches_its_limit(format_of, name):
    format = format_of(name)
    outline, reached = Outline(format), Counter()
    for text in large_texts(format):
        uses = format.measure(text)
        reached |= {outline.name(key): uses[key].largest for key in outline.measures}
    assert reached == LIMITS[name]


def test_lists_and_queries_come_in_the_shapes_that_hurt(format_of):
    inputs = map(numbers, large_texts(format_of("queries")))
    full = [rows for rows in inputs if rows[0] == [3000, 2000]]
    lists = [rows[1] for rows in full]
    assert [10**6] * 3000 in lists
    assert [-(10**6)] * 3000 in lists
    assert any(all(a < b for a, b in pairwise(values)) for values in lists)
    assert any(all(a > b for a, b in pairwise(values)) for values in lists)
    assert [[1, 3000]] * 2000 in [rows[2:] for rows in full]


def test_queries_come_all_of_one_kind_and_mixed_with_the_highest_values(format_of):
    full = [
        set(text.split()[1:]) for text in large_texts(format_of("events")) if text[:4] == "900\n"
    ]
    assert {"add", "ask", "9999"} in full
    assert any("ask" not in words and len(words) > 500 for words in full)


def test_one_side_is_at_its_most_and_the_other_at_its_least(format_of):
    heads = {text.split("\n")[0] for text in large_texts(format_of("grid"))}
    assert {"60 80", "60 1", "1 80"} <= heads


def test_trees_come_as_paths_and_as_stars(format_of):
    trees = [rows[1:] for rows in map(numbers, large_texts(format_of("tree"))) if rows[0] == [2000]]
    degrees = {max(Counter(end for edge in edges for end in edge).values()) for edges in trees}
    assert {2, 1999} <= degrees


def test_a_grid_holds_a_snake(format_of):
    def is_snake(rows):
        corridor, walls = rows[0][0], rows[1:-1:2]
        gaps = [wall.index(corridor) for wall in walls if wall.count(corridor) == 1]
        return set("".join(rows[::2])) == {corridor} and gaps[:4] in ([79, 0] * 2, [0, 79] * 2)

    assert any(is_snake(text.split()[2:]) for text in large_texts(format_of("grid")))


def test_many_short_lists_come_in_each_shape_too():
    def read(r):
        for _ in range(r.integer("Q", 1, 500)):
            r.end_line()
            r.integers("A", r.integer("K", 1, 1000), 1, 99)

    texts = large_texts(Declared(read))
    assert all("500\n" + f"3 {v} {v} {v}\n" * 500 in texts for v in (1, 99))


def test_a_length_that_a_rule_ties_to_a_number_reaches_that_numbers_limit():
    def read(r):
        n = r.integer("N", 2, 5000)
        r.end_line()
        r.require(len(r.string("S", 1, 1_000_000, "ab")) == n, "S has N letters")

    assert "5000\n" + "a" * 5000 + "\n" in large_texts(Declared(read))


def test_the_most_test_cases_never_come_with_the_largest_sizes(format_of):
    for [count], *rows in map(numbers, large_texts(format_of("cases"))):
        assert count == 1 or max(size for [size] in rows[::2]) <= 15


@needs("g++")
@pytest.mark.slow
def test_a_draft_that_a_limit_cuts_short_is_not_taken_for_an_input(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "TOOL_LIMITS", evolve(tools.TOOL_LIMITS, output=0.02))
    with workspace():
        inputs = list(map(numbers, large_texts(validator(tmp_path, "queries"))))
    assert max(n for (n, _), *_ in inputs) > 300
    assert all((len(values), len(rest)) == (n, q) for (n, q), values, *rest in inputs)


@needs("g++")
@pytest.mark.slow
def test_an_exact_sum_is_kept_at_full_size(tmp_path):
    with workspace():
        assert any(text.startswith("5000\n") for text in large_texts(validator(tmp_path, "total")))


def test_edits_vary_a_valid_input_and_grow_it_to_its_bound(format_of):
    format, rolls = format_of("queries"), dice()
    rows = format.parse("3 2\n7 -4 5\n1 2\n2 3\n").rows

    def results(edit):
        replayed = (format.replay(edit(rolls, rows)) for _ in range(300))
        return [numbers(one.text) for one in replayed if isinstance(one, Input)]

    lists = [edited[1] for edited in results(varied.varied)]
    assert [-4, 5, 7] in lists
    assert any([value] * 3 in lists for value in (7, -4, 5))
    assert [10**6] * 3 in lists
    assert [7, -4, 5] * 1000 in [edited[1] for edited in results(varied.grown)]
