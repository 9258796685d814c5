"""Default hunts in the programs that need a shape: python -m benchmarks.hacks [NAME...]"""

import argparse
import json
from pathlib import Path

from benchmarks.commands import BANRYE, timed
from benchmarks.detection import row

HACKS = Path(__file__).parent.parent / "tests/zoo/general/hacks"


def hunted(folder, stem, seed):
    [program] = folder.glob(f"{stem}.*")
    command = BANRYE, "hunt", program, "-p", folder / "problem.py", "--seed", seed
    seconds, output = timed(*command, "--json", "--no-save")
    return seconds, json.loads(output)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="problems, or a half (all)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--right", action="store_true", help="time a pass of each right program")
    options = parser.parse_args()
    row("half", "problem", "verdict", "cases", "bytes", "seconds")
    row(*["---"] * 6)
    for folder in sorted(path.parent for path in HACKS.glob("*/*/problem.py")):
        if not options.names or {folder.name, folder.parent.name} & set(options.names):
            seconds, result = hunted(folder, "right" if options.right else "wrong", options.seed)
            figures = result["cases"], len(result["input"] or ""), f"{seconds:.1f}"
            row(folder.parent.name, folder.name, result["verdict"], *figures)


if __name__ == "__main__":
    main()
