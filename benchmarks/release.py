"""Whole commands against another install: python -m benchmarks.release PATH_OF_ITS_BANRYE"""

import argparse
import json
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import numpy as np

from benchmarks.commands import BANRYE, timed, write_grid
from benchmarks.detection import row
from benchmarks.folder import report
from tests.support import SOLUTIONS

POST = SOLUTIONS / "ramps_post.py"
NATIVE_POST = POST.with_suffix(".cpp")
RIGHT = {"Python": "paper.py", "C++": "paper.cpp", "Java": "Paper.java"}


def failing_maps(count):
    """100x100 maps with scattered bumps, on which the ramps post is wrong."""
    rng = np.random.default_rng(0)
    while count:
        grid = 4 + (rng.random((100, 100)) < 0.01)
        name = write_grid(f"map{count}.in", f"100 {rng.integers(2, 9)}", grid)
        posted = subprocess.check_output([sys.executable, POST], input=Path(name).read_bytes())
        if posted.decode() != timed(BANRYE, "solve", "ramps", name)[1]:
            count -= 1
            yield name


def seconds(program, *arguments):
    return timed(program, *arguments, "--no-save")[0]


def rate(program, *arguments):
    took, output = timed(program, *arguments, "--json")
    return json.loads(output)["cases"] / took


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    programs = parser.parse_args().other.absolute(), BANRYE

    def compare(label, measure, commands):
        report(label, [[measure(program, *words) for program in programs] for words in commands])

    row("work", "the other", "this one", "ratio")
    row(*["---"] * 4)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        rights = {language: SOLUTIONS / "right" / name for language, name in RIGHT.items()}
        for program in programs:  # This fills the build cache.
            timed(program, "hunt", POST, NATIVE_POST, *rights.values(), "--cases", 1, "--no-save")
        hunts = [("hunt", POST, "--no-replay", "--seed", seed) for seed in range(10)]
        compare("seconds: the ramps post", seconds, hunts)
        maps = list(failing_maps(3))
        compare("seconds: shrink, C++", seconds, [("shrink", NATIVE_POST, m) for m in maps])
        cold = [("shrink", POST, m, "--cold", "--shrink-budget", 120) for m in maps]
        compare("seconds: shrink, Python with --cold", seconds, cold)
        for language, source in rights.items():
            compare(f"cases a second: paper, {language}", rate, [("hunt", source)])


if __name__ == "__main__":
    main()
