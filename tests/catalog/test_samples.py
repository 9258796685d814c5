"""Samples: where they are found, whose fault a failure is, and hunts that have nothing else."""

import json
from pathlib import Path

import pytest

from banrye.testing import check
from tests.support import EXAMPLES, SUM_PROBLEM, allowed, has_note

SAMPLES = [("6\n2 -5 4 -1 3 -9\n", "6\n"), ("3\n7 -2 7\n", "12\n")]
BRUTE, EMPTY_RUN = ((EXAMPLES / "loose" / name).read_text() for name in ("brute.py", "solution.py"))
SIX = "print(6)\n"


def as_json(samples=SAMPLES, **more):
    return json.dumps({"tests": [{"input": i, "output": o} for i, o in samples], **more})


@pytest.fixture
def pairs(write):
    write("brute.py", BRUTE)

    def pairs(folder="test", suffix=".out", samples=SAMPLES):
        for number, (given, answer) in enumerate(samples, 1):
            write(f"{folder}/{number}.in", given)
            write(f"{folder}/{number}{suffix}", answer)

    return pairs


@pytest.mark.parametrize(("folder", "suffix"), [("test", ".out"), ("test", ".ans"), (".", ".out")])
def test_a_solution_is_told_which_sample_it_fails(write, pairs, hunt, folder, suffix):
    pairs(folder, suffix)
    result = hunt(write("six.py", SIX))
    assert (result["status"], result["input"], result["expected"]) == (1, *SAMPLES[1])
    assert result["doubt"] is None
    assert has_note(result, f"It fails the sample {Path(folder, '2.in')}")


@pytest.mark.parametrize("name", [".cph/.six.py_0a1b2c.prob", "six.json"])
def test_the_files_of_cph_and_competitive_companion(write, hunt, name):
    write(name, as_json())
    write(".cph/.other.py_ffff.prob", as_json([("1\n", "1\n")]))
    assert hunt(write("six.py", SIX))["input"] == SAMPLES[1][0]


def test_their_limits_are_followed(write):
    write("six.json", as_json(SAMPLES[:1], timeLimit=100, memoryLimit=256))
    write("six.py", SIX)
    assert allowed("six.py") == (0.1, 256)
    assert allowed("six.py", "--time-limit", 20) == (20, 256)


def test_samples_alone_are_simply_run(write, pairs, hunt):
    pairs()
    result = hunt(write("solution.py", EMPTY_RUN))
    assert (result["status"], result["cases"]) == (0, 2)
    assert has_note(result, "Only the samples were run")


def test_samples_as_windows_saves_them(write, hunt):
    write("test/1.in", "3 \r\n7 -2 7\r\n\r\n".encode("utf-16"))
    write("test/1.out", "12 \r\n".encode("utf-8-sig"))
    assert hunt(write("brute.py", BRUTE))["verdict"] == "pass"


def test_a_reference_that_fails_a_sample_accuses_nobody(write, pairs, hunt):
    pairs()
    result = hunt("brute.py", "--reference", write("six.py", SIX))
    assert (result["status"], result["verdict"]) == (2, None)
    assert has_note(result, "six.py fails the sample")


def test_a_read_that_refuses_a_named_sample_is_at_fault(write, pairs, hunt):
    pairs()
    write("sum.py", SUM_PROBLEM)
    write("right.py", "print(sum(map(int, input().split())))")
    named = hunt("right.py", "-p", "sum.py", "--samples", "test", cases=20)
    assert named["status"] == 2
    assert has_note(named, "is refused, which is a fault of the problem")
    found = hunt("right.py", "-p", "sum.py", cases=20)
    assert found["status"] == 0
    assert has_note(found, "Set aside as another problem's samples")


def test_a_sample_that_both_programs_fail_is_another_problems(write, pairs, hunt):
    pairs(samples=[*SAMPLES, ("1\n5\n", "YES\n")])
    result = hunt(write("copy.py", BRUTE), "--reference", "brute.py", cases=20)
    assert result["status"] == 0
    assert has_note(result, "the reference and the solution both fail")


def test_no_samples_leaves_them_alone(write, pairs, hunt):
    pairs(samples=[("1 2\n", "3\n")])
    write("sum.py", SUM_PROBLEM)
    write("wrong.py", "print(0)")
    assert has_note(hunt("wrong.py", "-p", "sum.py", "--no-save"), "fails the sample")
    assert not has_note(hunt("wrong.py", "-p", "sum.py", "--no-samples"), "sample")


def test_check_runs_the_samples_first(write, pairs):
    pairs(samples=[("777 1\n", "778\n")])
    write("sum.py", SUM_PROBLEM)
    write("wrong.py", "a, b = map(int, input().split())\nprint(a + b + (a == 777))")
    with pytest.raises(AssertionError, match="fails the sample"):
        check("wrong.py", "sum.py", cases=5)


def test_a_hunt_from_samples_and_a_reference(write, pairs, hunt):
    pairs()
    result = hunt(write("solution.py", EMPTY_RUN), "--reference", "brute.py")
    assert (result["status"], result["input"]) == (1, "3\n-1 -1 -1\n")  # No sample is shorter.
    assert "banrye new NAME --samples test" in result["doubt"]
    assert has_note(result, "Assumed from 2 samples: N in 1..20; A has N values in -9..9.")


def test_it_tries_other_sizes(write, pairs, hunt):
    pairs()
    write("short.py", BRUTE.replace("range(n)", "range(min(n, 12))"))
    assert hunt("short.py", "--reference", "brute.py", cases=500)["input"].startswith("13\n")


def test_inputs_on_which_the_reference_crashes_are_dropped(write, pairs, hunt):
    pairs()
    write("picky.py", BRUTE.replace("print(", "assert max(a) > 0\nprint("))
    assert hunt(write("solution.py", EMPTY_RUN), "--reference", "picky.py")["verdict"] == "pass"


def test_a_draft_runs_as_it_is_and_is_doubted_while_it_has_marks(write, pairs, banrye, hunt):
    pairs()
    write("solution.py", EMPTY_RUN)
    assert banrye("new", "run", "--samples", "test", "--reference", "brute.py").status == 0
    result = hunt("solution.py", "-p", "run.py", "--no-save")
    assert (result["input"], "marked as guesses" in result["doubt"]) == ("1\n-1\n", True)
    write("run.py", Path("run.py").read_text().replace("# guess", "#"))
    assert hunt("solution.py", "-p", "run.py")["doubt"] is None
    assert "File exists" in banrye("new", "run", "--samples", "test").err


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("{", "is not valid JSON"),
        ('{"tests": [1]}', 'must have "tests"'),
        ('{"tests": []}', "no samples in"),
        (as_json(timeLimit="soon"), "timeLimit"),
        (as_json(interactive=True), "interactive"),
    ],
)
def test_a_bad_file_of_samples_is_named(write, banrye, content, complaint):
    ran = banrye("hunt", write("six.py", SIX), "--samples", write("bad.json", content))
    assert ran.status == 2
    assert "bad.json" in ran.err
    assert complaint in ran.err
