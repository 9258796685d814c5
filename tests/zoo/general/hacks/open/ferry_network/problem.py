"""N islands are connected by M two-way ferries, each with its fare. Every island can be reached.
Print the least total fare from island 1 to each of the islands 1 to N.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 2, 30_000)
    m = r.integer("M", n - 1, min(60_000, n * (n - 1) // 2))
    return n, r.graph("ferry", n, m, connected=True, weights=(1, 10**9))


problem = Problem("ferry-network", read=read, reference="right.py")
