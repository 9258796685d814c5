"""What a checker is given, and what its word means."""

import pytest

from banrye.catalog import checkers, tools
from banrye.errors import ProblemError
from banrye.problem.case import Case
from banrye.problem.compare import Rule
from banrye.programs.options import Options
from banrye.programs.scratch import workspace
from tests.support import ADD, SUM_PROBLEM, as_companion, has_note

# The output itself says how the checker is to end, as testlib would.
ECHO = """
import sys
status, _, words = open(sys.argv[2]).read().partition(" ")
print(words, file=sys.stderr)
sys.exit(int(status))
"""
OK, WRONG, ZERO = "0 ok", "1 wrong answer", "0 partially correct (0) no"
THREE, FULL = "3 partially correct (3) some", "100 partially correct (100) all"
WARM = "(sys.modules['banrye_host'].sys.orig_argv.count('serve') > 0)"


def test_fewer_points_than_the_reference_gets_are_wrong(write):
    checker = checkers.Testlib(tools.tool(write("c.py", ECHO), Options()))
    right = [(OK, OK), (FULL, FULL), (THREE, FULL), (FULL, OK), ("7 points 0.5 a", "7 points 0.5")]
    wrong = [(OK, ZERO), (FULL, ZERO), (FULL, THREE), (OK, THREE), ("7 points 10", "7 points 9.5")]
    with workspace():
        refused = [p for p in right + wrong if checker.mismatch(Case(""), *p, fresh=False)]
        assert refused == wrong
        for expected in ZERO, WRONG:
            with pytest.raises(ProblemError, match="none to the expected output"):
                checker.mismatch(Case(""), expected, FULL, fresh=False)


def test_its_files_keep_their_bytes(write, hunt):
    write("s/1.in", "1 \n\n")
    write("s/1.ans", "0 \n\n")
    source = "import sys\ntexts = [open(path).read() for path in sys.argv[1:]]\n"
    write("c.py", source + r"sys.exit(texts != ['1 \n\n', '0\t\n\n', '0 \n\n'])")
    write("a.py", r"print('0\t\n')")
    assert hunt("a.py", "--samples", "s", "--checker", "c.py", cases=1)["verdict"] == "pass"


def test_testcase_ac_s_checkers_may_rely_on_trimming_or_on_its_absence(write):
    with workspace():
        for name, wanted in ("a.py", "5"), ("b.py", "5 \n\n"):
            source = f"import sys\nsys.exit(open(sys.argv[2]).read() != {wanted!r})"
            checker = checkers.Trimming(tools.tool(write(name, source), Options()))
            assert not checker.mismatch(Case(""), "5\n", "5 \n\n", fresh=False)
            assert checker.mismatch(Case(""), "5\n", "6\n", fresh=False)


def test_cph_s_checker_gets_the_input_and_the_output(write, hunt):
    source = "import sys\nn, words = (open(path).read() for path in sys.argv[1:])\n"
    write("check.py", source + "sys.exit(9 * (sum(map(int, words.split())) != int(n)))")
    write(".cph/.a.py_0a.prob", as_companion([("5\n", "2 3\n")], customCheckerPath="check.py"))
    assert hunt(write("a.py", "print(1, int(input()) - 1)"))["verdict"] == "pass"
    assert hunt("a.py", "--compare", "tokens", "--no-save")["verdict"] == "wrong-answer"
    assert hunt(write("a.py", "print(1, 5)"))["verdict"] == "wrong-answer"
    write(".cph/.a.py_0a.prob", as_companion([("5\n", "2 3\n")], customCheckerPath="gone.py"))
    missing = hunt("a.py")
    assert (missing["status"], has_note(missing, "gone.py")) == (2, True)


def test_a_checker_that_refuses_only_when_warm_accuses_nobody(write, hunt):
    write("c.py", f"import sys\nsys.exit({WARM})")
    result = hunt(
        write("a.py", ADD), "-p", write("sum.py", SUM_PROBLEM), "--checker", "c.py", cases=4
    )
    assert result["verdict"] == "pass"


def test_a_validator_that_accepts_only_when_warm_lets_nothing_be_reported(write, hunt):
    write("v.py", f"import sys\nsys.exit(not {WARM})")
    write("sum.py", SUM_PROBLEM)
    result = hunt(write("a.py", "print(-1)"), "-p", "sum.py", "--validator", "v.py", cases=3)
    assert result["input"] is None
    assert has_note(result, "they are not valid")


@pytest.mark.parametrize(
    ("expected", "actual", "same"),
    [
        (str(10**400), "5", False),
        (str(10**400), "1.0000001e400", True),
        ("1e400", "1.00001e400", False),
        ("-1e400", "1e400", False),
        ("5", "1e400", False),
        ("1e99999999999999999999", "5", False),
    ],
    ids=range(6),
)
def test_a_tolerance_holds_beyond_the_range_of_floats(expected, actual, same):
    assert (not Rule(tolerance=1e-6).mismatch(Case(""), expected, actual)) == same
