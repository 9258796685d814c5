"""What users call from their own suites."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from banrye import Problem
from banrye.reference import blog
from banrye.testing import BanryeError, check
from tests.support import RAMPS_MINIMUM, SOLUTIONS

SQUARE = Problem("square", lambda r: r.integer("N", 0, 10**6), lambda n: n * n)


pytestmark = pytest.mark.usefixtures("quick_profile")


def tried(**options):
    seen = []
    check(lambda n: seen.append(n) or n * n, SQUARE, cases=30, **options)
    return seen


def test_a_failure_is_shown_saved_and_replayed_first():
    with pytest.raises(AssertionError) as raised:
        check(lambda n: n * n % 2**32, SQUARE)
    assert "Input:\n65536\n\nExpected:\n4294967296\n\nActual:\n0\n" in str(raised.value)
    assert tried()[0] == 65536


@pytest.mark.parametrize(
    "solution", [blog.ramps.original, SOLUTIONS / "ramps_post.py"], ids=["function", "file"]
)
def test_a_function_or_a_file(solution):
    with pytest.raises(AssertionError, match=re.escape(RAMPS_MINIMUM)):
        check(solution, "ramps", corpus=None)
    assert not Path("counterexamples").exists()


def test_a_function_may_read_and_print():
    def main():
        print(int(input()) ** 2 + 1)

    with pytest.raises(AssertionError, match="Input:\n0\n\nExpected:\n0\n\nActual:\n1\n"):
        check(main, SQUARE)


def test_quick_runs_repeat_and_shards_differ():
    assert tried() == tried()
    assert len(set(tried())) == 30
    assert tried(shard=1) != tried()


def test_the_hunt_profile_is_random(monkeypatch):
    monkeypatch.setenv("BANRYE_PROFILE", "hunt")
    monkeypatch.setenv("BANRYE_BUDGET", "30")
    seeds = set()
    for _ in range(3):
        with pytest.raises(AssertionError) as raised:
            check(lambda n: -1, SQUARE, corpus=None)
        seeds.add(re.search(r"seed \d+", str(raised.value))[0])
    assert len(seeds) > 1


def test_a_check_that_cannot_run_is_no_counterexample():
    with pytest.raises(BanryeError, match="no such file"):
        check("gone.py", "ramps")


def test_a_pass_gives_a_summary():
    summary = check(lambda n: n * n, SQUARE, cases=30)
    assert summary.cases == 30
    numbers = Problem("sum", lambda r: r.integers("A", r.integer("N", 1, 5), 0, 9), sum)
    assert check(sum, numbers, cases=100).largest == {"N": 5}


@pytest.mark.parametrize("workers", [[], ["-n", "1"]], ids=["alone", "xdist"])
def test_a_long_hunt_says_what_it_tried(write, monkeypatch, workers):
    write(
        "test_it.py",
        """
        from hypothesis import strategies as st
        from banrye.testing import compare

        def test_words():
            compare(len, len, st.sampled_from(["a", "abc"]), seed=7)
        """,
    )
    monkeypatch.setenv("BANRYE_PROFILE", "hunt")
    command = [sys.executable, "-m", "pytest", "-q", "-W", "error", *workers]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    line = "test_it.py::test_words: len: 2 cases passed (seed 7); largest: obj 3\n"
    assert printed.count(line) == 1


def test_the_pytest_plugin_imports_little():
    code = "import sys, banrye.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in loaded if "banrye." in name} == {"banrye.pytest_plugin"}
    assert not {"numpy", "hypothesis", "attrs"} & set(loaded)
