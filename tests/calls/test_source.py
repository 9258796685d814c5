from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from banrye.calls.call import Call
from banrye.calls.source import CONSTRUCTORS, read_call, write, write_call
from banrye.calls.values import same
from banrye.errors import InputError
from banrye.strategies import boards, word_puzzles
from banrye.text import tidy

DTYPES = st.sampled_from(["bool", "int8", "int64", "uint64", "float32", "complex128", "U3"])
KEYS = st.none() | st.booleans() | st.integers() | st.text() | st.binary() | st.fractions()
LEAVES = st.one_of(
    KEYS,
    st.floats(),
    st.complex_numbers(),
    st.decimals(),
    st.datetimes(),
    st.timedeltas(),
    st.slices(5),
    st.frozensets(KEYS),
    arrays.arrays(DTYPES, arrays.array_shapes(min_dims=0, min_side=0, max_side=2)),
    arrays.arrays(DTYPES, 1).map(lambda array: array[0]),
    boards(max_side=9),
    word_puzzles(max_cases=2, max_side=5),
)
VALUES = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(KEYS, inner),
    max_leaves=6,
)


@given(VALUES)
def test_a_value_comes_back_from_its_text(value):
    text = write_call("f", Call((value,), {"key": value}))
    call = read_call(text)
    assert tidy(text) == text + "\n"
    assert type(call.arguments[0]) is type(value)
    assert same(call.keywords["key"], value)
    assert write_call("f", call) == text


@pytest.mark.parametrize(
    "text",
    ["-0.0", "float('-inf')", "(1,)", "set()", "{2, 10}", "Counter({'a': 1})", hex(-(10**5_000))],
    ids=lambda text: text[:20],
)
def test_the_text_is_python(text):
    assert write(eval(text, dict(CONSTRUCTORS))) == text
    assert write(read_call(f"f({text})").arguments[0]) == text


def test_a_value_that_holds_itself_is_shown():
    values = [1]
    values.append(values)
    assert write(values) == "[1, <cycle>]"


@pytest.mark.parametrize(
    "text",
    [
        "f(open('made', 'w'))",
        "f(__import__('os').mkdir('made'))",
        "f(np.array([1]).tofile('made'))",
        "f(set(open('made', 'w')))",
        "f([x for x in 'a'])",
        "f(**{'a': 1})",
        "f({**{}})",
        "f(np.array([300], dtype='int8'))",
        "f({[1]})",
        "f(1",
        "[1]",
        "",
    ],
)
@pytest.mark.usefixtures("write")
def test_reading_runs_nothing(text):
    with pytest.raises(InputError):
        read_call(text)
    assert not Path("made").exists()
