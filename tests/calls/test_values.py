from collections import Counter, OrderedDict, defaultdict
from dataclasses import dataclass
from decimal import Decimal
from math import inf, nan

import numpy as np
import pytest

from banrye.calls.values import same


@dataclass
class Record:
    value: object


class Node:
    def __init__(self, value, after=None):
        self.value, self.after = value, after


def chain(length, last):
    node = Node(last)
    for _ in range(length):
        node = Node(0, node)
    return node


def ring(value):
    node = Node(value)
    node.after = node
    return node


SAME = [
    ({1, 9, 17}, frozenset([17, 9, 1])),
    ({"a": 1, "b": 2}, defaultdict(int, b=2, a=1)),
    (Counter(a=1, b=0), Counter(a=1)),
    ([{"a": (nan,)}], [{"a": (float("nan"),)}]),
    ({nan}, {float("nan")}),
    (Decimal("nan"), Decimal("nan")),
    (1, 1.0),
    (np.array([[1, nan]]), np.array([[1, nan]], "float32")),
    (np.array([[1, 2]]), [(1, 2)]),
    (np.int8(3), np.array(3)),
    (Record(np.arange(3)), Record(np.arange(3))),
    (chain(5_000, 1), chain(5_000, 1)),
    (ring(1), ring(1)),
]
DIFFERENT = [
    ([[1], [1]], [[1, 1]]),
    ([1], (1,)),
    ("1", 1),
    ("a b", "a  b"),
    ([], None),
    ([1, 2], [1, 2, 2]),
    ({1: 1}, {1: 1, 2: 1}),
    (OrderedDict(a=1, b=2), OrderedDict(b=2, a=1)),
    (nan, 0.0),
    (0.1 + 0.2, 0.3),
    (2**53 + 1, float(2**53)),
    ([np.array([1])], [np.array([[1]])]),
    (np.array([1, 1]), 1),
    (np.int64(1), [1]),
    (np.zeros((0, 2)), np.zeros((0, 3))),
    (np.array([None]), None),
    (Record(np.arange(3)), Record(np.ones(3))),
    (chain(5_000, 1), chain(5_000, 2)),
    (ring(1), ring(2)),
]


@pytest.mark.parametrize(
    ("pair", "verdict"), [*((pair, True) for pair in SAME), *((pair, False) for pair in DIFFERENT)]
)
def test_results_are_compared_as_values(pair, verdict):
    assert same(*pair) == same(*reversed(pair)) == verdict


@pytest.mark.parametrize(
    ("one", "other", "verdict"),
    [
        ([{"a": 0.1 + 0.2}], [{"a": 0.3}], True),
        ({(0.1 + 0.2, 1)}, {(0.3, 1)}, True),
        (np.array([1e12]), np.array([1e12 + 1]), True),
        (0, 1e-7, True),
        (0, 1e-5, False),
        (10**12, 10**12 + 1, False),
        (inf, 1e308, False),
        (10**400, 1.0, False),
    ],
)
def test_a_tolerance_is_for_floats_at_any_depth(one, other, verdict):
    assert same(one, other, 1e-6) == verdict


def test_an_object_with_nothing_to_compare_is_refused():
    with pytest.raises(TypeError, match="neither == nor attributes"):
        same(object(), object())
