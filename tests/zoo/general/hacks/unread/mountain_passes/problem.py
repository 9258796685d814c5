"""There are N villages and M two-way trails, each with its walking time.
Print the least time to walk from village 1 to village N, or -1 if there is no way.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 2, 100_000)
    m = r.integer("M", 1, min(200_000, n * (n - 1) // 2))
    return n, r.graph("trail", n, m, weights=(1, 15_000))


problem = Problem("mountain-passes", read=read, reference="right.cpp")
