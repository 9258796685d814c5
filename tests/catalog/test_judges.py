"""Whose rules apply, and what each judge's rules do to a verdict."""

from pathlib import Path

import pytest

from banrye import Problem
from banrye.catalog.judging import told_by
from banrye.cli import arguments
from banrye.problem.case import Case
from banrye.problem.compare import RULES, Rule
from banrye.problem.judges import JUDGES, at_url
from banrye.testing import check
from tests.support import ADD, ROOT, SUM_PROBLEM, allowed, as_companion, has_note, needs

CODEFORCES = "https://codeforces.com/contest/1/problem/A"
ATCODER = "https://atcoder.jp/contests/abc001/tasks/abc001_1"
USACO = "http://www.usaco.org/index.php?page=viewproblem2&cpid=1"
SUM = [("2 3\n", "5\n")]


def test_the_command_line_and_the_docs_list_every_judge_and_rule():
    assert (tuple(JUDGES), RULES) == (arguments.JUDGES, arguments.RULES)
    page = (ROOT / "docs/judges.md").read_text("utf-8")
    assert [name for name in (*JUDGES, *RULES) if f"| `{name}` |" not in page] == []


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://www.acmicpc.net/problem/1000", "baekjoon"),
        ("boj.kr/1000", "baekjoon"),
        ("https://m1.codeforces.com/contest/1/problem/A", "codeforces"),
        ("https://abc001.contest.atcoder.jp/tasks/abc001_1", "atcoder"),
        ("https://open.kattis.com/problems/hello", "kattis"),
        ("https://cses.fi/problemset/task/1068", "cses"),
        (USACO, "usaco"),
        ("https://swexpertacademy.com/main/code/problem/problemDetail.do?x=1", "swea"),
        ("https://notcodeforces.com/atcoder.jp", None),
    ],
)
def test_a_url_names_its_judge(url, name):
    assert at_url(url) is JUDGES.get(name)


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/a/atcoder/abc001/a/main.py", "atcoder"),
        ("/a/b/ABC300/a.py", "atcoder"),
        ("/a/CodeForces/round/1899/C/src/Main.java", "codeforces"),
        ("/a/cf/contest/1/a/a.cpp", "codeforces"),
        ("/a/백준/Gold/1753. 최단경로/a.py", "baekjoon"),
        ("/a/codeforces/boj1000.py", "baekjoon"),
        ("/a/SWExpertAcademy/1979.py", "swea"),
        ("/a/sweater/cfg/bojack.py", None),
        ("/a/codeforces-and-atcoder/a.py", None),
    ],
)
def test_a_path_names_its_judge(path, name):
    assert told_by([], [Path(path)]) is JUDGES.get(name)


def test_a_url_outranks_a_path_even_if_its_judge_is_unknown():
    path = [Path("/a/boj/a.py")]
    assert told_by([CODEFORCES], path) is JUDGES["codeforces"]
    assert told_by(["https://example.org/1"], path) is None
    assert told_by(["/home/a/boj/a.py"], path) is JUDGES["baekjoon"]


@pytest.mark.parametrize(
    ("words", "limits"),
    [
        ("a.py", (8, 544)),
        ("atcoder/a.py", (2, 1024)),
        ("atcoder/a.py --allowance baekjoon", (8, 2080)),
        ("atcoder/a.py --judge usaco", (4, 256)),
        (f"a.py -p {CODEFORCES}", (2, 256)),
        ("atcoder/a.py -p sum.py", (2, 256)),
        ("atcoder/a.py -p stated.py", (8, 544)),
        ("a.py -p stated.py --judge cses", (2, 256)),
        ("atcoder/a.py -p ramps", (8, 1056)),
        ("a.py -p ramps --judge kattis", (2, 512)),
    ],
)
def test_flags_outrank_the_problem_which_outranks_the_path(write, words, limits):
    for folder in ".", "atcoder":
        write(f"{folder}/a.py", ADD)
        write(f"{folder}/1.in", "2 3\n")
        write(f"{folder}/1.out", "5\n")
    write("sum.py", SUM_PROBLEM)
    write("stated.py", SUM_PROBLEM.replace("a + b)", "a + b, allowance='baekjoon')"))
    assert allowed(*words.split()) == limits


def test_a_problem_s_defaults_read_as_they_did():
    assert (Problem("a").compare, Problem("a").allowance) == ("tokens", "baekjoon")


MACROS = r"""
#include <stdio.h>
int main() {
#ifdef ONLINE_JUDGE
  printf("online ");
#endif
#ifdef BOJ
  printf("boj ");
#endif
#ifdef ATCODER
  printf("atcoder ");
#endif
}
"""


@needs("gcc")
@pytest.mark.parametrize(
    ("url", "name", "printed"),
    [
        ("", None, "online boj "),
        (ATCODER, "atcoder", "online atcoder "),
        (CODEFORCES, "codeforces", "online "),
        ("https://open.kattis.com/problems/a", "kattis", ""),
    ],
)
def test_each_judge_has_its_own_macros(write, hunt, url, name, printed):
    write("a.json", as_companion(SUM, url))
    result = hunt(write("a.c", MACROS))
    assert (result["judge"], result["actual"]) == (name, printed)


@needs("gcc")
def test_the_reference_is_built_as_the_judge_would_build_it(write, hunt):
    write("a.json", as_companion([("1\n", "online atcoder\n")], ATCODER))
    write("a.py", "print('online atcoder')")
    assert hunt("a.py", "--reference", write("ref.c", MACROS), cases=3)["verdict"] == "pass"


@needs("gcc")
def test_a_small_stack_is_the_solution_s_alone(write, hunt):
    deep = """#include <stdio.h>
    int f(int n) { volatile char c[99] = {0}; return n ? f(n - 1) + c[1] : 5; }
    int main() { printf("%d", f(100000)); }"""
    write("a.json", as_companion(SUM))
    files = write("a.c", deep), "--reference", write("ref.c", deep), "--no-save"
    assert hunt(*files, "--judge", "swea", cases=1)["verdict"] == "runtime-error"
    assert hunt(*files, "--judge", "cses", cases=1)["verdict"] == "pass"


@needs("javac")
@pytest.mark.slow
def test_java_gets_codeforces_s_property_and_stack(write, hunt):
    source = """public class Main {
      static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
      public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println(Boolean.getBoolean("ONLINE_JUDGE") ? depth(n) : -1);
    } }"""
    write("Main.json", as_companion([("7\n", "7\n"), ("6000000\n", "6000000\n")], CODEFORCES))
    result = hunt(write("Main.java", source), "--no-save")
    assert (result["verdict"], result["input"]) == ("runtime-error", "6000000\n")
    assert hunt("Main.java", "--judge", "atcoder")["verdict"] == "pass"


def test_atcoder_s_environment_and_libraries(write, hunt):
    write("a.json", as_companion([("1\n", "1 5001\n")], ATCODER))
    write("a.py", "import numpy, os\nprint(os.environ['ATCODER'], len(str(10**5000)))")
    result = hunt("a.py")
    assert (result["verdict"], has_note(result, "imports")) == ("pass", False)


@needs("g++")
def test_the_atcoder_library_is_named_where_it_is_missing(write, hunt):
    write("a.json", as_companion(SUM, ATCODER))
    write("a.cpp", '#include <atcoder/all>\nint main() { puts("5"); }')
    missing = hunt("a.cpp")
    assert (missing["status"], missing["verdict"]) == (2, None)
    assert has_note(missing, "AtCoder Library")
    assert has_note(missing, "--include")
    write("acl/atcoder/all", '#include "dsu.hpp"')
    write("acl/atcoder/dsu.hpp", "#include <cstdio>")
    assert not has_note(hunt("a.cpp", "--include", "acl"), "includes")
    elsewhere = hunt("a.cpp", "--include", "acl", "--judge", "codeforces")
    assert has_note(elsewhere, "It includes atcoder/all, which")


@pytest.mark.parametrize(
    ("judge", "expected", "actual", "same"),
    [
        ("codeforces", "YES\nab\n", "yEs ab", True),
        ("codeforces", "YES\nab\n", "YES AB", False),
        ("codeforces", "YESTERDAY\n", "yesTERDAY", False),
        ("atcoder", "Yes\n", "YES\n", False),
        ("kattis", "ab\n", "AB", True),
        ("baekjoon", "1 2\n", "1  2\n", False),
        ("usaco", "1 2\n", "1 2 \n", True),
    ],
)
def test_each_judge_compares_in_its_own_way(judge, expected, actual, same):
    assert (not Rule(JUDGES[judge].compare).mismatch(Case(""), expected, actual)) == same


def test_usaco_s_spacing_gets_a_note_and_the_result_names_the_rules(write, banrye):
    write("a.json", as_companion(SUM, USACO))
    spaced = banrye("hunt", write("a.py", "print(5, end=' \\n')"))
    assert spaced.status == 0
    assert "USACO's rules" in spaced.out
    assert "reject such spacing" in spaced.out
    assert "such spacing" not in banrye("hunt", write("a.py", ADD)).out


def test_compare_outranks_the_judge(write, hunt):
    write("a.json", as_companion([("1\n", "YES\n")], CODEFORCES))
    assert hunt(write("a.py", "print('Yes')"))["verdict"] == "pass"
    assert hunt("a.py", "--compare", "tokens")["verdict"] == "wrong-answer"


def test_check_follows_the_path_too(quick_profile, write):
    write("yes.py", SUM_PROBLEM.replace("a + b)", "'YES')"))
    check(write("codeforces/a.py", "print('yes')"), "yes.py", cases=3)
    with pytest.raises(AssertionError, match="the default rules"):
        check(write("a.py", "print('yes')"), "yes.py", cases=3)


FROM_FILE = "n = sum(map(int, open('add.in').read().split()))\n"


@pytest.mark.parametrize(
    ("source", "verdict", "note"),
    [
        (FROM_FILE + "print('debug'); print(n, file=open('add.out', 'w'))", "pass", None),
        (FROM_FILE + "print(n, file=open('sum.out', 'w'))", "wrong-answer", "not write add.out"),
        (FROM_FILE + "print(n)", "wrong-answer", "not write add.out"),
        (ADD, "runtime-error", "the input in add.in"),
    ],
)
def test_a_judge_s_files_stand_for_the_streams(write, hunt, source, verdict, note):
    files = {key: {"type": "file", "fileName": f"add.{key[:-3]}"} for key in ("input", "output")}
    write("a.json", as_companion(SUM, USACO, **files))
    write("ref.py", ADD)
    result = hunt(
        write("a.py", source), "--reference", "ref.py", cases=5, streams=("add.in", "add.out")
    )
    assert result["verdict"] == verdict
    assert not has_note(result, "remove the line")
    assert not note or has_note(result, note)
