"""The sources that plant values, go through the smallest inputs, and learn from runs."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from banrye import Problem
from banrye.catalog import lookup
from banrye.inputs.notable import notable
from banrye.inputs.planning import Dice
from banrye.problem.case import Case
from banrye.problem.oracle import Pass
from banrye.reading.literals import Literals, spelled_out_in
from banrye.search.patience import LONGEST_WAIT, PatienceOnTheWayUp
from banrye.search.trend import Trend
from banrye.sources.learning import Bred, Probing
from banrye.sources.smallest import Smallest
from tests.support import SUM_PROBLEM


def domain_of(read):
    return lookup.find(Problem("p", read)).domain


def attempts(source, domain, count):
    return islice(source.cases(domain.rules, Random(1)), count)


def a_list(r):
    n = r.integer("N", 1, 100_000)
    r.end_line()
    return r.integers("A", n, 1, 10**9)


def test_notable_numbers_have_every_kind():
    dice = Dice.seeded(Random(1))
    drawn = {notable(dice, 1, 10**6) for _ in range(3_000)}
    assert {999_983, 997**2, 997 * 991, 10**6 - 1, 3**12, 998_991, 832_040} <= drawn
    assert drawn & {720_720, 831_600, 942_480, 982_800, 997_920}  # Each has 240 divisors.
    assert all(-5 <= notable(dice, -5, 3) <= 3 for _ in range(200))


def test_literals_are_read_as_their_values():
    source = '#include "x.h"\nINF = 10**9; m = 1 << 20; e = 2e5; h = 0x3f; s = "abab"; a[2]; 7LL'
    assert spelled_out_in([source]) == (("abab",), (10**9, 2**20, 200_000, 63, 7))


@pytest.mark.parametrize(
    ("read", "start", "wanted"),
    [
        (lambda r: r.string("S", 1, 50), "z\n", "tiwitiwiti"),
        (lambda r: r.integer("N", 1, 10**9), "5\n", "123458\n"),
    ],
)
def test_a_literal_is_planted_with_its_overlaps_and_neighbours(read, start, wanted):
    source = Bred(domain := domain_of(read), Literals(("tiwiti",), (123_457,)))
    source.observe(Case(start), Pass(output="0"))
    assert any(wanted in case.text for case in attempts(source, domain, 300) if case)


def test_an_input_with_a_rare_answer_is_edited_as_often_as_all_the_others():
    domain = domain_of(lambda r: (r.choice("kind", ["rare", "usual"]), r.integer("N", 1, 99)))
    source = Bred(domain, Literals())
    for number in range(1, 50):
        source.observe(Case(f"usual {number}\n"), Pass(output="No"))
    source.observe(Case("rare 1\n"), Pass(output="Yes"))
    kinds = Counter(case.text.split()[0] for case in attempts(source, domain, 400) if case)
    assert kinds["rare"] > 0.7 * kinds["usual"]


def largest_probe(seconds, answer=lambda values: 1, *, is_timed=True):
    source, sizes = Probing(domain := domain_of(a_list), 100, is_timed=is_timed), [0]
    for case in filter(None, attempts(source, domain, 90)):
        _, *values = map(int, case.text.split())
        source.observe(case, Pass(seconds=seconds(values), output=str(answer(values))))
        sizes.append(len(values))
    return max(sizes)


def test_only_a_shape_whose_time_grows_steeply_is_grown_to_the_limit():
    def quadratic(values):
        return len(values) ** (2 if set(values) == {10**9} else 1) * 1e-5

    assert largest_probe(quadratic) == 100_000
    assert largest_probe(quadratic, is_timed=False) == 100
    assert largest_probe(lambda values: len(values) * (1e-4 if values[0] == 1 else 1e-5)) == 400


def test_a_shape_with_a_far_larger_answer_is_grown_to_the_limit():
    assert largest_probe(lambda _: 0.01, lambda x: len(x) ** 2 if set(x) == {10**9} else 1) > 10**4


def test_the_smallest_inputs_are_all_listed_once():
    def read(r):
        n = r.integer("N", 1, 2)
        r.end_line()
        r.integers("A", n, -1, 1, distinct=True)

    source = Smallest(domain := domain_of(read))
    texts = [case.text for case in attempts(source, domain, 999) if case]
    pairs = [f"2\n{a} {b}\n" for a in (-1, 0, 1) for b in (-1, 0, 1) if a != b]
    assert texts == ["1\n-1\n", "1\n0\n", "1\n1\n", *pairs]
    assert source.claim(lambda _: True) == "It passes every input that there is: all 9."
    assert source.claim(lambda text: text != pairs[-1]) is None


def test_a_pass_says_which_inputs_it_has_all_tried(hunt, write):
    right = write("sol.py", "print(sum(map(int, input().split())))\n")
    result = hunt(right, "-p", write("p.py", SUM_PROBLEM), "--cases", 200, "--jobs", 1)
    *_, bound, _, count = result["covered"].replace(":", "").removesuffix(".").split()
    assert int(count) == (int(bound) + 1) ** 2 > 9


@pytest.mark.parametrize(
    ("seconds", "is_feared"),
    [((0.004, 0.005, 0.04), True), ((0.004, 0.005, 0.01), False), ((0.25, 0.31, 0.48), False)],
)
def test_only_steep_growth_is_feared(seconds, is_feared):
    trend = Trend()
    for length, taken in zip((250, 1_500, 9_000), seconds, strict=True):
        trend.add(length, taken)
    assert (trend.feared(200_000) > 2) == is_feared


@pytest.mark.parametrize(("last", "wait"), [(0.03, LONGEST_WAIT), (0.5, 0)])
def test_a_reference_is_waited_for_at_the_limits_unless_it_grows_steeply(last, wait):
    patience = PatienceOnTheWayUp(1)
    for length, taken in zip((250, 1_500, 9_000), (0.02, 0.025, last), strict=True):
        patience.record("x" * length, taken, answered=True)
    assert patience.seconds("x" * 200_000) == wait
