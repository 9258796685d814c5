"""What makes a result quick to read."""

import re
from pathlib import Path

import pytest

from banrye.problem.compare import Rule
from banrye.report.outputs import difference
from banrye.report.parts import parts_of, summary
from tests.support import SUM_PROBLEM, has_note

GRID_PROBLEM = """
from banrye import Problem

def read(r):
    n = r.integer("N", 2, 9)
    return r.letter_grid("map", n, 4, "01")

problem = Problem("map", read=read, reference=lambda rows: "".join(rows).count("1"))
"""
LARGE_PROBLEM = """
from banrye import Problem

def read(r):
    return r.grid("height", r.integer("N", 40, 40), 40, 1, 2)

problem = Problem("large", read=read, reference=lambda rows: 1 + (rows[2][39] > rows[2][38]))
"""


def lines(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("text", "described"),
    [
        (lines([[900], [7] * 900]), "900; 900 values, all 7"),
        (lines([range(5, 3000)]), "2,995 values, from 5 to 2999, rising"),
        (lines([[99], *([i, i + 1] for i in range(99))]), "99; 99 lines of 2, from 0 to 99"),
        ("a" * 50 + "b\n", "51 letters, all a but for b at position 51"),
        ("2 4\n0011\n0101\n", "2 4; 2 \N{MULTIPLICATION SIGN} 4, of 0 1"),
    ],
)
def test_an_input_with_no_format_is_described(text, described):
    assert summary(parts_of(text, None)) == described


@pytest.mark.parametrize(
    ("expected", "actual", "where"),
    [
        (
            "1\n" + "2 " * 5000 + "3",
            "1\n" + "2 " * 5000 + "4",
            "line 2, word 5,001: expected 3, got 4",
        ),
        (
            "a" * 999 + "bc",
            "a" * 999 + "xc",
            "line 1, word 1, character 1,000: expected bc, got xc",
        ),
        ("1 2", "1", "line 1, word 2: expected 2, got nothing more"),
        ("0.5 7", "0.50001 8", "line 1, word 2: expected 7, got 8"),
        ("7", "6", None),
    ],
    ids=range(5),
)
def test_the_first_difference(expected, actual, where):
    assert difference(expected, actual, Rule(tolerance=1e-3)) == where


def test_fields_are_named_and_a_grid_is_drawn_cell_by_cell(write, banrye):
    write("map.py", GRID_PROBLEM)
    write("rows.py", "print(sum('1' in input() for _ in range(int(input()))))")
    ran = banrye("hunt", "rows.py", "-p", "map.py", "--seed", 1, "--report", "page.html")
    assert "N = 2; map: 2 \N{MULTIPLICATION SIGN} 4, all 0 but for 1 at row 2, column 3" in ran.out
    assert "map\n  0 0 0 0\n  0 0 1 1\n" in ran.out
    assert "change to line 3 of the input, where 1 is right:\n- 0011\n+ 0001\n" in ran.out
    assert '<text x="14 42 70 98" y="46">0011</text>' in Path("page.html").read_text("utf-8")


@pytest.mark.slow
def test_a_large_input_is_printed_only_if_it_has_no_file(write, banrye, hunt):
    write("large.py", LARGE_PROBLEM)
    command = "hunt", write("one.py", "print(1)"), "-p", "large.py", "--seed", 1, "--jobs", 1
    saved = banrye(*command, "--shrink-budget", 600).out
    assert "bytes, in counterexamples" in saved
    assert "all 1 but for 2 at row 3, column 40" in saved
    assert saved.count("\n") < 30
    assert banrye(*command, "--no-save").out.count("\n") > 50


def test_each_distinct_failure_has_its_own_smallest_input(write, hunt, banrye):
    write("sum.py", SUM_PROBLEM)
    source = (
        "a, b = map(int, input().split())\nassert a < 900\nassert b < 800\nprint(a + min(b, 99))"
    )
    write("three.py", source)
    ran = banrye("shrink", "three.py", write("case.in", "950 950\n"), "-p", "sum.py")
    assert "Input:\n0 800\n" in ran.out
    assert "It also gets runtime-error on line 2, with another input.\n\nInput:\n900 0\n" in ran.out
    assert "It also gets wrong-answer, with another input.\n\nInput:\n0 100\n" in ran.out
    assert len(list(Path("counterexamples/sum").glob("*.in"))) == 3


DOUBLE, CAPPED = "print(2 * int(input()))\n", "print(min(6, 2 * int(input())))\n"
DIGIT = "import sys\nprint(1 + int(sys.argv[1]) % 9)\n"


def test_a_problem_is_named_after_its_folder_and_told_apart_from_the_next_one(banrye, hunt, write):
    files = write("round/B.py", CAPPED), "--generator", write("gen.py", DIGIT), "--reference"
    assert hunt(*files, write("ref.py", DOUBLE))["problem"] == "round-B"
    assert hunt(*files, write("ref.py", "print(0)\n"))["problem"] == "round-B-2"
    again = hunt(*files, write("ref.py", DOUBLE))
    assert (again["problem"], again["cases"]) == ("round-B", 1)
    assert banrye("corpus", "list").out.split("\n")[1].startswith("round-B/")


def test_a_corpus_under_the_old_name_is_still_used(banrye, hunt, write):
    files = write("round/B.py", CAPPED), "--generator", write("gen.py", DIGIT), "--reference"
    hunt(*files, write("ref.py", DOUBLE))
    key = Path("counterexamples/round-B/.key")
    old = key.read_text().strip()
    assert "round-B/" in banrye("corpus", "list", old).out
    key.unlink()
    key.parent.rename(f"counterexamples/{old}")
    again = hunt(*files, "ref.py")
    assert (again["problem"], again["cases"]) == (old, 1)


def test_by_name_leaves_out_what_adds_nothing(banrye, write):
    read = "lambda r: (r.integer('N', 1, 1), r.records('A', 1, (1, 9), (1, 9)), r.tree('edge', 3))"
    write("p.py", f"from banrye import Problem\nproblem = Problem('p', {read}, lambda *_: 0)")
    ran = banrye("hunt", write("sol.py", "print(1)"), "-p", "p.py", "--cases", 5)
    assert "By name:\nN = 1, A = [1 1]\n" in ran.out


def test_only_the_failing_test_of_a_sample_is_shown(hunt, write):
    program = "for _ in range(int(input())):\n    input()\n"
    program += "    print(max({}*map(int, input().split()), -9))\n"
    write("test/1.in", "3\n2\n1 5\n3\n-3 -8 -2\n1\n9\n")
    write("test/1.out", "5\n-2\n9\n")
    reference = write("ref.py", program.format(""))
    result = hunt(write("sol.py", program.format("0, ")), "--reference", reference)
    assert (result["input"], result["doubt"]) == ("1\n3\n-3 -8 -2\n", None)
    assert not has_note(result, "right problem")


def test_a_program_that_keeps_the_last_newline_is_told_so(hunt, write):
    write("test/1.in", "abc\n")
    write("test/1.out", "3\n")
    result = hunt(write("sol.py", "import sys\nprint(len(sys.stdin.read()))\n"))
    assert has_note(result, "lacks its last newline")
    assert not has_note(result, "right problem")


def test_a_broken_generator_is_told_of_once(banrye, write):
    files = [write(f"class/{name}.py", DOUBLE) for name in "abc"]
    broken = write("gen.py", "import sys\nraise ValueError('boom ' + sys.argv[-1])\n")
    generators = "--generator", f"{broken} 1", "--generator", f"{broken} 2"
    ran = banrye("hunt", *files, "--reference", write("ref.py", DOUBLE), *generators, "--cases", 5)
    assert (ran.status, (ran.out + ran.err).count("boom")) == (2, 1)


def test_a_checker_that_refuses_the_reference_says_why(hunt, write):
    checker = write("check.py", "import sys\nsys.exit('never right')\n")
    files = "--reference", write("ref.py", DOUBLE), "--generator", write("gen.py", "print(4)\n")
    result = hunt(write("sol.py", DOUBLE), *files, "--checker", checker)
    assert has_note(result, "ref.py prints:\n8\nThe checker says: never right")


def test_a_large_input_that_is_not_saved_goes_to_a_temporary_file(banrye, write):
    files = "--reference", write("ref.py", "print(1)\n"), "--shrink-budget", 0.001, "--generator"
    generator = write("gen.py", "print(*range(9000))\n")
    ran = banrye("hunt", write("sol.py", "print(2)\n"), *files, generator, "--no-save")
    [path] = map(Path, re.findall(r"bytes, in (\S+)\):", ran.out))
    assert len(ran.out) < 2_000 < len(path.read_text())
    path.unlink()


def test_a_guessed_case_is_held_to_the_real_format(hunt, write):
    for name, number in ("1", 2), ("2", 3):
        write(f"test/{name}.in", f"{number}\n")
        write(f"test/{name}.out", f"{2 * number}\n")
    files = write("sol.py", CAPPED), "--reference", write("ref.py", DOUBLE)
    assert hunt(*files)["doubt"]
    validator = write("val.py", "assert int(input()) < 4\n")
    result = hunt(*files, "--validator", validator, "--generator", write("gen.py", "print(1)\n"))
    assert result["verdict"] == "pass"
    assert has_note(result, "`banrye corpus remove ")
    result = hunt(*files, "--generator", write("gen.py", DIGIT.replace("9", "3")))
    assert result["verdict"] == "pass"
    assert has_note(result, "unlike the generator's inputs")
