"""N customers wait at a bakery, and each takes a known time to serve. They may stand in any order.
Print the least possible sum of the times that they wait before their own service starts.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 300_000)
    r.end_line()
    return r.integers("T", n, 1, 1_000_000)


problem = Problem("bakery-queue", read=read, reference="right.cpp", time_limit=1)
