"""A city has N depots and M one-way streets, each with its driving time.
Print the least time from depot 1 to each of the depots 1 to N, or -1 where there is no way.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 2, 100_000)
    m = r.integer("M", 1, min(200_000, n * (n - 1)))
    return n, r.graph("street", n, m, directed=True, weights=(1, 10**9))


problem = Problem("courier-routes", read=read, reference="right.cpp", time_limit=1)
