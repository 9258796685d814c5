"""Groups of solvers, and the fewest cases that defeat them."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from banrye.regressions.entry import Defeat, Entry
from banrye.regressions.table import Table, cover
from banrye.report import groups


def table(solvers=(), **cases):
    """Each case is given with the solvers that it defeats."""
    story = {"problem": "p", "answer": "", "why": "", "source": ""}
    entries = [
        Entry(name=name, input=name, defeats=tuple(map(wrong, defeated)), **story)
        for name, defeated in cases.items()
    ]
    return Table("p", entries, solvers)


def wrong(solver):
    return Defeat(solver, "wrong-answer", "")


def test_solvers_that_the_same_cases_defeat_form_a_group():
    found = table("abcde", one="abc", two="bc", three="d")
    assert [group.solvers for group in found.groups] == [("b", "c"), ("a",), ("d",)]
    assert found.undefeated == ["e"]


def test_the_fewest_cases_are_found_where_the_greedy_choice_is_wrong():
    found = table(big="abde", left="abc", longer_left="abc", right="def")
    assert [entry.name for entry in found.fewest()] == ["left", "right"]


@given(st.lists(st.frozensets(st.integers(0, 9)), max_size=8, unique=True))
def test_a_cover_is_whole_and_no_smaller_one_exists(sets):
    chosen, everything = cover(sets), frozenset().union(*sets)
    assert frozenset().union(*chosen) == everything
    fewer = combinations(sets, len(chosen) - 1) if chosen else ()
    assert all(frozenset().union(*others) != everything for others in fewer)


def test_a_table_of_a_hundred_groups_fits_a_narrow_terminal():
    cases = {f"{'long-' * 12}{n}": [f"class/학생 {n}.py", "all.py"] for n in range(100)}
    lines = list(groups.replayed(table(**cases), 60))
    assert max(line.cell_len for line in lines) <= 60
    assert sum(line.plain.count(" WA") for line in lines if "long" in line.plain) == 200
