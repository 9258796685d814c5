"""Cases a second for a function, against the same in a program: python -m benchmarks.functions

Both have a statement with the same constraints, and a right solution.
"""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.hunt import hunt_rate
from tests.support import EXAMPLES

ROUNDS = 3
LOGIC = """best = run = nums[0]
for value in nums[1:]:
    run = max(value, run + value)
    best = max(best, run)
"""
PROGRAM = f"input()\nnums = list(map(int, input().split()))\n{LOGIC}print(best)\n"
FUNCTION = "class Solution:\n    def best_run(self, nums: list[int]) -> int:\n" + "".join(
    f"        {line}\n" for line in [*LOGIC.splitlines(), "return best"]
)
KINDS = {"program": (PROGRAM, "max_run.md"), "function": (FUNCTION, "function/README.md")}


def rate(source, statement):
    with tempfile.TemporaryDirectory() as folder:
        solution, reference, page = (Path(folder, x) for x in ("a.py", "b.py", "README.md"))
        solution.write_text(source)
        reference.write_text(source)
        shutil.copy(EXAMPLES / statement, page)
        return hunt_rate(solution, "--reference", reference, "--no-save", "--seed", "1")


def main():
    rounds = [[rate(*kind) for kind in KINDS.values()] for _ in range(ROUNDS)]
    program, function = map(median, zip(*rounds, strict=True))
    print(f"program {program:,.0f}, function {function:,.0f}: {function / program:.2f} times")


if __name__ == "__main__":
    main()
