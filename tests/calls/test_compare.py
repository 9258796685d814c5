"""`compare`, as a user calls it."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import count
from pathlib import Path

import attrs
import numpy as np
import pytest
from hypothesis import assume
from hypothesis import strategies as st

from banrye import testing
from banrye.calls import pair, search
from banrye.testing import BanryeError, check

compare = partial(testing.compare, cases=100)
NUMBERS = st.integers(0, 1000)
LISTS = st.lists(st.integers())
TICKS = count(10**6)

pytestmark = pytest.mark.usefixtures("quick_profile")


def naive(values: list[int], *, below: int) -> int:
    return sum(value < below for value in values)


def fast(values, *, below):
    return sum(value <= below for value in values)


def identity(value):
    return value


def failure(*arguments, **options):
    with pytest.raises(AssertionError) as raised:
        compare(*arguments, **options)
    return str(raised.value)


def tried(strategy=NUMBERS, **options):
    seen = []
    compare(lambda n: seen.append(n) or n, identity, strategy, **options)
    return seen


@pytest.mark.parametrize(
    ("by_position", "by_keyword", "call"),
    [
        ([], {}, "fast(values=[0], below=0)"),
        ([st.lists(st.integers(5, 9))], {}, "fast(values=[5], below=5)"),
        ([], {"below": st.just(3), "values": st.lists(st.integers(0, 9))}, "values=[3]"),
    ],
)
def test_a_failure_shows_the_call_and_both_results(by_position, by_keyword, call):
    message = failure(fast, naive, *by_position, **by_keyword)
    assert call in message
    assert "Expected:\n0\n\nActual:\n1\n" in message


def test_bound_methods_with_hints_in_quotes():
    class Scale:
        def __init__(self, factor):
            self.factor = factor

        def times(self, n: "int") -> int:
            return n * self.factor

    assert "times(n=1)" in failure(Scale(2).times, Scale(3).times)


def test_an_argument_may_share_its_name_with_an_option():
    message = failure(lambda seed: 0, lambda seed: seed, seed=NUMBERS)
    assert "solution(seed=1)" in message


def test_each_function_has_its_own_copy():
    def drain(values):
        return [values.pop() for _ in range(len(values))]

    compare(drain, drain, LISTS)
    assert "drain(values=[0, 1])" in failure(drain, identity, LISTS)


def test_functions_that_work_in_place_are_compared_by_their_arguments():
    def distinct(values):
        values[:] = sorted(set(values))

    assert "Expected after the call:\n[0, 0]" in failure(distinct, list.sort, LISTS)


def test_none_is_an_answer_like_any_other():
    def find(values):
        return next((value for value in values if value > 5), None)

    compare(lambda values: (find(values), values.clear())[0], find, LISTS)
    assert "Expected:\nNone" in failure(lambda values: find(values) or 0, find, LISTS)


def test_generators_are_compared_by_their_items():
    compare(lambda n: (i for i in range(n)), lambda n: iter(range(n)), NUMBERS)
    assert "Actual:\n[0]" in failure(lambda n: iter(range(n + 1)), lambda n: [*range(n)], NUMBERS)


def test_a_tolerance_and_a_custom_comparison():
    tenth = (lambda n: np.array([n * 0.1]), lambda n: [n / 10], NUMBERS)
    assert "0.30000000000000004" in failure(*tenth)
    compare(*tenth, tolerance=1e-9)
    compare(sorted, identity, LISTS, equal=lambda expected, actual: set(expected) == set(actual))
    assert "Actual:\nNone" in failure(print, identity, LISTS, equal=lambda a, b: len(a) == len(b))


def test_a_crash_is_a_failure():
    message = failure(lambda n: 1 // (n < 37), lambda n: 1, NUMBERS)
    assert "solution(n=37)" in message
    assert "ZeroDivisionError" in message


def test_an_endless_loop_is_shrunk(monkeypatch):
    real = pair.alarm
    monkeypatch.setattr(pair, "alarm", lambda seconds: real(600))

    def hangs(n):
        if n >= 37:
            raise pair.TimeUp
        return n

    assert re.search(r"time-limit\n.*\n\nCall:\nhangs\(n=37\)", failure(hangs, identity, NUMBERS))


def test_a_call_without_an_answer_is_skipped_and_counted():
    def last(values):
        return sorted(values)[-1]

    with pytest.warns(UserWarning, match=r"of 10\d calls .* last\(\[\]\) raised IndexError"):
        compare(max, last, LISTS)


@pytest.mark.filterwarnings("error")
def test_assume_skips_without_a_word():
    compare(max, lambda values: assume(values) and sorted(values)[-1], LISTS)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((identity, lambda n: 1 / 0, NUMBERS), {}, "raised ZeroDivisionError"),
        ((identity, lambda n: None, NUMBERS), {}, "nothing to compare"),
        ((identity, lambda n: next(TICKS), NUMBERS), {}, "not agree with itself"),
        ((identity, identity, NUMBERS), {"equal": lambda a, b: None}, "must return True"),
        ((identity, lambda n: object(), NUMBERS), {}, "not agree with itself|cannot be compared"),
        ((identity, identity, NUMBERS.filter(lambda n: False)), {}, "filtered out"),
        ((identity, identity, NUMBERS.map(lambda n: 1 / 0)), {}, "a strategy failed: Zero"),
        ((identity, identity, st.builds(lambda: (n for n in [1]))), {}, "cannot be copied"),
        ((identity, identity), {}, "missing a required argument: 'value'"),
        ((identity, naive), {}, "identity cannot be called"),
        ((identity, identity, [1, 2]), {}, "argument 1 must be a Hypothesis strategy"),
        ((identity, identity, NUMBERS), {"case": 5}, "argument case must be"),
        ((identity, "ramps"), {}, "the reference must be a function"),
        ((identity, identity, NUMBERS), {"tolerance": -1}, "tolerance must be"),
        ((identity, identity, NUMBERS), {"name": "../up"}, "name must be"),
    ],
)
def test_what_cannot_be_compared_accuses_nobody(arguments, options, message):
    with pytest.raises(BanryeError, match=message):
        compare(*arguments, **options)
    assert not Path("counterexamples").exists()


def test_check_points_here():
    with pytest.raises(BanryeError, match=r"compare\(fast, naive"):
        check(fast, naive)


def test_a_find_is_tried_first_whatever_the_strategy():
    failure(lambda n: n % 37, identity, NUMBERS, name="mine")
    [path] = Path("counterexamples/mine").glob("*.in")
    assert path.read_text() == "37\n"
    assert tried(st.just(0), name="mine") == [37, 0]
    assert tried(st.just(0), name="mine", corpus=None) == tried(st.just(0)) == [0]
    assert str(path) in failure(lambda n: n % 37, identity, st.just(0), name="mine")


def test_the_corpus_commands_show_a_call(banrye):
    failure(fast, naive)
    folder = "tests.calls.test_compare.fast-vs-naive"
    assert folder in banrye("corpus", "list").out
    assert "Call:\nfast([0], below=0)\n" in banrye("corpus", "show", folder).out
    assert banrye("corpus", "report", folder, "--out", "page.html")[::2] == (0, "")
    assert "fast([0], below=0)" in Path("page.html").read_text("utf-8")
    assert "holds calls" in banrye("corpus", "export", folder, "--out", "out").err


@pytest.mark.parametrize("text", ["fast(open('made', 'w'))", "fast(1, 2, 3)"])
def test_a_stored_call_that_no_longer_works_is_named_and_left(text):
    failure(fast, naive, name="mine")
    [path] = Path("counterexamples/mine").glob("*.in")
    path.write_text(text)
    with pytest.warns(UserWarning, match=f"{path.name}.* skipped"):
        compare(naive, naive, name="mine")
    assert path.read_text() == text
    assert not Path("made").exists()


@dataclass
class Placement:
    """It shares its name with a class that can be stored."""

    corners: list


@pytest.mark.parametrize(
    ("solution", "strategy", "call"),
    [
        (lambda p: 1, st.just(Placement([(1, 1)])), "Placement(corners=[(1, 1)])"),
        (lambda p: 1, st.just(Path("x")), "Path('x')"),
        (lambda p: p[0] is p[1], st.just([[]] * 2), "[[], []]"),
    ],
)
def test_a_call_that_cannot_be_stored_still_fails(solution, strategy, call):
    message = failure(solution, lambda p: 0, strategy)
    assert call in message
    assert "Note: the call cannot be stored" in message
    assert not Path("counterexamples").exists()


class Side(Enum):
    LEFT = 1


@attrs.frozen
class Point:
    _x: float
    side: Side


@dataclass(repr=False)
class Path2D:
    points: "list[Point]"


def test_records_that_the_hints_name_are_stored():
    def measure(path: Path2D | None):
        return 0

    paths = st.just(Path2D([Point(float("inf"), Side.LEFT)]))
    assert "Saved as" in failure(lambda path: 1, measure, paths, name="mine")
    message = failure(lambda path: int(bool(path)), measure, st.none(), name="mine")
    assert "The stored call" in message
    assert "path=Path2D(points=[Point(x=float('inf'), side=Side.LEFT)])" in message
    with pytest.warns(UserWarning, match="Path2D is not a plain value"):
        compare(identity, identity, st.just(1), name="mine")


@pytest.mark.parametrize(
    ("values", "text"),
    [
        (([1, None], {"가": 0.5}, True), '[1,null]\n{"가":0.5}\ntrue\n'),
        (("f(1)",), '"f(1)"\n'),
        (((1, 2),), "solution((1, 2))\n"),
        (({1: 2},), "solution({1: 2})\n"),
        ((float("nan"),), "solution(float('nan'))\n"),
        (("\xa0",), "solution('\\xa0')\n"),
        (("\ud800",), "solution('\\ud800')\n"),
        ((), "solution()\n"),
    ],
)
def test_a_call_is_stored_as_json_if_it_comes_back_from_that(values, text):
    arguments = (lambda *_: 1, lambda *_: 0, *map(st.just, values))
    failure(*arguments, name="mine")
    [path] = Path("counterexamples/mine").glob("*.in")
    assert path.read_text("utf-8") == text
    assert "The stored call" in failure(*arguments, name="mine")


def test_a_call_in_json_is_shown_with_its_names(banrye):
    failure(lambda n: n % 37, identity, NUMBERS, name="mine")
    assert "differ on solution(n=37)\n" in banrye("corpus", "show", "mine").out
    banrye("corpus", "report", "mine", "--out", "page.html")
    assert "solution(n=37)" in Path("page.html").read_text("utf-8")


@pytest.mark.parametrize("seed", range(2))
def test_dependent_strategies_end_on_the_least_call_that_they_can_give(seed):
    def lend(n, lost, spare):
        assert n >= 2
        assert all(part and set(part) <= set(range(1, n + 1)) for part in (lost, spare))
        return any(k - 1 in lost and k + 1 in spare for k in set(lost) & set(spare))

    n = st.shared(st.integers(2, 30), key="n")
    ids = n.flatmap(lambda n: st.lists(st.integers(1, n), min_size=1, unique=True))
    seen = []
    message = failure(lambda *a: seen.append(a) or False, lend, n, ids, ids, seed=seed)
    assert "solution(3, [1, 2], [2, 3])" in message
    for call in seen:
        lend(*call)


def test_a_failure_that_does_not_come_again_is_reported():
    ticks = count()
    assert "keep state" in failure(lambda n: n + (next(ticks) == 20), identity, NUMBERS)


def test_runs_repeat_and_seeds_and_shards_differ():
    first = tried(st.integers())
    assert len(first) == 100
    assert first == tried(st.integers())
    assert first != tried(st.integers(), seed=1) != tried(st.integers(), shard=1) != first


def test_the_hunt_profile_goes_on_past_the_cases(monkeypatch):
    monkeypatch.setenv("BANRYE_PROFILE", "hunt")
    monkeypatch.setattr(search, "LONG_BATCH", 10)
    ticks = count()
    messages = [failure(lambda n: n + (next(ticks) % 200 == 199), identity, NUMBERS) for _ in "ab"]
    assert len({re.search(r"seed \d+", message)[0] for message in messages}) == 2
    assert sorted(tried(st.integers(0, 2))) == [0, 1, 2]
