"""Quickselect pivots on the middle, which takes weights that rise and then fall, and a low K."""

half = 100_000
print(2 * half, 1)
print(" ".join(map(str, [*range(1, half + 1), *range(half, 0, -1)])))
