"""One gearbox has N stages and another has M. Each stage multiplies the speed by a whole factor.
Print SAME if the two gearboxes multiply the speed equally in all, and DIFFERENT otherwise.
"""

from banrye import Problem


def read(r):
    n, m = r.integer("N", 1, 20_000), r.integer("M", 1, 20_000)
    r.end_line()
    first = r.integers("A", n, 1, 1_000_000)
    r.end_line()
    return first, r.integers("B", m, 1, 1_000_000)


problem = Problem("gear-trains", read=read, reference="right.py")
