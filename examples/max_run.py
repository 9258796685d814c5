"""The problem that the programs in loose/ solve, as a problem file."""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 60)
    r.end_line()
    return r.integers("A", n, -1000, 1000)


problem = Problem("max-run", read=read, reference="loose/brute.py")
