"""A `read` that takes its values one by one, in plain loops, as one from a statement does."""

import math
from functools import cache
from itertools import islice
from random import Random

import pytest

from banrye import Problem
from banrye.catalog.declared import task_of
from banrye.inputs.declared.format import Declared
from banrye.inputs.declared.reader import parse
from banrye.inputs.planning.outline import Outline
from banrye.programs.options import Options
from banrye.sources.own import small_teams
from tests.reducing import lines, reduced_by

MOST, BILLION, LONG = 200_000, 10**9, 10**18
DRAWS = 600


def looped(count, one):
    return [one() for _ in range(count)]


def ranges(r):
    n, q = r.integer("N", 1, MOST), r.integer("Q", 1, MOST)
    return n, looped(q, lambda: (left := r.integer("l", 1, n), r.integer("r", left, n)))


def cuts(r):
    length, q = r.integer("L", 2, BILLION), r.integer("Q", 1, MOST)
    return length, looped(q, lambda: r.integer("x", 1, length - 1))


def edges(r):
    n, m = r.integer("N", 2, MOST), r.integer("M", 1, MOST)
    for _ in range(m):
        r.require(r.integer("u", 1, n) != r.integer("v", 1, n), "no loops")
    return n, m


def points(r):
    count = r.integer("N", 1, MOST)
    return [looped(count, lambda: (r.integer("x", 0, BILLION), r.integer("y", 0, BILLION)))]


def commands(r):
    return [looped(r.integer("Q", 1, MOST), lambda: r.choice("type", "abcd"))]


def pair(r):
    return r.integer("A", 1, LONG), r.integer("B", 1, LONG)


@cache
def small_inputs(read):
    """Those that a hunt tries before it turns to large ones."""
    task = task_of(Problem("loops", read), Options())
    [[source]] = small_teams(task.domain)
    return [case.text for case in islice(source.cases(task.rules, Random(0), hurried=True), DRAWS)]


def is_far_from_the_bounds(value, high):
    return high // 1_000 < value < high - 1_000


def has_a_distant_twin(points):
    distant = [p for p in points if all(is_far_from_the_bounds(v, BILLION) for v in p)]
    return len(set(distant)) < len(distant)


@pytest.mark.parametrize("read", [ranges, cuts, points, commands])
def test_small_inputs_stay_small_and_some_have_hundreds_of_values(read):
    counts = sorted(len(text.split()) for text in small_inputs(read))
    assert counts[DRAWS // 2] < 20
    assert 200 < counts[-1] < 1_100


EDGES = {
    "a whole range": (ranges, lambda n, queries: n > 3 and (1, n) in queries),
    "a range of one": (ranges, lambda n, queries: any(1 < a == b < n for a, b in queries)),
    "a bound at its limit": (cuts, lambda length, xs: length == BILLION and length - 1 in xs),
    "a tiny bound": (cuts, lambda length, xs: length < 6 and len(xs) > 2),
    "a rule that holds on many lines": (edges, lambda n, m: n < 8 and m >= 10),
    "equal large points": (points, has_a_distant_twin),
    "mostly one kind": (
        commands,
        lambda kinds: len(kinds) > 9 and max(map(kinds.count, "abcd")) > 0.7 * len(kinds),
    ),
    "long neighbours": (pair, lambda a, b: is_far_from_the_bounds(a, LONG) and 0 < abs(a - b) < 3),
}


@pytest.mark.parametrize("name", EDGES)
def test_edge_values_come_often(name):
    read, holds = EDGES[name]
    assert sum(holds(*parse(read, text)[0]) for text in small_inputs(read)) >= DRAWS // 150


def test_a_number_that_only_bounds_others_is_no_size():
    outline = Outline(Declared(cuts))
    assert list(map(outline.name, outline.sizes)) == ["Q"]
    assert {use.name: use.high for use in outline.uses.values()}["x"] == BILLION - 1


def three(r):
    return [r.integer(name, 1, LONG) for name in "ABC"]


SEVENTEEN = 73_519_482_650_918_273
INEXACT = 2**53 + 1  # The least integer that a float cannot hold.
CREEPING = {
    "a quotient": (pair, (SEVENTEEN, 7), lambda a, b: int(a / b) != a // b, (INEXACT, 1)),
    "a ceiling": (
        pair,
        (3 * SEVENTEEN + 1, SEVENTEEN),
        lambda a, b: math.ceil(a / b) != -(-a // b),
        (INEXACT, 1),
    ),
    "a sum": (
        three,
        (SEVENTEEN, SEVENTEEN // 3, SEVENTEEN + SEVENTEEN // 3),
        lambda a, b, c: abs(a + b - c) <= 1 and min(a, b) >= INEXACT,
        (INEXACT, INEXACT, 2 * INEXACT - 1),
    ),
}


@pytest.mark.parametrize("name", CREEPING)
def test_long_numbers_shrink_without_creeping(name):
    read, start, fails, smallest = CREEPING[name]
    tried = []

    def counted(values):
        tried.append(values)
        assert len(tried) < 2_000
        return fails(*values)

    assert reduced_by(read, lines(start), counted) == lines(smallest)
