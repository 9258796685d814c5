"""Verdicts, hints and safeguards, through the command line."""

import json
import os
import signal
import subprocess
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from banrye.programs import process
from banrye.programs.scratch import JANITOR
from banrye.search import parallel
from tests.support import BANRYE, RAMPS_MINIMUM, SOLUTIONS, SUM_PROBLEM, has_note, needs

KEYS = "problem solution verdict input call expected actual stderr cases seconds seed saved notes"
KEYS += " doubt reach others group suggestion judge assumptions covered"
READ = "import os, random, sys, time\na, b = map(int, input().split())\n"
WARM = "(sys.modules['banrye_host'].sys.orig_argv.count('serve') > 0)"


@pytest.fixture
def summing(write, hunt):
    """Hunt in a Python solution to A + B, whose first lines have read a and b."""

    def summing(body, *arguments, **options):
        solution = write("solution.py", READ + body)
        return hunt(solution, "-p", write("sum.py", SUM_PROBLEM), *arguments, **options)

    return summing


def test_a_find_is_shown_saved_and_replayed_first(banrye, hunt):
    ran = banrye("hunt", SOLUTIONS / "ramps_post.py", "--no-replay", "--seed", 5)
    [saved] = Path("counterexamples/ramps").glob("*.in")
    assert (ran.status, ran.err, saved.read_text()) == (1, "", RAMPS_MINIMUM)
    assert f"Input:\n{RAMPS_MINIMUM}\nExpected:\n7\n\nActual:\n6\n" in ran.out
    assert f"Saved as {saved}" in ran.out
    again = hunt(SOLUTIONS / "ramps_post.py")
    assert list(again) == [*KEYS.split(), "status"]
    assert (again["cases"], again["saved"]) == (1, str(saved))
    assert os.listdir() == ["counterexamples"]


@pytest.mark.parametrize(
    ("name", "verdict", "minimum"),
    [
        pytest.param("WordsLongRuns.java", "wrong-answer", "1\n5 2\n", marks=needs("javac")),
        pytest.param("PaperEdgePost.java", "runtime-error", "1\n0 0\n", marks=needs("javac")),
        pytest.param("paper_border_cells.cpp", "wrong-answer", "1\n1 1\n", marks=needs("g++")),
        ("chessboard_post.py", "wrong-answer", "8 8\n"),
    ],
)
@pytest.mark.slow
def test_the_examples_are_caught(hunt, name, verdict, minimum):
    result = hunt(SOLUTIONS / name, "--no-save")
    assert (result["status"], result["verdict"], result["saved"]) == (1, verdict, None)
    assert result["input"].startswith(minimum)


def test_a_pass_says_what_was_tried(banrye):
    ran = banrye("hunt", SOLUTIONS / "right/words.py", "--cases", 40)
    assert (ran.status, ran.err, os.listdir()) == (0, "", [])
    assert "no counterexample in 40 distinct inputs" in ran.out
    assert "correct" not in ran.out


@pytest.mark.parametrize("fork", [True, False])
@pytest.mark.slow
def test_the_same_seed_cases_and_jobs_give_the_same_result(summing, monkeypatch, fork):
    monkeypatch.setattr(parallel, "FORK", fork and parallel.FORK)
    body = "time.sleep(random.random() / 500)\nprint(a + b + (a % 10 == 5 and b > 600))"
    results = [summing(body, "--jobs", 3, "--no-save", cases=900) for _ in range(2)]
    assert results[0] | {"seconds": 0} == results[1] | {"seconds": 0}
    assert results[0]["input"] == "5 601\n"


def test_the_plain_path_needs_no_posix_call(summing, monkeypatch):
    monkeypatch.setattr(process, "POSIX", False)
    monkeypatch.setattr(parallel, "FORK", False)
    for name in "fork", "killpg", "wait4", "pidfd_open", "sched_getaffinity":
        monkeypatch.delattr(os, name, raising=False)
    assert summing("print(max(a + b, 1))", "--cold", "--jobs", 2)["input"] == "0 0\n"


@pytest.mark.parametrize(
    ("body", "flags", "verdict"),
    [
        ("sys.exit(3)", [], "runtime-error"),
        ("os.abort()", [], "runtime-error"),
        ("while True: pass", ["--time-limit", 0.2], "time-limit"),
        ("time.sleep(60)", ["--time-limit", 0.2], "time-limit"),
        ("x = b'x' * 2**27; time.sleep(1)", ["--memory-limit", 40], "memory-limit"),
        ("x = bytearray(2**50)", [], "memory-limit"),
        ("while True: print('x' * 9999)", ["--output-limit", 1], "output-limit"),
    ],
)
@pytest.mark.slow
def test_verdicts(summing, body, flags, verdict):
    result = summing(body, *flags)
    assert (result["status"], result["verdict"], result["input"]) == (1, verdict, "0 0\n")


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ("pass", "It printed nothing"),
        ("print('a is', a); print(a + b)", "the rest looks like debug output"),
        ("print(a + b); input()", "printed the right answer before"),
        ("print(-1)", "is this the right problem?"),
        ("print(random.random())", "different answers on the same input"),
    ],
)
def test_hints(summing, body, note):
    assert has_note(summing(body), note)


@pytest.mark.parametrize("body", ["print(a | b)", "print(max(1, a + b))"])
def test_an_ordinary_bug_gets_no_hint(summing, body):
    notes = summing(body)["notes"]
    assert [note for note in notes if not note.startswith(("It was shrunk", "Add --suggest"))] == []


def test_a_failure_that_only_a_warm_run_shows_is_no_counterexample(summing):
    result = summing(f"print(a + b + {WARM})", cases=5)
    assert result["verdict"] == "pass"
    assert has_note(result, "A warm run and a fresh one disagreed")


@pytest.mark.slow
def test_a_reference_that_is_wrong_only_when_warm_goes_on_fresh(write, hunt):
    start = "import sys\na, b = map(int, input().split())\n"
    reference = write("reference.py", f"{start}print(a + b + {WARM})")
    arguments = "-p", write("sum.py", SUM_PROBLEM), "--reference", reference
    result = hunt(write("right.py", f"{start}print(a + b)"), *arguments, cases=5)
    assert result["verdict"] == "pass"
    assert has_note(result, "A warm run and a fresh one disagreed")
    assert hunt(write("wrong.py", f"{start}print(a | b)"), *arguments)["input"] == "1 1\n"


def test_a_timeout_that_does_not_repeat_is_no_counterexample(summing, tmp_path):
    mark = repr(str(tmp_path / "slept"))
    once = f"if not os.path.isdir({mark}): os.mkdir({mark}); time.sleep(9)"
    result = summing(f"{once}\nprint(a + b)", "--time-limit", 0.5, cases=5)
    assert result["verdict"] == "pass"
    assert has_note(result, "too slow once")


def test_hostile_output_is_shown_as_text(write, banrye):
    solution = write("[red]ramps.py", r"open(1, 'wb').write(b'\x1b[2J\xff[/bold] :smile:')")
    ran = banrye("hunt", solution)
    assert r"\x1b[2J\xff[/bold] :smile:" in ran.out
    assert "\x1b" not in ran.out + banrye("corpus", "show", "ramps").out
    assert ran.out.startswith("[red]ramps.py on ramps")


def test_a_corpus_that_cannot_be_written_hides_nothing(summing, write):
    result = summing("print(-1)", "--corpus", write("file", "") / "corpus")
    assert (result["status"], result["input"], result["saved"]) == (1, "0 0\n", None)
    assert has_note(result, "was not saved")


@pytest.mark.slow
def test_many_files_are_each_named_and_survive_bad_ones(write, banrye):
    write("all/a.py", READ + "print(a + b)")
    write("all/deep/b.py", "print(")
    write("all/notes.md", "")
    arguments = (
        "hunt",
        "all",
        "gone.py",
        write("c.py", "print(-1)"),
        "-p",
        write("sum.py", SUM_PROBLEM),
    )
    ran = banrye(*arguments, "--cases", 5, "--json")
    verdicts = [json.loads(line)["verdict"] for line in ran.out.splitlines()]
    assert (ran.status, verdicts) == (2, ["pass", "compile-error", None, "wrong-answer"])
    lines = banrye(*arguments, "--cases", 5).out.splitlines()
    assert "Group 1, wrong-answer: c.py" in lines
    assert [row.split()[2] for row in lines[-3:]] == ["pass", "compile-error", "error"]


def test_shrink_keeps_the_original(write, banrye):
    solution, problem = (
        write("a.py", READ + "print(a + b + (b > 41))"),
        write("sum.py", SUM_PROBLEM),
    )
    ran = banrye("shrink", solution, write("big.in", b"900 800\r\n"), "-p", problem, "--json")
    result = json.loads(ran.out)
    assert (ran.status, result["input"]) == (1, "0 42\n")
    assert Path(result["saved"]).with_suffix(".original").read_text() == "900 800\n"
    assert banrye("shrink", solution, write("fine.in", "1 2"), "-p", problem).status == 0
    assert banrye("shrink", solution, write("bad.in", "1 x"), "-p", problem).status == 2
    hurried = banrye("shrink", solution, "big.in", "-p", problem, "--shrink-budget", 1e-6)
    assert "Shrinking stopped early" in hurried.out


sends_signals = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


@sends_signals
def test_an_interrupt_during_a_collection_is_not_lost(write):
    collecting = """
import gc, signal, time

def interrupt(*_):
    gc.callbacks.remove(interrupt)
    signal.raise_signal(signal.SIGTERM)

def reference(a, b):
    gc.callbacks.append(interrupt)
    gc.collect()
    for _ in range(500):
        time.sleep(0.01)
    return a + b

problem = Problem("sum", read=read, reference=reference)
"""
    problem = write("sum.py", SUM_PROBLEM + collecting)
    command = [*BANRYE, "solve", problem, write("in", "1 2")]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@sends_signals
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "timeout"])
@pytest.mark.slow
def test_nothing_is_left_behind(write, tmp_path, ending):
    """The solution leaves a daemon and hangs: at once, or when shrinking reaches small numbers."""
    (pids := tmp_path / "pids").mkdir()
    (scratch := tmp_path / "scratch").mkdir()
    hang = f"""
if a < 100:
    if not os.fork():
        os.setsid()
        if os.fork(): os._exit(0)
    os.mkdir({str(pids)!r} + "/%d" % os.getpid())
    time.sleep(60)
print(-1)"""
    write("a.py", READ + hang)
    command = ["shrink", "a.py", write("in", "900 900")]
    if ending == "timeout":
        command = ["hunt", "a.py", "--jobs", "2", "--time-limit", "0.3", "--seed", "1"]
    command += ["-p", write("sum.py", SUM_PROBLEM), "--json"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    # A suite that a script starts in the background ignores SIGINT, and its children would too.
    heed_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*BANRYE, *command], env=environment, stdout=subprocess.PIPE, preexec_fn=heed_sigint
    ) as running:
        if ending != "timeout":
            while len(os.listdir(pids)) < 2 and running.poll() is None:
                time.sleep(0.01)
            running.send_signal(getattr(signal, ending))
        result = json.loads(running.communicate()[0])
    assert running.returncode == 1
    assert ending == "timeout" or has_note(result, "interrupted")
    assert os.listdir(pids)
    assert not os.listdir(scratch)
    alive = {p.pid for p in psutil.process_iter(["status"]) if p.info["status"] != "zombie"}
    assert not alive & set(map(int, os.listdir(pids)))


@sends_signals
@pytest.mark.parametrize("janitor_too", [False, True])
@pytest.mark.slow
def test_nothing_is_left_after_a_kill(write, tmp_path, janitor_too):
    (scratch := tmp_path / "scratch").mkdir()
    (pids := tmp_path / "pids").mkdir()
    loop = write("a.py", READ + f"os.mkdir({str(pids)!r} + '/%d' % os.getpid())\nwhile True: pass")
    command = [
        *BANRYE,
        "hunt",
        "-p",
        write("sum.py", SUM_PROBLEM),
        "--time-limit",
        "60",
        "--jobs",
        "2",
        "--budget",
        "600",  # Both workers get their turn, however slowly they start.
    ]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen([*command, loop], env=environment) as running:
        while len(os.listdir(pids)) < 2 and running.poll() is None:
            time.sleep(0.01)
        family = psutil.Process(running.pid).children(recursive=True)
        for child in family:
            if janitor_too and JANITOR in child.cmdline():
                child.kill()
        running.kill()
    if janitor_too:
        right = write("b.py", READ + "print(a + b)")
        subprocess.run([*command, right, "--cases", "1"], env=environment, check=True)
    for child in family:
        with suppress(psutil.NoSuchProcess):
            while child.status() != "zombie":
                assert child.cpu_times().user < 30, "it spins on"
                time.sleep(0.01)
    assert len(family) > 4
    assert not os.listdir(scratch)


def test_a_timeout_is_not_counted_where_the_reference_is_as_slow(write, hunt):
    slow = "reference=lambda a, b: __import__('time').sleep(0.2 * (a == b == 0)) or a + b"
    problem = SUM_PROBLEM.replace("reference=lambda a, b: a + b", f"{slow}, time_limit=0.1")
    solution = write("a.py", READ + "time.sleep(9 * (a == b == 0))\nprint(a + b)")
    result = hunt(solution, "-p", write("sum.py", problem), "--time-limit", 0.3, cases=3)
    assert result["verdict"] == "pass"
    assert has_note(result, "the reference too is near the time limit")
