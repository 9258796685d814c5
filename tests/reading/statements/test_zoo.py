"""Each of the general zoo's statements, against the `read` that was written for it."""

import pytest

from tests.reading.statements.support import allows, drawn
from tests.zoo.general import PROBLEMS
from tests.zoo.general.hunting import statement, tidied

# Each has a rule or a format that the reader does not know.
DOUBTED = {"coins", "ledger", "pile", "primes"}


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_statement_that_is_understood_allows_what_the_read_does(read, name):
    problem = PROBLEMS[name]
    reading = read(statement(problem))
    assert bool(reading.assumptions) == (name in DOUBTED)
    if name not in DOUBTED:
        assert [x for x in drawn(reading.spec.read) if not tidied(problem, x)] == []
        valid = [*drawn(problem.read), *problem.WRONG.values()]
        assert [x for x in valid if not allows(reading, x)] == []
