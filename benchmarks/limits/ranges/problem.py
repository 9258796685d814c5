"""Print the sum of each range of a list."""

from banrye import Problem


def read(r):
    n, q = r.integer("N", 1, 200_000), r.integer("Q", 1, 200_000)
    r.end_line()
    return r.integers("A", n, 1, 20_000), r.intervals("range", q, 1, n)


problem = Problem("range-sums", read, reference="right.py", time_limit=1)
