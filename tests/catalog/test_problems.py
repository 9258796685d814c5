"""Problem files, and the inputs that are derived from a `read` function."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import strategies as st

from banrye import Problem
from banrye.catalog import lookup
from banrye.programs.function import Function
from banrye.reference import blog, ramps
from banrye.sources.own import new_cases
from tests.support import hunt_function, texts


def one_number(r):
    return r.integer("N", 1, 50)


def everything(r):
    n = r.integer("N", 2, 30)
    m = r.integer("M", n - 1, n * (n - 1) // 2)
    k = r.integer("K", -(10**18), 10**18)
    r.require(k != 0, "K must not be 0")
    r.end_line()
    a = r.integers("A", n, -40, 40, sorted=True, distinct=True)
    r.end_line()
    r.permutation("P", n)
    r.end_line()
    s, c = r.string("S", 1, 20, "()"), r.choice("C", ["in", "out"])
    r.letter_grid("maze", 2, n, ".#")
    r.grid("G", n, 2, 0, 9)
    r.tree("T", n, weights=(1, 5), first=0)
    r.graph("E", n, m, connected=True)
    r.graph("D", n, m, directed=True)
    r.graph("L", n, 3, simple=False)
    return {("N", n), ("K", k), ("A", a[0]), ("A", a[-1]), ("S", len(s)), ("C", c), ("M", m)}


def test_derived_inputs_are_valid_mostly_small_and_reach_the_bounds():
    problem = lookup.find(Problem("all", everything, len))
    texts = [case.text for case in islice(new_cases(problem.domain, 0), 700)]
    assert all(problem.rules.admit(text).text == text for text in texts)
    ends = {"N": (2, 30), "M": (1, 435), "K": (-(10**18), 10**18), "A": (-40, 40), "S": (1, 20)}
    wanted = {(name, end) for name in ends for end in ends[name]} | {("C", "in"), ("C", "out")}
    assert wanted <= set().union(*map(problem.rules.parse, texts))
    assert sum(int(text.split()[0]) <= 10 for text in texts) > len(texts) / 2


def test_a_large_bound_is_reached():
    problem = lookup.find(
        Problem("long", lambda r: r.integers("A", r.integer("N", 1, 10**5), 0, 9), sum)
    )
    assert any(text.startswith("100000 ") for text in islice(texts(problem), 500))


@pytest.mark.slow
def test_the_ramps_bug_is_found_from_read_alone():
    def read(r):
        n = r.integer("N", 2, 100)
        length = r.integer("L", 1, n)
        return ramps.HeightMap(r.grid("height", n, n, 1, 10), length)

    result = hunt_function(Problem("mine", read, ramps.solve), blog.ramps.original)
    assert result.verdict == "wrong-answer"
    assert result.failure.input.startswith("4 2\n")


def test_two_strings_are_drawn_alike():
    def read(r):
        return r.string("T", 1, 1000), r.string("P", 1, 1000)

    def inside(text, pattern):
        return int(len(set(pattern)) > 2 and len(pattern) > 4 and pattern in text[1:-1])

    result = hunt_function(Problem("find", read, inside), lambda text, pattern: 0)
    assert list(map(len, result.failure.input.split())) == [7, 5]


@pytest.mark.parametrize("alphabet", ["()[]{}", "([{)]}", "([{}])"])
def test_brackets_nest_and_shrink_in_pairs(alphabet):
    def depth(text):
        rounds = 0
        while (inner := re.sub(r"\(\)|\[\]|\{\}", "", text)) != text:
            text, rounds = inner, rounds + 1
        return -1 if text else rounds

    problem = Problem("nest", lambda r: r.string("S", 1, 99, alphabet), depth)
    found = hunt_function(problem, lambda text: min(depth(text), 4)).failure.input.strip()
    assert (len(found), depth(found)) == (10, 5)


def test_a_slow_reference_only_leaves_cases_unanswered():
    def slow(values):
        while len(values) > 20:
            pass
        return sum(values)

    problem = Problem("slow", lambda r: r.integers("A", r.integer("N", 1, 99), 0, 9), slow)
    result = hunt_function(problem, sum, cases=100)
    assert result.verdict == "pass"
    assert "the reference gave no answer in time" in result.notes[0]


@pytest.mark.parametrize("threaded", [False, True])
def test_a_timeout_that_strikes_in_a_finalizer_is_not_lost(threaded):
    class Slow:
        def __del__(self):
            while True:
                pass

    def solve(_):
        Slow()
        for _ in range(500):
            time.sleep(0.01)

    run = partial(Function("solve", solve, str).run, "", seconds=0.02)
    with ThreadPoolExecutor() as pool:
        outcome = pool.submit(run).result() if threaded else run()
    assert outcome.fault == "time-limit"


def test_a_custom_strategy_is_shrunk_by_hypothesis():
    def read(r):
        n = r.integer("N", 1, 10**12)
        r.require(n % 1_000_003 == 0, "N must be a multiple of 1000003")
        return n

    multiples = st.integers(1, 999_000).map(lambda k: k * 1_000_003)
    result = hunt_function(Problem("big", read, str, strategy=multiples), lambda n: n % 2**31)
    assert result.failure.input == f"{2148 * 1_000_003}\n"


def test_a_checker_and_a_tolerance():
    def splits(n, expected, actual):
        return sum(map(int, actual.split())) == n

    split = Problem("split", one_number, lambda n: (0, n), checker=splits)
    assert hunt_function(split, lambda n: (n - 1, 1)).verdict == "pass"
    assert hunt_function(split, lambda n: (n // 2, n // 2)).failure.input == "1\n"
    assert hunt_function(split, lambda n: "none").verdict == "wrong-answer"
    root = Problem("root", one_number, lambda n: n**0.5, tolerance=1e-3)
    assert hunt_function(root, lambda n: round(n**0.5, 3)).verdict == "pass"
    assert hunt_function(root, lambda n: round(n**0.5, 2)).failure.input == "2\n"


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (Problem("p", one_number, lambda n: 1 // 0), "reference crashed"),
        (Problem("p", lambda r: r.integer("N", 1), str), "read function failed: TypeError"),
        (Problem("p", lambda r: r.require(False, "never"), str), r"no valid input came .*never"),
        (Problem("p", one_number, str, strategy=st.just("99")), "strategy made an invalid input"),
        (Problem("p", one_number, str, checker=lambda *_: False), "refuses the reference's own"),
        (Problem("p", one_number, str, checker=lambda *_: [][0]), "checker failed.*IndexError"),
        (Problem("p", one_number, "missing.py"), "missing.py: no such file"),
    ],
)
def test_a_broken_problem_never_accuses_the_solution(problem, message):
    result = hunt_function(problem, str)
    assert (result.verdict, result.failure) == (None, None)
    assert re.search(message, result.error)


def test_a_new_problem_file_runs_as_it_is(banrye, write, hunt):
    assert banrye("new", "mine").status == 0
    assert banrye("new", "mine").status == 2
    ties = "input(); a = [*map(int, input().split())]\n"
    ties += "print(sum(a[i] >= a[j] for j in range(len(a)) for i in range(j)))"
    assert hunt(write("a.py", ties), "-p", "mine.py")["input"] == "2\n1 1\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("print(input())", "failed: EOFError"),
        ("x = (", "failed: SyntaxError"),
        ("x = 1", "must set `problem = Problem(...)`"),
        ("from banrye import Problem\nproblem = Problem('../up')", "name must be letters"),
        ("from banrye import Problem\nproblem = Problem('p', len, 3)", "must be a function"),
    ],
)
def test_a_bad_problem_file_is_explained(banrye, write, source, message):
    ran = banrye("verify", write("p.py", source))
    assert ran.status == 2
    assert message in ran.err


@pytest.mark.parametrize(
    "spec", ["ramps", "boj-14890", "14890", "https://www.acmicpc.net/problem/14890", "boj.kr/14890"]
)
def test_the_names_of_a_problem(spec):
    assert lookup.find(spec).name == "ramps"


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("BOJ_14890_v2.java", "ramps"),
        ("백준/Gold/14890.\u2005경사로/경사로.py", "ramps"),
        ("1018/Main.java", "chessboard"),
        ("SWEA/d2/Solution1979.java", "words"),
        ("PaperEdge.java", "paper-edge"),
        ("ramps/색종이-2.cpp", "paper"),
        ("baekjoon/1979.py", None),
        ("1018/2563.py", None),
        ("paper_2563.py", None),
        ("25682_체스판 다시 칠하기 2.py", None),
        ("체스판 다시 칠하기 2.py", None),
        ("1018_or_2567.py", None),
        ("newspaper.py", None),
    ],
)
def test_the_problem_is_taken_from_a_path_that_is_unambiguous(path, name):
    assert lookup.infer(Path("/a/b/c", path)) == name
