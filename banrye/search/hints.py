"""Remarks on a failure that are cheap to make and often the whole story."""

from collections.abc import Iterator

from ..problem.solver import Verdict
from .events import Failure


def hints(failure: Failure) -> Iterator[str]:
    expected, actual = failure.expected.split(), failure.actual.split()
    if failure.verdict != Verdict.WRONG_ANSWER:
        if actual and actual == expected:
            yield "It printed the right answer before that."
        return
    lines = len(failure.expected.strip().splitlines())
    last = " ".join(failure.actual.strip().splitlines()[-lines:]).split()
    if not actual:
        yield "It printed nothing."
    elif last == expected:
        yield "The last line is right; the rest looks like debug output."
    elif expected and len(actual) > len(expected) and actual[-len(expected) :] == expected:
        yield "The output ends with the right answer; what comes before may be a prompt."
    elif failure.expected.lower().split() == failure.actual.lower().split():
        yield "The output differs only in upper and lower case."
    elif "".join(expected) == "".join(actual):
        yield "The output differs only in where it has spaces."
