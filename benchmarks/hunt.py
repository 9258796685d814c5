"""Cases a second, against the loop that people use today: python -m benchmarks.hunt

The loop starts a generator, a reference and the solution for each case, with the hunt's mix of
sizes. If online-judge-tools' `oj` is on the path, its loop is measured too.
"""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path

from banrye.catalog import lookup
from benchmarks.detection import row
from tests.support import BANRYE, SOLUTIONS, texts
from tests.zoo import dimensions

RIGHT = SOLUTIONS / "right"
LANGUAGES = ("Python", "C++", "Java")


def solution(problem, language, folder):
    """The source file, and the command with which a shell loop would run it."""
    if language == "Python":
        return RIGHT / f"{problem}.py", [sys.executable, RIGHT / f"{problem}.py"]
    if language == "C++":
        subprocess.run(["g++", "-O2", RIGHT / f"{problem}.cpp", "-o", folder / "a"], check=True)
        return RIGHT / f"{problem}.cpp", [folder / "a"]
    source = RIGHT / f"{problem.title()}.java"
    subprocess.run(["javac", "-d", folder, source], check=True)
    return source, ["java", "-cp", folder, source.stem]


def loop_rate(generator, reference, command, seconds):
    start, cases = time.monotonic(), 0
    while time.monotonic() - start < seconds:
        case = subprocess.check_output(generator)
        outputs = [subprocess.check_output(c, input=case).split() for c in (reference, command)]
        assert outputs[0] == outputs[1], case
        cases += 1
    return cases / (time.monotonic() - start)


def oj_rate(generator, reference, command, seconds):
    lines = [shlex.join(map(str, words)) for words in (generator, reference, command)]
    oj = ["oj", "generate-input", lines[0], "--hack-expected", lines[1], "--hack-actual", lines[2]]
    tally = generator[-1]
    tally.write_text("")
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(oj, cwd=tally.parent, capture_output=True, timeout=seconds, check=False)
    return len(tally.read_text()) / seconds


def hunt_rate(source, *flags):
    start = time.monotonic()
    result = json.loads(subprocess.check_output([*BANRYE, "hunt", source, "--json", *flags]))
    return result["cases"] / (time.monotonic() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problem", action="append")
    parser.add_argument("--loop-seconds", type=float, default=4)
    options = parser.parse_args()
    titles = ("loop", "oj", "hunt", "against the loop", "against `--jobs 1`")
    row("problem", "solution", *titles)
    row(*["---"] * 7)
    for name in options.problem or ["chessboard", "paper", "ramps", "words"]:
        with tempfile.TemporaryDirectory() as scratch:
            folder, problem = Path(scratch), lookup.find(name)
            sizes = (dimensions(problem.rules.parse(t)) for t in islice(texts(problem), 500))
            (folder / "sizes").write_text("".join(" ".join(map(str, s)) + "\n" for s in sizes))
            script = Path(__file__).with_name("loop_generator.py")
            generator = [sys.executable, script, name, folder / "sizes", folder / "tally"]
            reference = solution(name, "Python", folder)[1]
            for language in LANGUAGES:
                source, command = solution(name, language, folder)
                arguments = generator, reference, command, options.loop_seconds
                loop = loop_rate(*arguments)
                oj = f"{oj_rate(*arguments):.1f}" if shutil.which("oj") else "-"
                hunt_rate(source, "--cases", "1")  # Fills the build cache.
                rate, single = hunt_rate(source), hunt_rate(source, "--jobs", "1")
                ratios = f"{rate / loop:.0f}x", f"{rate / single:.2f}x"
                row(name, language, f"{loop:.1f}", oj, f"{rate:.0f}", *ratios)


if __name__ == "__main__":
    main()
