"""An interactive hunt, against a shell loop with a named pipe: python -m benchmarks.interactive"""

import json
import os
import tempfile
from contextlib import chdir
from pathlib import Path

from benchmarks.commands import BANRYE, timed
from benchmarks.detection import row
from benchmarks.folder import report

FOLDER = Path(__file__).with_name("guessing").absolute()
LOOP_CASES, RUNS = 1_000, 3
LOOP = f"""set -o pipefail
for i in $(seq {LOOP_CASES}); do
    ./generator $i >in
    ./interactor in out <pipe | ./guesser >pipe || exit 2
done"""


def hunt_rate(*flags):
    tools = "--interactor", FOLDER / "interactor.cpp", "--generator", FOLDER / "generator.cpp"
    seconds, output = timed(BANRYE, "hunt", FOLDER / "guesser.cpp", *tools, "--json", *flags)
    result = json.loads(output)
    assert result["verdict"] == "pass"
    return result["cases"] / seconds


def main():
    row("work", "by hand", "hunt", "ratio")
    row(*["---"] * 4)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for source in FOLDER.glob("*.cpp"):
            timed("g++", "-O2", source, "-o", source.stem)
        os.mkfifo("pipe")
        hunt_rate("--cases", 1)  # This fills the build cache.
        pairs = [(LOOP_CASES / timed("bash", "-c", LOOP)[0], hunt_rate()) for _ in range(RUNS)]
        report("cases a second", pairs)


if __name__ == "__main__":
    main()
