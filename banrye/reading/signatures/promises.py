"""Finds what the story of a function promises about its arguments, such as "a sorted array"."""

import re
from collections.abc import Iterator, Sequence

from ..pages.page import Passage
from ..statements.formulas.terms import is_a
from ..statements.languages import either
from ..statements.rules.constraints import Constraint
from .paths import as_text

PROMISE, CONSEQUENCE = either("PROMISE"), either("CONSEQUENCE")
GIVEN = re.compile(
    r"\bgiven\b|^there (?:is|are|exists)\b.*\.|\b(?:you|we) have\b|\binput\b|주어|담긴"
    r"|\b(?:is|are) (?:an?|some) permutation\b",
    re.I,
)
ASKS = re.compile(
    r"(?:^|,? )(?:return|find|determine|write|check|count|calculate|sort|your task)\b.*", re.I
)
A_TREE = re.compile(r"forms? an? (?:\w+ )?tree|(?:unique|exactly one|only one) (?:path|way|route)")
# Each kind of promise, and the operator of a constraint that says the same.
KINDS = {
    r"\bsorted\b|(?:in|de)creasing|[a-z]scending|정렬된|오름차순으로 (?:담|주어)": "rising",
    r"distinct|unique|no (?:two|duplicates?)|permutation|중복(?:되지| 없)|서로 다른": "distinct",
    r"(?<!binary )(?<!search )\btree\b(?! node)|\bconnected\b|acyclic|\bDAG\b|트리": "graph",
    r"(?<!is )\bvalid\b|exactly|(?:non|not)[- ]overlap|disjoint|rotated|mountain|balanced"
    r"|(?:complete|perfect|full) binary|always|appears?|anagram|palindrom|traversal|leading zero"
    r"|\bformat|represent(?:s|ing) an? (?:\w+ )?(?:number|integer|expression|time|date)": "",
}


def promises_in(
    story: Sequence[Passage], listed: Sequence[Constraint], *, has_nodes: bool
) -> Iterator[Constraint]:
    """Those that no constraint repeats. A tree of nodes is a tree by its type."""
    tests = [test for constraint in listed for test in constraint.tests]
    for passage in (passage for passage in story if not passage.is_block):
        for sentence in re.split(r"(?<=[.!?]) (?=[A-Z가-힣])", as_text(passage.text)):
            told = ASKS.sub("", sentence)
            given = told if GIVEN.search(told) else ""
            kinds = {kind for words, kind in KINDS.items() if re.search(words, given, re.I)}
            kinds |= {"graph"} if A_TREE.search(sentence) else set()
            kinds -= {"graph"} if has_nodes else set()
            is_open = any(not any(is_a(test, kind) for test in tests) for kind in kinds)
            if is_open or (PROMISE.search(sentence) and not CONSEQUENCE.search(sentence)):
                yield Constraint(sentence, [], is_whole=False)
