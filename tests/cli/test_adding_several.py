"""`corpus add` with more than one case."""

from pathlib import Path

import pytest

from tests.support import EXAMPLES

PROBLEM = EXAMPLES / "max_run.py"


def stored():
    return sorted(path.read_text() for path in Path("counterexamples").glob("*/*.ans"))


@pytest.mark.parametrize("given", [["list.txt"], ["split"], ["split/1.in", "split/2.in"]])
def test_each_case_is_stored_once(banrye, write, given):
    write("list.txt", "1\r\n4\r\nanswer 4\r\n\r\n2\r\n1 5\r\n")
    write("split/1.in", "1\n4\n")
    write("split/2.in", "2\n1 5\n")
    assert banrye("corpus", "add", PROBLEM, *given).status == 0
    assert "is already stored" in banrye("corpus", "add", PROBLEM, *given).err
    assert stored() == ["4\n", "6\n"]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("1\n5\nanswer: 7\n", "case 2 of list.txt has the answer 7, but the reference gives 5"),
        ("1\nfive\n", "case 2 of list.txt: "),
    ],
)
def test_one_bad_case_stops_them_all(banrye, write, second, message):
    ran = banrye("corpus", "add", PROBLEM, write("list.txt", f"1\n4\n\n{second}"))
    assert (ran.status, stored()) == (2, [])
    assert message in ran.err
