"""Arguments get large, and stay what the hints and the strategies allow."""

from collections import deque
from collections.abc import Sequence
from typing import Annotated, get_origin

import pytest
from hypothesis import strategies as st

from banrye.testing import compare

pytestmark = pytest.mark.usefixtures("quick_profile")


def taking(hint, function):
    def hinted(values: hint):
        return function(values)

    return hinted


def test_a_bug_beyond_a_cutoff_is_found_and_shrunk():
    with pytest.raises(AssertionError) as raised:
        compare(lambda values: min(len(values), 64), taking(list[int], len), cases=100)
    assert f"solution(values={[0] * 65})" in str(raised.value)


def test_a_long_call_is_shown_in_part():
    with pytest.raises(AssertionError, match=r"more characters\)\n\(lengths: values 701\)"):
        compare(lambda values: min(len(values), 700), taking(list[bool], len), cases=200)


@pytest.mark.parametrize(
    "hint", [str, bytes, set[int], dict[str, int], tuple[float, ...], deque[tuple[int, str]]]
)
def test_long_values_have_the_hinted_type(hint):
    is_right = taking(hint, lambda values: type(values) is (get_origin(hint) or hint))
    assert compare(is_right, lambda values: True, cases=200).largest["values"] > 100


def test_the_items_of_a_long_value_keep_their_rules_and_are_separate():
    def is_right(rows):
        rows = rows or []
        return len(set(map(id, rows))) == len(rows) and all(n == 7 for row in rows for n in row)

    hint = Sequence[list[Annotated[int, st.just(7)]]] | None
    assert compare(taking(hint, is_right), lambda rows: True, cases=200).largest["values"] > 100


def test_each_strategy_is_steered_towards_size_within_its_bounds():
    digits = st.lists(st.integers(0, 9), max_size=70)
    summary = compare(lambda a, b: 0, lambda a, b: 0, digits, b=digits)
    assert (summary.cases, summary.largest) == (1000, {"a": 70, "b": 70})


@pytest.mark.filterwarnings("error")
def test_a_reference_that_is_too_deep_for_long_calls_leaves_no_gap():
    def shallow(values):
        if len(values) > 200:
            raise RecursionError
        return len(values)

    summary = compare(taking(list[int], len), shallow, cases=200)
    assert summary.cases == 200
    assert summary.largest["values"] <= 200
