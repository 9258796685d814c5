"""Loose files, testcase.ac folders and ICPC packages, all of one problem: the largest run sum."""

import json
import shutil
from pathlib import Path

import pytest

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
    return "--reference", reference, "--generator", generator


def test_without_a_validator_shrinking_stays_within_what_was_seen(hunt):
    result = hunt(WRONG, *loose(), "--seed", 2)
    assert result["input"] == "2\n-1 -1\n"
    assert has_note(result, "Validity was not checked")
    assert has_note(result, "It was shrunk from:\n")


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
    result = hunt(WRONG, *loose(), flag, write("x.py", source))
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
    assert "BANRYE_TESTCASE_AC" in banrye("hunt", WRONG, "-p", "boj-1912").err
    monkeypatch.setenv("BANRYE_TESTCASE_AC", "checkout")
    result = hunt(WRONG, "-p", "boj-1912")
    assert (result["problem"], result["cases"], result["input"]) == ("boj-1912", 2, "1\n-1\n")
    assert has_note(result, "disagrees with correct_a.py")
    Path("link").symlink_to(folder)
    ran = banrye("verify", "link", "--cases", 10, "--json", "--jobs", 1)
    verdicts = [json.loads(line)["verdict"] for line in ran.out.splitlines()]
    assert (ran.status, verdicts) == (0, ["pass", "wrong-answer"])


@needs("gcc")
def test_references_that_disagree_accuse_nobody(folder, hunt, banrye):
    shutil.move(folder / "rejected.py", folder / "correct_b.py")
    result = hunt(WRONG, "-p", folder, cases=20)
    assert (result["status"], result["verdict"]) == (2, None)
    assert has_note(result, "disagrees with correct_a.py but agrees with correct_b.py")
    assert banrye("verify", folder, "--jobs", 1, "--cases", 60).status == 1


@pytest.fixture
def package(write):
    write("run/problem.yaml", "limits: {time_limit: 1}")
    write("run/input_validators/v/check.py", VALIDATOR.format(42))
    write("run/submissions/accepted/a.py", BRUTE.read_text())
    write("run/submissions/wrong_answer/b.py", WRONG.read_text())
    for name, text, answer in ("sample/1", "2\n1 2\n", "3"), ("secret/g/1", "3\n-9 -4 -8\n", "-4"):
        write(f"run/data/{name}.in", text)
        write(f"run/data/{name}.ans", answer)
    return "run"


def test_an_icpc_package(package, hunt, banrye):
    assert hunt(WRONG, "-p", package)["input"] == "1\n-1\n"
    assert banrye("verify", package, "--jobs", 1).status == 0
    assert has_note(hunt(WRONG, "-p", package, "--no-replay"), "has no generator")


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("problem.yaml", "validator_flags: float_tolerance 1e-2"),
        ("data/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.01"),
        ("data/test_group.yaml", "output_validator_args: [float_relative_tolerance, '1e-2']"),
    ],
)
def test_float_tolerances(package, write, hunt, name, settings):
    near = write("near.py", BRUTE.read_text().replace("print(", "print(0.001 + "))
    write(f"run/{name}", settings)
    assert hunt(near, "-p", package)["verdict"] == "pass"
    far = write("far.py", BRUTE.read_text().replace("print(", "print(0.5 + "))
    assert hunt(far, "-p", package, "--shrink-budget", 0.01)["verdict"] == "wrong-answer"


def test_an_output_validator(package, write, hunt):
    write("run/problem.yaml", "validation: custom")
    lenient = "import sys\nexit(42 if int(input()) >= int(open(sys.argv[2]).read()) else 43)"
    write("run/output_validators/v.py", lenient)
    assert hunt(WRONG, "-p", package)["verdict"] == "pass"
    write("run/output_validators/v.py", "")
    assert hunt(WRONG, "-p", package)["status"] == 2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("type: interactive", "is an interactive problem"),
        ("validation: custom interactive", "is an interactive problem"),
        ("type: [scoring, multi-pass]", "is a multi-pass problem"),
        ("limits: {memory: lots}", "memory must be a positive number, got 'lots'"),
        ("limits: [", "is not valid YAML"),
    ],
)
def test_what_cannot_be_judged_is_refused(package, write, banrye, settings, message):
    write("run/problem.yaml", settings)
    ran = banrye("hunt", WRONG, "-p", package)
    assert ran.status == 2
    assert message in ran.err
