"""Count the pairs of equal values."""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 200_000)
    r.end_line()
    return r.integers("A", n, 1, 10**9)


problem = Problem("equal-pairs", read, reference="right.py", time_limit=1)
