"""Without a validator, an input must keep the habits of those that were seen."""

from random import Random

import pytest

from banrye.reading.habits import habits_of
from tests.reading.test_samples import text
from tests.reducing import lines

RNG = Random(0)

# The examples, a new input like them, one that differs in the named way, and its breaches.
HABITS = {
    "sorted": (["3/10 10 31", "2/12 40"], "2/12 31", "2/31 12", 1),
    "falling": (["3/31 10 10", "2/40 12"], "2/31 12", "2/12 31", 1),
    "distinct": (["3/31 10 20", "2/12 40"], "2/31 12", "2/12 12", 1),
    "odd": (["3/31 11 11", "2/13 41"], "2/31 13", "2/31 12", 1),
    "even": (["3/30 10 10", "2/12 40"], "2/30 12", "2/31 12", 1),
    "whole": (["3/31 10 10", "2/12 40"], "2/30 12", "2/30.5 12", 1),
    "a range": (["3/31 10 10", "2/12 40"], "2/40 10", "2/41 10", 0),
    "no 0": (["3/31 -10 -10", "2/12 40"], "2/-1 10", "2/0 10", 0),
    "at most N": (["5/5 1 1 3 2", "2/1 2"], "3/3 1 1", "3/4 1 1", 0),
    "below N": (["5/4 0 0 2 1", "2/0 1"], "3/2 1 1", "3/3 1 1", 0),
    "the alphabet": (["abba", "bab"], "aaa", "aca", 0),
    "the lengths": (["abba", "bab"], "aaaa", "aaaaa", 0),
    "N letters": (["5/abbab", "2/bb"], "3/aaa", "3/aaaa", 1),
    "N digits": (["5/12211", "2/22"], "3/111", "3/1111", 0),
    "the words on a line": (["ab ab ab", "bb aa aa bb b"], "b b b b", "b b", 0),
    "one mark": (["..S#.#", "##S.."], "S....", "S...S", 1),
    "l at most r": (["10 41", "31 31", "20 20"], "20 21", "21 20", 1),
    "unequal": (["10 41", "31 20"], "20 21", "21 21", 1),
    "no pair twice": (
        ["3/10 41/31 20/10 20", "2/20 11/20 20"],
        "2/20 11/21 11",
        "2/20 11/11 20",
        1,
    ),
    "a frame": (["(3,14)", "(25,6)"], "(5,25)", "5(,25)", 0),
    "packed numbers": (["(3,14)", "(25,6)"], "(4,25)", "(4,42)", 0),
    "symmetric": (["3/011/100/100", "2/00/00"], "2/01/10", "2/01/00", 1),
    "zeros on the diagonal": (["3/011/100/100", "2/00/00"], "2/01/10", "2/01/11", 1),
    "the types of queries": (
        ["5/1 50 7/2 9/1 21 8/2 4/2 4", "2/2 8/1 90 2"],
        "2/2 5/2 5",
        "2/2 5/3 5",
        2,
    ),
}


@pytest.mark.parametrize(("examples", "alike", "unlike", "breaches"), HABITS.values(), ids=HABITS)
def test_each_habit_is_kept(examples, alike, unlike, breaches):
    habits = habits_of(list(map(text, examples)))
    assert (habits.accepts(text(alike)), len(habits.breaches(text(alike)))) == (True, 0)
    assert (habits.accepts(text(unlike)), len(habits.breaches(text(unlike)))) == (False, breaches)


def test_a_digit_that_occurs_once_is_no_mark():
    assert habits_of([text("3/70 11 12"), text("2/17 40")]).accepts(text("2/11 40"))


def test_one_example_allows_smaller_sizes():
    assert habits_of([text("5/70 11 11 90 40")]).accepts(text("1/40"))


def test_the_shape_the_ranges_and_the_rules_are_kept():
    def sample():
        sizes = [RNG.randint(3, 9) for _ in range(RNG.randint(1, 4))]
        rows = [[[n, RNG.randint(1, n)], sorted(RNG.sample(range(10, 30), n))] for n in sizes]
        return lines(len(sizes), *(row for case in rows for row in case))

    accepts = habits_of([sample() for _ in range(100)]).accepts
    assert accepts("1\n3 3\n10 11 29\n")
    for unlike in (
        "2\n3 1\n10 11 12\n",
        "1\n4 1\n10 11 12\n",
        "1\n2 1\n10 11\n",
        "1\n3 4\n10 11 12\n",
        "1\n3 1\n9 11 12\n",
        "1\n3 1\n10 12 11\n",
        "1\n3 1\n10 10 11\n",
    ):
        assert not accepts(unlike), unlike


def test_a_tree_stays_a_tree():
    trees = (
        lines(n, *((RNG.randint(1, v - 1), v) for v in range(2, n + 1))) for n in [*range(2, 9)] * 9
    )
    accepts = habits_of(list(trees)).accepts
    assert accepts("4\n1 2\n1 3\n3 4\n")
    assert not accepts("4\n1 2\n1 3\n2 3\n")
