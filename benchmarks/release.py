"""Seconds to a timeout or an overflow, against another install.

python -m benchmarks.release PATH_OF_ITS_BANRYE
"""

import argparse
import json
import tempfile
from contextlib import chdir
from pathlib import Path

from benchmarks.commands import BANRYE, timed
from benchmarks.detection import row
from benchmarks.folder import report

FOLDER = Path(__file__).with_name("limits").absolute()
PROGRAMS = sorted([*FOLDER.glob("*/slow.*"), *FOLDER.glob("*/overflow.*")])


def hunt(command, program, *flags):
    problem = program.with_name("problem.py")
    return timed(command, "hunt", program, "-p", problem, "--no-save", "--json", *flags)


def seconds(command, program):
    hunt(command, program, "--budget", 0.01, "--shrink-budget", 0.01)  # This fills the cache.
    took, output = hunt(command, program, "--seed", 1)
    verdict = "time-limit" if program.stem == "slow" else "wrong-answer"
    assert json.loads(output)["verdict"] == verdict, (command, program)
    return took


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    commands = parser.parse_args().other.absolute(), BANRYE
    row("program", "the other", "this one", "ratio")
    row(*["---"] * 4)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for program in PROGRAMS:
            pair = [seconds(command, program) for command in commands]
            report(program.relative_to(FOLDER), [pair])


if __name__ == "__main__":
    main()
