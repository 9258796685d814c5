"""`compare` on two classes."""

from collections import OrderedDict
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from banrye import testing
from banrye.testing import BanryeError

compare = partial(testing.compare, cases=40)
DIGITS = st.integers(0, 9)
TICKS = count(10**6)

pytestmark = [pytest.mark.usefixtures("quick_profile"), pytest.mark.filterwarnings("error")]


class NaiveCache:
    def __init__(self, capacity):
        self.capacity, self.pairs = capacity, []

    def get(self, key: int):
        if (value := dict(self.pairs).get(key)) is not None:
            self.put(key, value)
        return value

    def put(self, key: int, value: int):
        self.pairs = [*(p for p in self.pairs if p[0] != key), (key, value)][-self.capacity :]


class Cache:
    def __init__(self, capacity):
        self.capacity, self.items = capacity, OrderedDict()

    def get(self, key):
        if key in self.items:
            self.items.move_to_end(key)
        return self.items.get(key)

    def put(self, key, value):
        self.items[key] = value
        self.items.move_to_end(key)
        if len(self.items) > self.capacity:
            self.items.popitem(last=False)


class Forgetful(Cache):
    def get(self, key):
        return self.items.get(key)


class Stack:
    def __init__(self):
        self.items = []

    def push(self, item: int):
        self.items.append(item)
        return self

    def pop(self):
        assume(self.items)
        return self.items.pop()

    def contents(self):
        return self.items

    @property
    def size(self):
        return len(self.items)


def changed(**members):
    return type("Mine", (Stack,), members)


def failure(*arguments, **options):
    with pytest.raises(AssertionError) as raised:
        compare(*arguments, **options)
    return str(raised.value)


def test_only_results_count():
    summary = compare(Cache, NaiveCache, st.integers(1, 3))
    assert summary.cases == 40
    assert summary.largest["sequence"] > 100
    compare(changed(contents=lambda self: list(self.items)), Stack)


def test_a_sequence_is_shrunk_stored_and_replayed(banrye):
    message = failure(Forgetful, NaiveCache, st.integers(1, 3), name="mine", cases=1000)
    calls = message.partition("Calls:\n")[2].partition("\n\n")[0].split("\n")
    assert calls[0] == "it = Forgetful(capacity=2)"
    [path] = Path("counterexamples/mine").glob("*.in")
    assert path.read_text().startswith('["Forgetful","put","put","get","put","get"]\n[[2],[')
    assert "; ".join(calls) in " ".join(banrye("corpus", "show", "mine").out.split())
    assert "The stored sequence" in failure(Forgetful, NaiveCache, st.just(99), name="mine")
    assert compare(Cache, NaiveCache, st.just(1), name="mine").cases == 41


def test_strategies_for_methods_and_a_sequence_stored_as_source():
    def contents(self):
        return self.items[:1]

    methods = {"push": {"item": st.just((1,))}, "pop": None}
    message = failure(changed(contents=contents), Stack, methods=methods, name="mine")
    [path] = Path("counterexamples/mine").glob("*.in")
    calls = "it = Mine()\nit.push(item=(1,))\nit.push(item=(1,))\nit.contents()\n"
    assert calls in message
    assert path.read_text() == calls
    assert "The stored sequence" in failure(changed(contents=contents), Stack, name="mine")


def test_a_property_is_read_and_a_crash_shows_only_the_users_lines():
    message = failure(changed(size=property(lambda self: 1 // 0)), Stack)
    assert "it = Mine()\nit.size\n" in message
    assert "ZeroDivisionError" in message
    assert "in_turn" not in message


def test_a_call_that_the_reference_refuses_leaves_no_trace():
    def pop(self):
        if not self.items:
            self.items.append("spoilt")
            raise IndexError("empty")
        return self.items.pop()

    with pytest.warns(UserWarning, match=r"were left out: Mine.pop\(\) raised IndexError"):
        compare(Stack, changed(pop=pop))


def test_a_method_that_is_never_compared_is_named():
    with pytest.warns(UserWarning, match="only one class has them: Mine.peek"):
        compare(changed(peek=lambda self: 0), Stack)
    compare(changed(peek=lambda self: 0), Stack, methods={"peek": None})
    with pytest.warns(UserWarning, match="no call of these methods was compared: pop"):
        compare(Stack, changed(pop=lambda self: assume(False)))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('["Stack","gone"]\n[[],[]]', "has no method gone"),
        ('["Stack","__init_subclass__"]\n[[],[]]', "has no method"),
        ('["Stack","push"]\n[[],[]]', "missing a required argument"),
        ('["Stack","push"]\n[[],1]', "a list of arguments for each"),
        ("it = Stack()\nopen('made', 'w')", "line 2 is not a call of a method"),
    ],
)
def test_a_stored_sequence_that_no_longer_works_is_named(text, reason):
    failure(changed(size=property(lambda self: -1)), Stack, name="mine")
    next(Path("counterexamples/mine").glob("*.in")).write_text(text)
    with pytest.warns(UserWarning, match=reason):
        compare(Stack, Stack, name="mine", cases=10)
    assert not Path("made").exists()


def test_a_call_that_was_stored_when_classes_were_taken_for_functions_passes():
    failure(lambda n: 0, lambda n: 1, DIGITS, name="mine")
    next(Path("counterexamples/mine").glob("*.in")).write_text("Cache(1)\n")
    assert compare(Cache, NaiveCache, st.just(1), name="mine").cases == 41


@pytest.mark.parametrize(
    ("arguments", "methods", "message"),
    [
        ((Cache, Cache, DIGITS), None, r"Cache.get cannot be called.*methods=\{'get'"),
        ((Cache, NaiveCache), None, "missing a required argument: 'capacity'"),
        ((Cache, Stack), None, "share no public method"),
        ((Stack, Stack), {"psuh": DIGITS}, "'psuh', which is no method of"),
        ((Stack, Stack), {"push": 1}, "argument 1 of push must be a Hypothesis strategy"),
        ((Stack, Stack), ["push"], "methods must be a dict"),
        ((Stack, Stack), dict.fromkeys(["pop", "size", "contents"]), "nothing to compare"),
        (
            (Stack, changed(size=property(lambda self: next(TICKS)))),
            None,
            "does not agree with itself",
        ),
        ((Stack, len), {}, "only for two classes"),
    ],
)
def test_what_cannot_be_compared_accuses_nobody(arguments, methods, message):
    with pytest.raises(BanryeError, match=message):
        compare(*arguments, methods=methods)
    assert not Path("counterexamples").exists()


def test_built_in_types_are_functions():
    compare(set, frozenset, st.lists(DIGITS))
