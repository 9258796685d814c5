"""The generator of the baseline shell loop: uniform cells, in sizes taken from a file."""

import random
import sys

problem, sizes_file, tally_file = sys.argv[1:]
with open(sizes_file) as stream:
    sizes = list(map(int, random.choice(stream.readlines()).split()))
with open(tally_file, "a") as stream:
    stream.write(".")


def grid(rows, columns, values, gap=" "):
    for _ in range(rows):
        print(gap.join(map(str, random.choices(values, k=columns))))


if problem == "chessboard":
    print(*sizes)
    grid(*sizes, "BW", gap="")
elif problem == "paper":
    print(*sizes)
    grid(*sizes, 2, range(1, 91))
elif problem == "ramps":
    print(*sizes, random.randint(1, *sizes))
    grid(*sizes, *sizes, range(1, 11))
else:
    print(len(sizes))
    for side in sizes:
        print(side, random.randint(2, side))
        grid(side, side, (0, 1))
