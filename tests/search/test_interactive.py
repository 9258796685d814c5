"""Each kind of interactor, and the order in which a dialogue's endings count."""

import json
import os

import pytest

from tests.support import EXAMPLES, ROOT, has_note, needs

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


def test_a_solution_may_read_until_the_judge_closes_its_output(talk, write):
    source = PROGRAM.replace("flush=True)", "flush=True)\n    __import__('os').close(1)")
    flags = "--interactor", write("talk.py", source), "--generator", write("gen.py", GENERATOR)
    assert talk("import sys\nprint(2 * int(sys.stdin.read()))\n", *flags)["status"] == 0


# The first pass turns a number into a code, and the second must turn the code back.
TWO_PASSES = """
    import os, sys
    text = open(sys.argv[1]).read().strip()
    if {talks}:
        print(text, flush=True)
    said = input()
    if not os.path.exists("secret"):
        open("secret", "w").write(text.split()[1])
        open("nextpass.in", "w").write(f"decode {{said}}\\n")
    elif said != open("secret").read():
        sys.exit({no})
    sys.exit({yes})
"""
HANDING_ON = """
    import sys
    step, text = open(sys.argv[1]).read().split()
    print(step, text, flush=True)
    open(sys.argv[2], "w").write(("decode " if step == "encode" else "") + input() + "\\n")
"""
SAME = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n"
RUN_TWICE = """<problem><judging run-count="2"><testset name="tests"><time-limit>2000</time-limit>
<memory-limit>268435456</memory-limit><input-path-pattern>tests/%02d</input-path-pattern>
<tests><test/></tests></testset></judging><assets><checker><source path="same.py"/></checker>
<interactor><source path="talk.py"/>{runs}</interactor>
<solutions><solution tag="main"><source path="main.py"/></solution></solutions>
</assets></problem>"""
CODER = "step, n = input().split()\nprint(int(n) + (1 if step == 'encode' else -1))\n"


@pytest.fixture(params=["multi-pass", "[interactive, multi-pass]", "program", "1", "1 and 2"])
def two_passes(request, write):
    kind = request.param
    if kind == "program":
        program = write("talk.py", TWO_PASSES.format(talks=True, yes=0, no=1))
        return "--interactor", program, "--generator", write("gen.py", "print('encode 4')\n")
    if "pass" in kind:
        write("p/problem.yaml", f"problem_format_version: 2025-09\ntype: {kind}\n")
        source = TWO_PASSES.format(talks="interactive" in kind, yes=42, no=43)
        write("p/output_validator/talk.py", source)
        write("p/data/secret/1.in", "encode 4\n")
        return "-p", "p"
    runs = "<runs><run>1</run><run>2</run></runs>" if "2" in kind else ""
    files = {"problem.xml": RUN_TWICE.format(runs=runs), "tests/01": "encode 4\n"}
    for name, text in (files | {"talk.py": HANDING_ON, "same.py": SAME, "main.py": CODER}).items():
        write(f"p/{name}", text)
    return "-p", "p"


def test_a_solution_is_run_again_for_each_pass(talk, two_passes):
    assert talk(CODER, *two_passes)["verdict"] == "pass"
    result = talk(CODER.replace("-1", "0"), *two_passes)
    assert (result["verdict"], result["input"]) == ("wrong-answer", "encode 4\n")
    said = "solution: 5\nnext run: the solution is started again\n   judge: decode 5\nsolution: 5\n"
    assert result["actual"].endswith(said)


def test_a_crash_after_the_first_pass_counts(talk, two_passes):
    source = f"{CODER}assert step == 'decode'\n"
    assert talk(source, *two_passes)["verdict"] == "runtime-error"


def test_too_many_passes_are_the_problem_s_fault(talk, write):
    write("p/problem.yaml", "problem_format_version: 2025-09\ntype: multi-pass\n")
    write("p/output_validator/talk.py", "open('nextpass.in', 'w').write('1')\nexit(42)\n")
    write("p/data/secret/1.in", "1\n")
    result = talk(RIGHT, "-p", "p")
    assert result["status"] == 2
    assert has_note(result, "more passes than the problem allows")


@pytest.mark.slow
@needs("g++")
@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("", "", "pass"),
        ('"! " << low', '"! " << low + (low % 8 == 0)', "wrong-answer"),
        ("low << std::endl;", "low << std::endl; return low % 8 == 0;", "runtime-error"),
    ],
)
def test_programs_that_are_piped_together_get_the_same_verdicts(banrye, write, old, new, verdict):
    folder = ROOT / "benchmarks/guessing"
    source = write("sol.cpp", (folder / "guesser.cpp").read_text().replace(old, new))
    tools = "--interactor", folder / "interactor.cpp", "--generator", folder / "generator.cpp"
    result = json.loads(banrye("hunt", source, *tools, "--cases", 100, "--json").out)
    assert result["verdict"] == verdict
    assert verdict == "pass" or "solution: ! " in result["actual"]
