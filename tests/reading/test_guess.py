"""A guess tells what keeps to the samples from what goes beyond them, and names each step."""

import pytest

from banrye.reading.samples import guess_from
from tests.reading.test_samples import text

LISTS = ["3/20 70 20", "6/50 30 90 30 40 60"]
DISTINCT = ["3/70 20 31", "4/5 91 44 12"]
QUERIES = ["9 3/1 4/2 2/3 9", "6 2/2 6/5 5"]


def told(samples, lines):
    """None for an input that no step reaches."""
    guess = guess_from(list(map(text, samples)))
    steps = guess.taken(text(lines), frozenset(guess.steps))
    return None if steps is None else " ".join(guess.told(text(lines), steps))


STEPS = {
    "none": (LISTS, "4/20 90 55 55", ""),
    "a size of 1": (LISTS, "1/20", "It has N = 1; the samples have 3 to 6."),
    "a size of 2": (LISTS, "2/20 20", "It has N = 2; the samples have 3 to 6."),
    "a larger size": (LISTS, "7/" + "20 " * 7, "It has N = 7; the samples have 3 to 6."),
    "a far size": (LISTS, "70/" + "20 " * 70, "It has N = 70; the samples have 3 to 6."),
    "a low value": (LISTS, "3/20 4 9", "It has the value 4 in A; the samples have 20 to 90."),
    "two steps": (
        LISTS,
        "1/99",
        "It has N = 1; the samples have 3 to 6. It has A = 99; the samples have 20 to 90.",
    ),
    "a column": (
        ["2/50 7/20 30", "3/60 90/70 8/50 7"],
        "2/50 7/20 3",
        "It has the value 3 in A b; the samples have 7 to 90.",
    ),
    "a length": (["abba", "bab"], "a", "It has S of length 1; the samples have 3 to 4."),
    "a letter": (["banana", "cocoa"], "bazaa", "It has the letter z in S; the samples do not."),
    "a repeat": (DISTINCT, "3/20 20 31", "It repeats a value in A, and the samples do not."),
    "an order": (
        ["3/20 20 31", "4/5 12 44 91"],
        "3/31 20 20",
        "It has A out of order, and the samples have it sorted.",
    ),
    "an equality": (["5 3", "9 4", "4 2"], "4 4", "It has K equal to N, and the samples do not."),
    "a far ceiling": (["50 3", "900 60"], "50 55", "It has K above N, and the samples do not."),
    "a graph in parts": (
        ["4 4/1 2/3 2/4 2/3 1", "5 6/3 1/1 2/4 5/5 1/2 3/4 2"],
        "5 4/1 2/3 2/3 1/4 5",
        "It has a graph that is not connected, and the samples do not.",
    ),
}


@pytest.mark.parametrize(("samples", "lines", "sentence"), STEPS.values(), ids=STEPS)
def test_just_the_steps_that_an_input_takes_are_named(samples, lines, sentence):
    assert [told(samples, sample) for sample in samples] == [""] * len(samples)
    assert told(samples, lines) == sentence


# The samples, an input that a step may reach, and one that breaks a rule which is seldom chance.
RULES = {
    "an index": (QUERIES, "6 2/2 6/5 6", "6 2/2 7/5 5"),
    "a range": (QUERIES, "6 2/2 6/5 6", "6 2/6 2/5 5"),
    "K at most N": (["5 3", "9 9", "4 2"], "5 5", "5 6"),
    "a set of indexes": (["5/4 1 5 2"], "4/4 1 2", "4/4 1 1"),
    "crowded values": (["5/54 51 55 52 53", "3/61 63 62"], "2/54 51", "2/54 54"),
    "a rising list": (["3/20 25 31", "4/5 12 44 91"], "2/7 8", "2/7 7"),
    "a falling list": (["4/90 80 30 20", "5/70 60 50 40 9"], "2/8 7", "2/7 8"),
    "distinct points": (["2/50 7/20 30", "3/60 90/70 8/50 7"], "2/9 8/9 7", "2/9 8/9 8"),
    "twice N letters": (["2/abba", "3/babbba"], "1/ab", "2/aba"),
    "N + M letters": (["2 3/abbab", "5 2/babbbaa"], "2 2/abab", "2 2/aba"),
    "vertices, not edges": (
        ["5 5/1 2/2 3/3 4/4 2/4 5", "3 2/1 2/2 1"],
        "3 1/3 1",
        "2 3/1 2/1 3/2 3",
    ),
    "lines with a count": (
        ["3 3/2 1 2/2 2 3/2 1 3", "4 2/3 1 2 4/3 2 3 4"],
        "4 1/2 1 4",
        "3 1/3 1 2",
    ),
    "types among numbers": (["7 3/2 3 7/1 2 2/2 3 7"], "7 1/1 4 7", "7 1/3 4 7"),
    "types after a tree": (
        ["6 3/1 2/1 3/3 4/3 5/2 6/2 4 6/1 3 3/2 4 6"],
        "3 2/1 2/1 3/1 2 2/1 2 2",
        "3 1/1 2/1 3/3 2 2",
    ),
}


@pytest.mark.parametrize(("samples", "keeping", "breaking"), RULES.values(), ids=RULES)
def test_no_step_breaks_a_rule_that_is_seldom_there_by_chance(samples, keeping, breaking):
    assert told(samples, keeping) is not None
    assert told(samples, breaking) is None


def test_a_width_that_is_n_minus_one_in_a_single_sample_stays_as_it_is():
    rows = "/9 2 9 1 9/1 9 1 9 2"
    guess = guess_from([text("6" + rows * 6)])
    assert guess.accepts(text("2" + rows * 2), frozenset(guess.steps))


def test_lines_that_each_have_an_answer_are_test_cases():
    points = [text("1 9/20 30/41 45/600 700")]
    assert guess_from(points, [text("8/10/4/100")]).accepts(text("20 30"), frozenset())
    assert not guess_from(points, [text("12")]).accepts(text("20 30"), frozenset())


@pytest.mark.parametrize(
    ("sample", "is_a_row"), [("7 9/20 30", True), ("2/20 30", False), ("7 9", False)]
)
def test_a_row_of_unrelated_numbers_says_so(sample, is_a_row):
    warnings = guess_from([text(sample)]).warnings
    assert ["a row of 4 unrelated numbers" in warning for warning in warnings] == [True] * is_a_row


def test_a_count_of_packed_items_is_not_taken_for_a_plain_number():
    assert guess_from([text("2 (1,5) (2,3)/3 (4,1) (2,2)/(6,3)")]) is None
