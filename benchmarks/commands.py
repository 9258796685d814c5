"""Whole commands, timed from start to exit: python -m benchmarks.commands"""

import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import chdir, suppress
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from banrye.regressions.entry import Entry
from benchmarks.detection import row
from tests.support import SOLUTIONS

BANRYE = str(Path(sys.executable).with_name("banrye"))


def timed(*command):
    start = time.monotonic()
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return time.monotonic() - start, done.stdout


def typical(*command, runs=15):
    return median(timed(*command)[0] for _ in range(runs))


def start_up():
    bare = typical(sys.executable, "-c", "pass")
    for label, command in {
        "`banrye --help`": (BANRYE, "--help"),
        "`banrye problems`": (BANRYE, "problems"),
    }.items():
        seconds = typical(*command)
        row(label, f"{seconds * 1000:.0f} ms, {seconds / bare:.1f}x `python -c pass`")


def write_grid(name, header, grid):
    np.savetxt(name, grid, fmt="%d", header=header, comments="")
    return name


def peak_memory(budget):
    """The harness's processes together, with shared pages counted once."""
    command = [BANRYE, "hunt", SOLUTIONS / "right/ramps.cpp", "--budget", str(budget)]
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as hunt:
        while hunt.poll() is None:
            with suppress(psutil.Error):
                # Only workers have children. The rest are solutions, or are about to be.
                own = [hunt, *(child for child in hunt.children() if child.children())]
                peak = max(peak, sum(process.memory_full_info().pss for process in own))
            time.sleep(0.2)
    return peak / 2**20


def listing(count):
    folder = Path(f"corpus{count}/paper")
    folder.mkdir(parents=True)
    story = Entry(problem="", name="", input="", answer="", why="", source="").story()
    for n in range(count):
        files = {"in": f"2\n{n % 90 + 1} {n // 90 % 90 + 1}\n1 {n // 8100 + 1}\n", "ans": "0\n"}
        for suffix, text in (files | {"toml": story}).items():
            (folder / f"{n}.{suffix}").write_text(text)
    return typical(BANRYE, "corpus", "list", "--corpus", folder.parent, runs=3)


def large_input():
    name = write_grid("large.in", "4000 2", np.add.outer(*[np.arange(4000) // 500] * 2) % 9 + 1)
    seconds = typical(BANRYE, "solve", "ramps", name, "--no-limits", runs=3)
    loadtxt = typical(
        sys.executable, "-c", f"import numpy; numpy.loadtxt({name!r}, int, skiprows=1)", runs=3
    )
    row(
        "`solve --no-limits`, 4,000 x 4,000",
        f"{seconds:.2f} s, {seconds / loadtxt:.2f}x `numpy.loadtxt` alone",
    )


def new_solution():
    """Each is new to the cache, which has the precompiled header and the problem's own builds."""
    wrong = (SOLUTIONS / "paper_border_cells.cpp").read_text()
    pairs = []
    for _ in range(6):
        Path("paper.cpp").write_text(f"#include <bits/stdc++.h>\n{wrong}// {uuid.uuid4()}\n")
        hunt, said = timed(BANRYE, "hunt", "paper.cpp", "--no-replay", "--no-save", "--seed", 1)
        assert "wrong-answer" in said
        pairs.append((timed("g++", "-O2", "paper.cpp")[0], hunt))
    seconds, ratio = median(x for _, x in pairs[1:]), median(b / a for a, b in pairs[1:])
    row("a new C++ solution with an easy bug", f"{seconds:.1f} s, {ratio:.2f}x `g++ -O2` alone")


def main():
    row("command", "measured")
    row("---", "---")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        start_up()
        new_solution()
        large_input()
        few, many = listing(1_000), listing(10_000)
        row("`corpus list`, 10,000 cases", f"{many:.1f} s, {many / few:.1f}x the time for 1,000")
        short, long = peak_memory(6), peak_memory(60)
        row("memory of a 60 s hunt", f"{long:.0f} MB, {long / short:.2f}x that of a 6 s hunt")


if __name__ == "__main__":
    main()
