"""The programs that need an input of a particular shape. benchmarks/hacks.py hunts in them all."""

import subprocess
import sys

import pytest

from banrye.catalog import lookup, solutions
from banrye.problem.oracle import Care, Failure, Pass
from banrye.programs.options import Options
from banrye.programs.scratch import workspace
from tests.support import ROOT, has_note, needs

HACKS = {path.parent.name: path.parent for path in ROOT.glob("tests/zoo/general/hacks/*/*/1.in")}
# Those that a search by count finds. The others need a search by time, or are still missed.
PINNED = (
    "bird_calls",
    "can_pyramid",
    "exact_postage",
    "laser_wires",
    "marching_band",
    "tile_layouts",
)

pytestmark = [pytest.mark.slow, needs("g++")]


@pytest.mark.parametrize("folder", HACKS.values(), ids=list(HACKS))
def test_a_wrong_program_passes_its_sample_and_fails_on_its_witness(folder):
    task = lookup.find(folder / "problem.py")
    witness = subprocess.check_output([sys.executable, folder / "witness.py"], text=True)
    wrong = solutions.from_path(task, next(folder.glob("wrong.*")), Options())
    care = Care(seconds=task.limits.seconds, wait=60)
    with workspace():
        sample = task.rules.admit((folder / "1.in").read_text())
        assert isinstance(task.oracle.judge(wrong, sample, care), Pass)
        assert isinstance(task.oracle.judge(wrong, task.rules.admit(witness), care), Failure)


@pytest.mark.parametrize("name", PINNED)
def test_a_bug_that_needs_a_shape_is_found(hunt, name):
    files = next(HACKS[name].glob("wrong.*")), "-p", HACKS[name] / "problem.py"
    result = hunt(*files, "--cases", 3_000, "--jobs", 1, "--seed", 1)
    assert len(result["input"]) < 40


def test_an_endless_loop_is_shrunk_and_its_overflow_is_named(hunt, write):
    source = """
        #include <cstdio>
        int main() {
            int n;
            scanf("%d", &n);
            for (volatile int x = n * (1 << 29); x != 0;) x = x >> 1;
            printf("%d\\n", n);
        }
    """
    read = "lambda r: r.integer('N', 1, 7)"
    problem = f"from banrye import Problem\nproblem = Problem('p', {read}, reference=lambda n: n)"
    result = hunt(write("sol.cpp", source), "-p", write("p.py", problem), "--time-limit", 0.3)
    assert (result["verdict"], result["input"]) == ("time-limit", "4\n")
    assert has_note(result, "a sanitizer reports signed integer overflow")
