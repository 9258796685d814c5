"""A checker alone, and a vote."""

import json

import pytest

from tests.support import has_note

# The problem: split N into two positive parts.
PROBLEM = """
    from banrye import Problem

    def checker(n, expected, actual):
        parts = list(map(int, actual.split()))
        {}
        return True

    problem = Problem("split", lambda r: r.integer("N", 2, 10**9), checker=checker)
"""
JUDGING = 'assert len(parts) == 2 and sum(parts) == n and min(parts) > 0, "no split"'
RIGHT = "n = int(input())\nprint(1, n - 1)\n"
HALVES = "n = int(input())\nprint(n // 2, n // 2)\n"
PROGRAM = """
    import sys
    n, parts = int(open(sys.argv[1]).read()), open(sys.argv[2]).read().split()
    sys.exit(0 if sum(map(int, parts)) == n else 1)
"""
GENERATOR = "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(2, 99))\n"


@pytest.fixture
def split(hunt, write):
    def split(source, line=JUDGING):
        return hunt(write("sol.py", source), "-p", write("p.py", PROBLEM.format(line)), cases=40)

    return split


def test_a_checker_alone_finds_a_wrong_answer(split):
    result = split(HALVES)
    assert (result["verdict"], result["input"], result["expected"]) == ("wrong-answer", "3\n", None)
    assert result["doubt"] is None
    assert has_note(result, "The checker says: no split")


def test_what_a_checker_found_is_replayed(split, banrye):
    split(HALVES)
    shown = banrye("corpus", "replay", "p.py", "sol.py").out
    assert "1 solution defeated" in shown
    assert "only crashes" not in shown


def test_a_pass_has_had_every_output_judged(split):
    result = split(RIGHT)
    assert result["status"] == 0
    assert [size["answered"] for size in result["reach"]] == [x["ran"] for x in result["reach"]]
    assert not has_note(result, "only crashes")


@pytest.mark.parametrize(
    "line",
    [
        "assert actual == expected",
        "assert sum(parts) == sum(map(int, expected.split()))",
        "assert parts[0] <= int(expected.split()[0])",
        "a, b, c = expected.split()",
    ],
)
def test_a_checker_that_needs_the_answer_accuses_nobody(split, line):
    result = split(RIGHT, line)
    assert result["status"] == 0
    assert has_note(result, "The checker needs the expected answer")
    assert has_note(result, "only crashes and limits were checked")


def test_a_broken_checker_is_the_fault_of_the_problem(split):
    result = split(RIGHT, "misspelled")
    assert (result["status"], result["input"]) == (2, None)
    assert has_note(result, "the checker failed")


def test_a_checker_and_a_generator_make_a_problem(hunt, write):
    flags = "--checker", write("check.py", PROGRAM), "--generator", write("gen.py", GENERATOR)
    result = hunt(write("sol.py", HALVES), *flags, cases=20)
    assert (result["verdict"], int(result["input"]) % 2) == ("wrong-answer", 1)


DOUBLING = 'from banrye import Problem\np = Problem("p", lambda r: r.integer("N", 1, 30))'
DOUBLE = "print(2 * int(input()))\n"
CAPPED = "print(min(2 * int(input()), 20))\n"
OFF = "print(2 * int(input()) + 1)\n"
CRASHING = "n = int(input())\nassert n <= 10\nprint(2 * n)\n"


@pytest.fixture
def vote(banrye, write):
    def vote(*sources, flags=("--vote",)):
        write("p.py", DOUBLING)
        write("samples/1.in", "1\n")
        write("samples/1.out", "2\n")
        files = [write(f"{name}.py", text) for name, text in zip("abcde", sources, strict=False)]
        common = "-p", "p.py", "--samples", "samples", "--cases", 30, "--jobs", 1, "--json"
        ran = banrye("hunt", *files, *common, "--shrink-budget", 600, *flags)
        return ran, [json.loads(line) for line in ran.out.splitlines()]

    return vote


def test_the_majority_answers_and_both_sides_are_shown(vote):
    ran, (first, second, third) = vote(DOUBLE, CAPPED, DOUBLE)
    assert (ran.status, first["verdict"], third["verdict"]) == (1, "pass", "pass")
    assert (second["input"], second["expected"]) == ("11\n", "22\n")
    assert "2 of 3" in second["doubt"]
    assert has_note(second, "a.py, c.py print '22'; b.py prints '20'")


def test_a_tie_accuses_nobody(vote):
    _, results = vote(DOUBLE, DOUBLE, CAPPED, CAPPED)
    assert [result["input"] for result in results] == [None] * 4
    assert all(has_note(result, "no output has a majority") for result in results)


def test_a_crash_is_no_vote(vote):
    _, results = vote(DOUBLE, CAPPED, CRASHING)
    assert [result["input"] for result in results[:2]] == [None, None]


def test_those_that_fail_a_sample_do_not_vote(vote):
    ran, _ = vote(DOUBLE, OFF, OFF, OFF)
    assert ran.status == 2
    assert "and has 1. b.py does not vote: it fails the sample" in ran.err


def test_a_hunt_with_no_reference_mentions_the_flag(vote):
    _, results = vote(DOUBLE, DOUBLE, CAPPED, flags=())
    assert has_note(results[0], "With --vote")


def test_generators_take_arguments_and_turns(hunt, write):
    write("gen.py", "import sys\nprint(int(sys.argv[1]) + int(sys.argv[2]) % 5)\n")
    flags = write("sol.py", CAPPED), "--reference", write("ref.py", DOUBLE), "--no-save"
    flags += "--generator", "gen.py 1"
    assert hunt(*flags, cases=5)["status"] == 0
    assert hunt(*flags, "--generator", "gen.py 50")["verdict"] == "wrong-answer"


def test_a_generator_may_have_a_space_in_its_name(hunt, write):
    flags = "--reference", write("ref.py", DOUBLE), "--generator", write("my gen.py", GENERATOR)
    assert hunt(write("sol.py", CAPPED), *flags)["verdict"] == "wrong-answer"
