"""ICPC packages. Most are of one problem: twice a number."""

import json
from pathlib import Path

import pytest

from banrye.catalog import lookup
from banrye.catalog.icpc import timing
from tests.support import has_note, needs

DOUBLE = "print(2 * int(input()))"
NEW = "problem_format_version: 2025-09\n"
AT_LEAST_3 = "import sys\nsys.exit(42 if int(input()) >= 3 else 43)"
C_DRIVER = (
    '#include <stdio.h>\n#include "f.h"\nint main() { int n; scanf("%d", &n); printf("%d", f(n)); }'
)


@pytest.fixture
def package(write):
    """Writes files into the package p, which starts with one case and one accepted submission."""

    def package(files):
        for name, content in files.items():
            write(f"p/{name}", content)

    package({"problem.yaml": "name: x", "submissions/accepted/a.py": DOUBLE})
    package({"data/secret/1.in": "7\n", "data/secret/1.ans": "14\n"})
    return package


@pytest.fixture
def verify(banrye):
    def verify():
        ran = banrye("verify", "p", "--json", "--jobs", 1)
        results = [json.loads(line) for line in ran.out.splitlines()]
        return ran.status, {result["solution"]: result["verdict"] for result in results}

    return verify


def test_a_failing_case_is_shrunk_within_the_validators(package, write, hunt):
    package({"input_validators/v/check.py": AT_LEAST_3})
    assert hunt(write("a.py", "print(0)"), "-p", "p")["input"] == "3\n"
    assert has_note(hunt("a.py", "-p", "p", "--no-replay"), "has no generator")


def test_a_ctd_validator(package, write, hunt):
    package({"problem.yaml": NEW + "constants: {least: 4}"})
    package({"input_validators/v.ctd": "INT({{least}}, 9) NEWLINE EOF"})
    assert hunt(write("a.py", "print(0)"), "-p", "p")["input"] == "4\n"


def test_an_official_case_that_a_validator_refuses_accuses_nobody(package, write, hunt):
    package(
        {"input_validators/v.py": AT_LEAST_3, "data/secret/2.in": "1\n", "data/secret/2.ans": "2"}
    )
    result = hunt(write("a.py", "print(max(6, 2 * int(input())))"), "-p", "p")
    assert result["verdict"] == "pass"
    assert has_note(result, "secret/2.in: v.py refuses it")


FOLLOWED = {
    "exact bytes": {
        "data/secret/1.in": b"a \r\n\xff\n\n",
        "data/secret/1.ans": "7",
        "submissions/accepted/a.py": "print(len(open(0, 'rb').read()))",
    },
    "included module": {
        "include/python3/helper.py": "def twice(x): return 2 * x",
        "include/default/helper.py": "1 / 0",
        "submissions/accepted/a.py": "from helper import twice\nprint(twice(int(input())))",
    },
    "included driver": {
        "include/python3/main.py": "import a\nprint(a.twice(int(input())))",
        "submissions/accepted/a.py": "def twice(x): return 2 * x",
    },
    "included data": {
        "include/default/k.txt": "2",
        "submissions/accepted/a.py": "print(int(open('k.txt').read()) * int(input()))",
    },
    "constants": {
        "problem.yaml": NEW + "constants: {k: 2, e: {value: 0.5, tex: half}}",
        "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, '{{e}}']",
        "submissions/accepted/a.py": "print({{k}} * int(input())"
        " + {{e.value}} * len('{{e.tex}}') / 8)",
    },
    "arguments and files": {
        "problem.yaml": NEW,
        "data/secret/1.yaml": "args: ['a b', '']",
        "data/secret/1.files/deep/k.txt": "2",
        "submissions/accepted/a.py": "import sys\nassert sys.argv[1:] == ['a b', '']\n"
        "print(int(open('deep/k.txt').read()) * int(input()))",
    },
    "several files": {
        "submissions/submissions.yaml": "'accepted/{b,c}': {entrypoint: start.py}",
        "submissions/accepted/b/start.py": "import work",
        "submissions/accepted/b/work.py": DOUBLE,
    },
    "build and run scripts": {
        "problem.yaml": "validation: custom",
        "output_validators/v/build": "cp source run",
        "output_validators/v/source": 'read got\n[ "$got" = "$(cat "$2")" ] && exit 42\nexit 43',
    },
    "a tolerance of zero": {
        "problem.yaml": "validator_flags: float_relative_tolerance 0.0",
        "submissions/accepted/a.py": "print(2.0 * int(input()))",
    },
    "a validator in Python 2": {"input_validators/v.py": "import sys\nprint 'ok'\nsys.exit(42)"},
    "a validator in VIVA": {"input_validators/v.viva": "<n>;"},
}


@pytest.mark.parametrize("feature", FOLLOWED)
def test_right_submissions_pass_and_wrong_ones_are_caught(package, verify, feature):
    package(
        FOLLOWED[feature]
        | {"submissions/wrong_answer/w/a.py": "def twice(x): return 99\nprint(99)"}
    )
    status, verdicts = verify()
    assert verdicts.pop("wrong_answer/w") == "wrong-answer"
    assert (status, set(verdicts.values())) == (0, {"pass"})


@needs("gcc")
@needs("javac")
@pytest.mark.slow
def test_compiled_programs_with_an_included_driver(package, verify, write, hunt):
    driver = (
        "public class Main { public static void main(String[] a) { System.out.print(F.f(7)); } }"
    )
    package(
        {
            "include/c/grader.c": C_DRIVER,
            "include/c/f.h": "int f(int);",
            "include/java/Main.java": driver,
        }
    )
    package({"submissions/accepted/b.c": "int f(int n) { return 2 * n; }"})
    package(
        {"submissions/accepted/F.java": "public class F { static int f(int n) { return 2 * n; } }"}
    )
    assert verify() == (
        0,
        dict.fromkeys(["accepted/b.c", "accepted/a.py", "accepted/F.java"], "pass"),
    )
    assert hunt(write("mine.c", "int f(int n) { return n; }"), "-p", "p")["actual"] == "7"


def test_a_folder_among_the_submissions_is_one_program(package, banrye):
    package({"submissions/accepted/b/main.py": "import work", "submissions/accepted/b/util.py": ""})
    package({"submissions/accepted/b/work.py": DOUBLE})
    ran = banrye("hunt", "p/submissions/accepted", "-p", "p", "--json")
    assert (ran.status, len(ran.out.splitlines())) == (0, 2)


def test_each_case_has_the_flags_of_its_own_group_also_once_it_is_stored(package, write, hunt):
    package({"problem.yaml": NEW, "submissions/accepted/a.py": "print('YES')"})
    package({"data/sample/1.in": "1\n", "data/sample/1.ans": "YES", "data/secret/1.ans": "YES"})
    package({"data/sample/test_group.yaml": "output_validator_args: [case_sensitive]"})
    assert (
        hunt(write("a.py", "print('yes' if input() == '7' else 'YES')"), "-p", "p")["status"] == 0
    )
    assert hunt(write("b.py", "print('yes')"), "-p", "p")["input"] == "1\n"
    Path("p/data/sample/1.in").write_text("2\n")
    assert hunt("b.py", "-p", "p", cases=1)["input"] == "1\n"


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("problem.yaml", "validator_flags: float_tolerance 1e-2"),
        ("data/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.01"),
        ("data/test_group.yaml", "output_validator_args: [float_relative_tolerance, '1e-2']"),
    ],
)
def test_float_tolerances(package, write, hunt, name, settings):
    package({name: settings})
    assert hunt(write("near.py", "print(14.001)"), "-p", "p")["verdict"] == "pass"
    assert hunt(write("far.py", "print(14.5)"), "-p", "p")["verdict"] == "wrong-answer"


def test_an_output_validator(package, write, hunt):
    lenient = (
        "import sys\nif int(input()) >= int(open(sys.argv[2]).read()): exit(42)\n"
        "open(sys.argv[3] + 'judgemessage.txt', 'w').write('too low')\nexit(43)"
    )
    package({"problem.yaml": "validation: custom", "output_validators/v.py": lenient})
    assert hunt(write("high.py", "print(99)"), "-p", "p")["verdict"] == "pass"
    assert has_note(hunt(write("low.py", "print(1)"), "-p", "p"), "The checker says: too low")
    package({"output_validators/v.py": ""})
    assert hunt("high.py", "-p", "p")["status"] == 2


def test_a_reference_that_fails_the_official_case_is_not_trusted_to_shrink_it(package, write, hunt):
    package({"input_validators/v.py": AT_LEAST_3, "submissions/accepted/a.py": "print(5)"})
    result = hunt(write("a.py", "n = int(input()); print(2 * n + (n == 7))"), "-p", "p")
    assert (result["input"], result["expected"]) == ("7\n", "14\n")


def test_every_kind_of_submission_is_judged_or_named(package, verify):
    names = ["brute_force/crash.py", "partially_accepted/half.py", "odd/one.py", "accepted/b.hs"]
    package({f"submissions/{name}": "exit(1)" for name in names})
    status, verdicts = verify()
    assert (status, [verdicts[name] for name in names]) == (0, [*["runtime-error"] * 2, None, None])


def test_nothing_to_verify_is_an_error(package, verify, write, hunt):
    Path("p/submissions/accepted/a.py").rename("a.py")
    assert verify() == (2, {})
    assert hunt("a.py", "-p", "p")["verdict"] == "pass"


@pytest.mark.parametrize(
    ("settings", "code", "seconds"),
    [
        ("name: x", "cpp", 5),
        ("limits: {time_multiplier: 2.5}", "cpp", 3),
        (NEW, "cpp", 6),
        (
            NEW + "limits: {time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 1.5}}",
            "cpp",
            4.5,
        ),
        ("limits: {time_limit: 2}", "python3", 2),
        ("limits: {time_limit: 1}", "cpp", 1),
        ("limits: {time_limit: 1}", "python3", 1.35),
    ],
)
def test_the_time_limit_follows_from_the_submissions(package, monkeypatch, settings, code, seconds):
    """The accepted submission takes 0.9 s and the wrong one 2.9 s."""
    monkeypatch.setattr(timing.Stopwatch, "_measure", lambda _, index: (0.9, 2.9)[index])
    package({"problem.yaml": settings, "submissions/wrong_answer/w.py": ""})
    limits = lookup.find("./p").limits
    assert limits.allowance == "none"
    assert limits.timing(code).seconds == pytest.approx(seconds)


@pytest.mark.slow
def test_a_derived_limit_is_applied_and_told(package, write, hunt):
    result = hunt(write("a.py", "while True: pass"), "-p", "p", "--no-save")
    assert result["verdict"] == "time-limit"
    assert has_note(result, "5 times the")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("type: interactive", "needs one output validator"),
        ("validation: custom interactive", "needs one output validator"),
        ("type: [scoring, multi-pass]", "needs one output validator"),
        ("type: submit-answer", "is a submit-answer problem"),
        ("limits: {memory: lots}", "memory must be a positive number, got 'lots'"),
        ("limits: [", "is not valid YAML"),
        ("validation: custom", "has no output validator"),
    ],
)
def test_what_cannot_be_judged_is_refused(package, banrye, settings, message):
    package({"problem.yaml": settings})
    ran = banrye("hunt", "p/submissions/accepted/a.py", "-p", "p")
    assert ran.status == 2
    assert message in ran.err


def test_an_official_case_stands_where_the_checker_needs_more_than_a_reference_prints(
    package, write, hunt
):
    checker = """
        import sys
        proof = open(sys.argv[2]).read().split()
        assert proof[1] == "proved"
        sys.exit(42 if input().split()[0] == proof[0] else 43)
        """
    package({"problem.yaml": "validation: custom", "output_validators/c.py": checker})
    package({"data/secret/1.ans": "14 proved\n"})
    result = hunt(write("a.py", "print(0)"), "-p", "p")
    assert (result["verdict"], result["input"]) == ("wrong-answer", "7\n")
    assert has_note(result, "the checker needs an answer file that no reference prints")


def test_a_partial_solution_among_the_accepted_is_neither_accused_nor_trusted(
    package, write, hunt, verify
):
    package({"problem.yaml": "type: scoring", "input_validators/v.py": AT_LEAST_3})
    package({"data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted"})
    package({"data/secret/large/1.in": "500\n", "data/secret/large/1.ans": "1000\n"})
    package({"submissions/accepted/0.py": "print(min(99, 2 * int(input())))"})
    assert verify() == (0, {"accepted/0.py": None, "accepted/a.py": "pass"})
    own = hunt("p/submissions/accepted/0.py", "-p", "p")
    assert (own["status"], own["verdict"]) == (2, None)
    assert has_note(own, "the package accepts partial solutions")
    result = hunt(write("a.py", "print(min(99, 2 * int(input())))"), "-p", "p")
    assert (result["input"], result["expected"]) == ("50\n", "100\n")
