"""Facts test values as their source does, and a Spec says where each of its lines comes from."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banrye.errors import InputError
from banrye.inputs.declared.reader import parse
from banrye.inputs.expressions import Each, Variable, apply, code, evaluate, plus
from banrye.inputs.facts import FACTS, Subject
from banrye.inputs.facts.fact import Condition, Example
from banrye.inputs.facts.lists import Distinct, Parity, Sorted, Within
from banrye.inputs.spec import Spec
from banrye.inputs.spec.parts import END_LINE
from banrye.inputs.spec.values import integer, integers

SCOPE = {"n": 3, "s": "ab"}
NUMBERS = st.lists(st.integers(-1, 3), max_size=3)
WORD = st.text('ab"', min_size=1, max_size=3)
ROWS = st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=3)
ITEMS = {
    Subject.NUMBERS: NUMBERS,
    Subject.INDEXES: NUMBERS,
    Subject.WORDS: st.lists(WORD, max_size=3),
    Subject.LETTERS: WORD,
}
CONDITIONS = [(s, kind) for s in Subject for kind in FACTS[s] if issubclass(kind, Condition)]
N = Variable("n")
EXPRESSIONS = st.recursive(
    st.sampled_from([0, -7, 200_000, -(10**9), 10**9 - 1, N, apply("len", Variable("s"))]),
    lambda inner: (
        st.builds(plus, inner, st.integers(-1, 1))
        | st.builds(apply, st.sampled_from(["+", "-", "*", "min", "<", "==", "or"]), inner, inner)
        | st.builds(apply, st.sampled_from(["//", "%", "**"]), inner, st.just(2))
        | st.builds(apply, st.just("if"), inner, inner, inner)
        | inner.map(lambda item: apply("sum", Each(apply("*", item, Variable("i")), "i", 1, N)))
    ),
    max_leaves=4,
)


@given(EXPRESSIONS)
def test_an_expression_prints_as_source_of_the_same_value(expression):
    assert eval(code(expression), dict(SCOPE)) == evaluate(expression, SCOPE)


@pytest.mark.parametrize(("subject", "kind"), CONDITIONS)
@settings(max_examples=40, deadline=None)
@given(data=st.data())
def test_each_condition_prints_as_source_that_agrees_with_it(subject, kind, data):
    example, items = (data.draw(ITEMS.get(subject, ROWS)) for _ in range(2))
    for fact in kind.candidates([Example(example, SCOPE)]):
        assert fact.sentence("A").startswith("A must ")
        assert eval(fact.source("items"), {**SCOPE, "items": items}) == fact.holds(items, SCOPE)


def test_only_what_is_not_stated_is_marked_as_a_guess():
    size = integer("N", Within(1, 200_000, stated="1 ≤ N\n≤ 200000"))
    facts = Sorted(stated="A rises"), Distinct(stated="A rises"), Parity(1)
    items = integers("A", Variable("n"), Within(0, 10**9, stated="0 ≤ A ≤ 1e9"), facts)
    spec = Spec([size, END_LINE, items, END_LINE])
    assert spec.source().splitlines() == [
        "def read(r):",
        """    n = r.integer("N", 1, 200_000)  # stated: '1 ≤ N\\n≤ 200000'""",
        "    r.end_line()",
        '    a = r.integers("A", n, 0, 10**9, sorted=True, distinct=True)'
        "  # stated: '0 ≤ A ≤ 1e9'; 'A rises'",
        '    r.require(all(item % 2 == 1 for item in a), "A must be 1 modulo 2")  # guess',
        "    r.end_line()",
        "    return n, a",
    ]
    assert spec.sentences() == ("A must be 1 modulo 2",)
    assert parse(spec.read, "3\n1 3 5\n")[0] == (3, [1, 3, 5])
    with pytest.raises(InputError, match="A must be 1 modulo 2"):
        parse(spec.read, "2\n1 2\n")
