"""Print the largest sum of a run of neighbouring values. The programs in loose/ solve it."""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 60)
    r.end_line()
    return r.integers("A", n, -1000, 1000)


problem = Problem("max-run", read=read, reference="loose/brute.py")
