"""A `read` that is guessed from samples keeps their rules, and allows other sizes and values."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banrye.errors import InputError
from banrye.inputs.declared.format import Declared
from banrye.inputs.declared.reader import parse
from banrye.inputs.guessing import guess


def text(lines):
    return lines.replace("/", "\n") + "\n"


def accepts(read, lines):
    try:
        parse(read, text(lines))
    except InputError:
        return False
    return True


# The samples, a new input that keeps their rules, and one that breaks the named rule.
RULES = {
    "a length": (["3/7 7 2", "5/9 1 1 8 4"], "2/6 6", "3/6 6"),
    "a permutation": (["3/2 3 1", "5/5 1 4 2 3"], "4/4 3 2 1", "4/1 1 2 3"),
    "distinct": (["3/70 20 31", "4/5 91 44 12"], "2/50 7", "2/50 50"),
    "sorted": (["3/20 20 31", "4/5 12 44 91"], "3/7 7 50", "2/50 7"),
    "an index at most N": (["5/5 1 1 3 2", "3/3 3 1"], "4/4 4 2 2", "4/5 4 2 2"),
    "l at most r": (["9 3/1 4/2 2/3 9", "6 2/2 6/5 5"], "7 1/7 7", "7 1/5 3"),
    "a tree": (["4/1 2/3 2/4 2", "3/3 1/1 2"], "4/1 2/2 3/3 4", "4/1 2/2 3/3 1"),
    "connected": (
        ["4 4/1 2/3 2/4 2/3 1", "5 6/3 1/1 2/4 5/5 1/2 3/4 2"],
        "3 2/1 2/3 2",
        "5 4/1 2/3 2/3 1/4 5",
    ),
    "parents": (["5/1 1 3 2", "3/1 2"], "4/1 1 1", "4/1 3 1"),
    "the alphabet": (["5/oxxox", "2/xo"], "3/xxx", "3/xax"),
    "one start in a grid": (["2 4/S..#/.#..", "3 2/.#/#./.S"], "1 2/.S", "1 2/SS"),
    "query types": (
        ["4/1 50 7/2 9/1 20 3/2 4", "3/2 8/2 1/1 90 2"],
        "1/1 30 3",
        "1/2 3 3",
    ),
    "test cases": (["3/2/5 5/4/9 8 1 1/1/7"], "1/3/4 4 4", "2/3/4 4 4"),
    "a last line of 0": (["2/5 5/4/9 8 1 1/1/7/0"], "3/4 4 4/0", "3/4 4 4"),
    "signs": (["-3/9 8", "-20/400 350"], "0/77 5", "0/-7 5"),
    "real numbers": (["2/0.50 0.25", "3/0.10 0.99 0.10"], "1/0.75", "1/7.50"),
}


@pytest.mark.parametrize(("samples", "keeping", "breaking"), RULES.values(), ids=RULES)
def test_a_rule_that_every_sample_obeys_is_kept(samples, keeping, breaking):
    read = guess(list(map(text, samples))).read
    assert all(accepts(read, sample) for sample in samples)
    assert accepts(read, keeping)
    assert not accepts(read, breaking)


def test_every_bound_is_marked_with_what_the_samples_have():
    guessed = guess([text("3/7 7 2"), text("5/900 1 1 8 4")])
    assert guessed.source == (
        "def read(r):\n"
        '    n = r.integer("N", 1, 20)  # guess: the samples have 3 to 5\n'
        "    r.end_line()\n"
        '    a = r.integers("A", n, 1, 1000)  # guess: the samples have 1 to 900\n'
        "    r.end_line()\n"
        "    return n, a\n"
    )
    assert guessed.assumptions == ("N in 1..20", "A has N values in 1..1000")


def test_a_guess_never_crosses_the_range_of_an_integer_type():
    read = guess([text("2000000001"), text("5")]).read
    assert not accepts(read, str(2**31))


TOKENS = st.sampled_from(["0", "1", "2", "3", "-1", "10", "0.5", "ab", '"', "'", "\\", "#.", "{n}"])
LINES = st.lists(st.lists(TOKENS, max_size=4).map(" ".join), min_size=1, max_size=4)


@settings(max_examples=300, deadline=None)
@given(st.lists(LINES.map("\n".join).filter(str.strip), min_size=1, max_size=3))
def test_any_samples_give_no_guess_or_one_that_reads_them(samples):
    if guessed := guess(samples):
        for sample in samples:
            assert Declared(guessed.read).parse(sample).text.split() == sample.split()
