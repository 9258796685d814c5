"""Loose files and testcase.ac folders, all of one problem: the largest run sum."""

import json
import shutil
from pathlib import Path

import pytest

from banrye.catalog import lookup, validators
from banrye.programs.languages import LANGUAGES
from tests.support import EXAMPLES, has_note, needs

LOOSE = EXAMPLES / "loose"
BRUTE, WRONG, GENERATOR = (LOOSE / name for name in ("brute.py", "solution.py", "gen.py"))
VALIDATOR = r"""
import re, sys
text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d*\n-?\d+( -?\d+)*\n", text), "bad format"
assert int(text.split()[0]) == len(text.split()) - 1, "bad count"
sys.exit({})
"""
C_VALIDATOR = """
#include "testlib.h"
int main() {
    int n, value;
    if (scanf("%d", &n) != 1 || n < 1 || getchar() != '\\n') return 3;
    while (n--) if (scanf("%d", &value) != 1 || getchar() != (n ? ' ' : '\\n')) return 3;
    return getchar() == EOF ? 0 : 3;
}
"""


def loose(generator=GENERATOR, reference=BRUTE):
    return "--reference", reference, "--generator", generator, "--no-samples"


def test_without_a_validator_shrinking_stays_within_what_was_seen(hunt):
    result = hunt(WRONG, *loose(), "--seed", 2)
    assert result["input"] == "2\n-1 -1\n"
    assert has_note(result, "Validity was not checked")
    assert has_note(result, "which are kept in")


def test_with_a_validator_it_goes_further(hunt, write):
    result = hunt(WRONG, *loose(), "--validator", write("v.py", VALIDATOR.format(0)))
    assert result["input"] == "1\n-1\n"
    assert has_note(result, "disagrees with brute.py")


def test_a_generator_that_ignores_its_seed_is_noted(hunt, write):
    result = hunt(BRUTE, *loose(write("g.py", "print(1); print(5)")))
    assert (result["verdict"], result["cases"]) == ("pass", 1)
    assert has_note(result, "always prints the same input")


@pytest.mark.parametrize(
    ("flag", "source", "message"),
    [
        ("--generator", "1 / 0", "the generator x.py failed"),
        ("--reference", "1 / 0", "x.py crashed"),
        ("--reference", "print(", "the problem cannot be built"),
        ("--validator", "exit('too long')", "printed an invalid input"),
        ("--checker", "exit(3)", "the checker x.py failed (exit status 3)"),
        ("--checker", "[][0]", "the checker x.py failed"),
    ],
)
def test_a_fault_of_the_problem_is_never_the_solution_s(hunt, write, flag, source, message):
    broken = write("x.py", source)
    result = hunt(WRONG, *(loose(broken) if flag == "--generator" else (*loose(), flag, broken)))
    assert (result["status"], result["verdict"]) == (2, None)
    assert has_note(result, message)


def test_a_checker_gets_the_input_the_output_and_the_answer(hunt, write):
    source = "import sys\n_, out, ans = (open(p).read() for p in sys.argv[1:])\n"
    checker = write("c.py", source + "exit(int(out) != max(0, int(ans)) and out != ans)")
    assert hunt(WRONG, *loose(), "--checker", checker, cases=40)["verdict"] == "pass"


@pytest.fixture
def folder(write):
    home = Path("checkout/testcase/boj/1912")
    write("checkout/third_party/testlib/testlib.h", "#include <stdio.h>")
    write(home / "metadata.yaml", "timeLimitMs: 1000\ncodes: {validator.cpp: c99}")
    write(home / "validator.cpp", C_VALIDATOR)
    write(home / "sample_1.in", "2\n1 2")
    write(home / "sample_1.out", "3")
    write(home / "singlegen_long.py", "print(90); print(*[-7] * 90)")
    for name, source in {"correct_a": BRUTE, "generator_1": GENERATOR, "rejected": WRONG}.items():
        shutil.copy(source, home / f"{name}.py")
    return home


@needs("gcc")
def test_a_testcase_ac_folder(folder, hunt, banrye, monkeypatch):
    assert "banrye fetch 1912" in banrye("hunt", WRONG, "-p", "boj-1912").err
    monkeypatch.setenv("BANRYE_TESTCASE_AC", "checkout")
    result = hunt(WRONG, "-p", "boj-1912", "--no-samples")
    assert (result["problem"], result["cases"], result["input"]) == ("boj-1912", 2, "1\n-1\n")
    assert has_note(result, "disagrees with correct_a.py")
    Path("link").symlink_to(folder)
    ran = banrye("verify", "link", "--cases", 10, "--json", "--jobs", 1)
    verdicts = [json.loads(line)["verdict"] for line in ran.out.splitlines()]
    assert (ran.status, verdicts) == (0, ["pass", "wrong-answer"])


@needs("gcc")
@pytest.mark.slow
def test_references_that_disagree_accuse_nobody(folder, hunt, banrye):
    shutil.move(folder / "rejected.py", folder / "correct_b.py")
    result = hunt(WRONG, "-p", folder, cases=20)
    assert (result["status"], result["verdict"]) == (2, None)
    assert has_note(result, "disagrees with correct_a.py but agrees with correct_b.py")
    assert banrye("verify", folder, "--jobs", 1, "--cases", 60).status == 1


DOUBLE = "print(2 * int(input()))"
COUNTING = "import sys\nprint(int(sys.argv[1]) % 100 + 1)"
STARS = "n = int(input())\nfor i in range(1, n + 1): print({})"


@pytest.fixture
def doubling(write):
    write("p/correct.py", DOUBLE)
    write("p/generator_good.py", COUNTING)
    return write("wrong.py", "n = int(input())\nprint(2 * n + (n > 50))")


@pytest.mark.parametrize(
    ("name", "source", "note"),
    [
        ("generator_bad.py", "print(", "generator_bad.py was left out: SyntaxError"),
        ("generator_bad.py", "1 / 0", "generator_bad.py failed (exit status 1)"),
        ("generator_bad.py", "pass", "generator_bad.py printed an invalid input"),
        ("singlegen_bad.py", "1 / 0", "singlegen_bad.py failed"),
        ("singlegen_bad.py", "print(", "singlegen_bad.py does not build"),
        ("validator.py", "print(", "The validator validator.py was left out"),
        ("correct_0.py", "print(", "The reference correct_0.py was left out"),
    ],
)
@pytest.mark.slow
def test_one_broken_part_does_not_end_a_hunt(doubling, write, hunt, name, source, note):
    write(f"p/{name}", source)
    result = hunt(doubling, "-p", "p")
    assert (result["verdict"], result["input"]) == ("wrong-answer", "51\n")
    assert has_note(result, note)


@pytest.mark.slow
def test_another_reference_answers_for_one_that_crashes(doubling, write, hunt):
    write("p/correct.py", "1 / 0")
    write("p/correct_b.py", DOUBLE)
    result = hunt(doubling, "-p", "p")
    assert result["input"] == "51\n"
    assert has_note(result, "correct.py fails on some inputs")


def test_flags_supply_what_a_folder_lacks(doubling, write, hunt):
    Path("p/correct.py").rename("brute.py")
    write("p/metadata.yaml", "isSpecialJudge: true")
    assert has_note(hunt(doubling, "-p", "p"), "give one with --checker")
    assert has_note(hunt(doubling, "-p", "p", "--tolerance", 1e-6), "give one with --reference")
    result = hunt(doubling, "-p", "p", "--tolerance", 1e-6, "--reference", "brute.py")
    assert result["input"] == "51\n"


@pytest.mark.parametrize(
    ("printed", "verdict", "spacing_only"),
    [
        ("' ' * (n - i) + '*' * i + ' '", "pass", False),
        ("'*' * i", "wrong-answer", True),
        ("' ' * (n - i) + '*' * i + '  '", "wrong-answer", True),
        ("'*' * min(i, 97)", "wrong-answer", False),
    ],
)
@pytest.mark.slow
def test_a_folder_is_judged_by_baekjoon_s_rule(
    doubling, write, hunt, printed, verdict, spacing_only
):
    write("p/correct.py", STARS.format("' ' * (n - i) + '*' * i"))
    result = hunt(write("a.py", STARS.format(printed)), "-p", "p", cases=95)
    assert result["verdict"] == verdict
    assert has_note(result, "Only the spacing differs") == spacing_only


def test_loose_files_forgive_spacing_unless_told_otherwise(write, hunt):
    files = loose(write("g.py", COUNTING), write("r.py", STARS.format("' ' * (n - i) + '*' * i")))
    left = write("a.py", STARS.format("'*' * i"))
    forgiven = hunt(left, *files, cases=5)
    assert forgiven["verdict"] == "pass"
    assert has_note(forgiven, "Its spacing differs")
    assert hunt(left, *files, "--compare", "baekjoon", cases=5)["verdict"] == "wrong-answer"


@pytest.mark.parametrize(
    ("place", "name", "seconds", "megabytes"),
    [
        ("boj/1", "python", 5, 48),
        ("boj/1", "cpp", 1, 64),
        ("boj/1", "rust", 1, 64),
        ("koi/2020/1", "python", 1, 8),
    ],
)
def test_the_site_s_allowances(write, place, name, seconds, megabytes):
    folder = write(
        f"testcase/{place}/metadata.yaml", "{timeLimitMs: 1000, memoryLimitMb: 8}"
    ).parent
    allowed = LANGUAGES[name].allowed(lookup.find(folder).limits)
    assert (allowed.seconds, allowed.memory) == (seconds, megabytes)


@pytest.mark.parametrize(
    "spec", ["https://testcase.ac/boj/1912", "testcase.ac/problems/1912", "boj-1912", "1912"]
)
def test_the_names_of_a_folder(folder, monkeypatch, spec):
    monkeypatch.setenv("BANRYE_TESTCASE_AC", "checkout")
    assert lookup.find(spec).name == "boj-1912"


@needs("gcc")
@pytest.mark.slow
def test_a_tool_finds_headers_by_a_flag_or_in_the_checkout(folder, write, hunt, monkeypatch):
    files = (*loose(), "--validator", write("v.c", C_VALIDATOR))
    assert has_note(hunt(WRONG, *files), "testlib.h: No such file")
    assert hunt(WRONG, *files, "--include", "checkout/third_party/testlib")["input"] == "1\n-1\n"
    monkeypatch.setenv("BANRYE_TESTCASE_AC", "checkout")
    assert hunt(WRONG, *files)["input"] == "1\n-1\n"


@pytest.mark.slow
def test_a_checker_that_gives_points(write, hunt):
    same = "import sys\nright = open(sys.argv[2]).read() == open(sys.argv[3]).read()\n"
    for ending in "exit(0 if right else 7)", "print('points', 9 * right, file=sys.stderr); exit(7)":
        files = (*loose(), "--checker", write("c.py", same + ending))
        assert hunt(WRONG, *files, "--shrink-budget", 0.1)["verdict"] == "wrong-answer"
        assert hunt(BRUTE, *files, cases=10)["verdict"] == "pass"


def test_a_validator_that_hangs_is_named(write, hunt, monkeypatch):
    monkeypatch.setattr(validators, "SECONDS", 0.2)
    result = hunt(WRONG, *loose(), "--validator", write("v.py", "import time; time.sleep(99)"))
    assert result["status"] == 2
    assert has_note(result, "the validator v.py failed (time-limit)")


def test_nearly_equal_numbers_get_a_hint_and_a_flag(write, hunt):
    files = loose(write("g.py", COUNTING), write("r.py", "print(int(input()) / 7)"))
    rounded = write("a.py", "print('%.7f' % (int(input()) / 7))")
    assert has_note(hunt(rounded, *files), "add --tolerance 1e-06")
    assert hunt(rounded, *files, "--tolerance", 1e-6, cases=20)["verdict"] == "pass"


def test_a_generator_s_blank_last_line_is_kept(write, hunt):
    reads_a_list = write("r.py", "input(); print(len(input().split()))")
    files = loose(write("g.py", "print(0); print()"), reads_a_list)
    assert hunt(write("a.py", "print(input()); input()"), *files)["verdict"] == "pass"
