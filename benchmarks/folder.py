"""A testcase.ac folder, against doing it by hand: python -m benchmarks.folder TESTLIB_FOLDER

The two ways take turns, so that the machine's drift falls on both.
"""

import argparse
import json
import os
import tempfile
from contextlib import chdir
from pathlib import Path
from statistics import median

from benchmarks.commands import BANRYE, timed
from benchmarks.detection import row

FOLDER = Path(__file__).with_name("runs").absolute()
LOOP = "for i in $(seq {}); do ./gen $i >in; ./ref <in >a; ./sol <in >b; cmp a b || exit 2; done"
LOOP_CASES = 600


def built_by_hand(solution, testlib):
    sources = {"gen": "generator.cpp", "ref": "correct_sums.cpp", "sol": solution}
    commands = (("g++", "-O2", "-I", testlib, FOLDER / s, "-o", n) for n, s in sources.items())
    return sum(timed(*command)[0] for command in commands)


def hunted(solution, testlib, *flags):
    command = BANRYE, "hunt", FOLDER / solution, "-p", FOLDER, "--include", testlib
    seconds, output = timed(*command, "--json", "--no-save", *flags)
    return seconds, json.loads(output)


def first_answer(testlib, seed):
    os.environ["BANRYE_CACHE"] = tempfile.mkdtemp(dir=Path.cwd())
    seconds, result = hunted("rejected_last.cpp", testlib, "--seed", seed)
    assert (result["input"], result["doubt"]) == ("2\n1 1\n", None)
    return built_by_hand("rejected_last.cpp", testlib), seconds


def rates(testlib, seed):
    seconds, result = hunted("right.cpp", testlib, "--seed", seed)
    assert all(size["answered"] == size["limit"] for size in result["reach"])
    return LOOP_CASES / timed("bash", "-c", LOOP.format(LOOP_CASES))[0], result["cases"] / seconds


def report(label, pairs):
    """Each pair is a baseline's figure and ours."""
    figures = (f"{median(column):.1f}" for column in zip(*pairs, strict=True))
    row(label, *figures, f"{median(ours / theirs for theirs, ours in pairs):.2f}x")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("testlib", type=Path, help="the folder that holds testlib.h")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    testlib, seeds = options.testlib.absolute(), range(options.runs)
    row("work", "by hand", "hunt", "ratio")
    row(*["---"] * 4)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        report("seconds to the first answer", [first_answer(testlib, seed) for seed in seeds])
        built_by_hand("right.cpp", testlib)
        hunted("right.cpp", testlib, "--cases", 1)  # This fills the build cache.
        report("cases a second", [rates(testlib, seed) for seed in seeds])


if __name__ == "__main__":
    main()
