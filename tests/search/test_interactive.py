"""Each kind of interactor, and the order in which a dialogue's endings count."""

import json
import os

import pytest

from tests.support import EXAMPLES, has_note

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Its pipes need POSIX.")

# The judge says a number, and wants to hear its double.
FUNCTION = """
    from banrye import Problem

    def interactor(n, hear, say):
        say(n)
        assert int(hear()) == 2 * n, "no double"
        return True

    problem = Problem("double", lambda r: r.integer("N", 1, 9), interactor=interactor)
"""
PROGRAM = """
    import sys
    n = int(open(sys.argv[1]).read())
    print(n, flush=True)
    if int(input()) != 2 * n:
        print("no double", file=sys.stderr)
        sys.exit(1)
"""
VALIDATOR = """
    import sys
    n = int(open(sys.argv[1]).read())
    print(n, flush=True)
    is_right = sys.stdin.readline().strip() == str(2 * n)
    open(sys.argv[3] + "judgemessage.txt", "w").write("" if is_right else "no double")
    sys.exit(42 if is_right else 43)
"""
GENERATOR = "import sys\nprint(1 + int(sys.argv[1]) % 9)\n"
RIGHT = "print(2 * int(input()), flush=True)\n"
WRONG = "print(min(6, 2 * int(input())), flush=True)\n"


@pytest.fixture(params=["function", "program", "package"])
def problem(request, write):
    if request.param == "function":
        return "-p", write("p.py", FUNCTION)
    if request.param == "program":
        return "--interactor", write("talk.py", PROGRAM), "--generator", write("gen.py", GENERATOR)
    write("p/problem.yaml", "validation: custom interactive\n")
    write("p/output_validators/talk.py", VALIDATOR)
    write("p/data/secret/1.in", "4\n")
    write("p/data/secret/1.ans", "\n")
    return "-p", "p"


@pytest.fixture
def talk(banrye, write):
    def talk(source, *flags):
        bounds = "--cases", 8, "--jobs", 1, "--shrink-budget", 600, "--no-save", "--json"
        ran = banrye("hunt", write("sol.py", source), *bounds, *flags)
        return json.loads(ran.out) | {"status": ran.status}

    return talk


def test_a_right_solution_passes(talk, problem):
    assert talk(RIGHT, *problem)["status"] == 0


def test_a_find_has_the_dialogue_and_the_reason(talk, problem):
    result = talk(WRONG, *problem)
    assert (result["verdict"], result["input"]) == ("wrong-answer", "4\n")
    assert result["actual"] == "   judge: 4\nsolution: 6\n"
    assert has_note(result, "The interactor says: no double")


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("input()\nprint(0, flush=True)\ninput()\n", "wrong-answer"),
        ("input()\nprint(0, flush=True)\n1 / 0\n", "wrong-answer"),
        ("input()\n", "wrong-answer"),
        ("input()\n1 / 0\n", "runtime-error"),
        (f"{RIGHT}1 / 0\n", "runtime-error"),
    ],
)
def test_the_order_of_endings(talk, problem, source, verdict):
    assert talk(source, *problem)["verdict"] == verdict


@pytest.mark.slow
def test_where_both_sides_wait(talk, problem):
    source = "import sys\nprint(2 * int(input()))\nsys.stdin.read()\n"
    result = talk(source, *problem, "--time-limit", 0.5)
    assert result["verdict"] == "time-limit"
    assert has_note(result, "did you flush?")


def test_a_solution_that_only_sleeps_is_not_accused(talk, write):
    source = f"import time\ntime.sleep(0.3)\n{RIGHT}"
    assert talk(source, "-p", write("p.py", FUNCTION), "--cases", 2)["status"] == 0


def test_a_crashed_interactor_accuses_nobody(talk, write):
    flags = "--interactor", write("talk.py", "1 / 0\n"), "--generator", write("gen.py", GENERATOR)
    result = talk(RIGHT, *flags)
    assert (result["status"], result["input"]) == (2, None)
    assert has_note(result, "the interactor talk.py failed")


def test_an_input_that_a_reference_fails_too_accuses_nobody(talk, write):
    flags = "-p", write("p.py", FUNCTION), "--reference", write("ref.py", WRONG)
    result = talk(WRONG, *flags)
    assert result["input"] is None
    assert has_note(result, "ref.py, which is known to be right, fails them too")


def test_a_long_dialogue_is_cut_to_its_end(talk):
    source = "input()\nwhile True:\n    print('? 1', flush=True)\n    input()\n"
    result = talk(source, "-p", EXAMPLES / "guessing/problem.py")
    assert result["actual"].startswith("... (11 earlier lines)\nsolution: ? 1\n")


def test_samples_that_are_a_dialogue_name_the_flag(talk, write):
    write("test/1.in", "8\n<\n")
    write("test/1.out", "? 2\n! 1\n")
    result = talk(RIGHT)
    assert result["status"] == 2
    assert has_note(result, "Give --interactor")
