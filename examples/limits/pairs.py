"""Count the pairs of equal numbers. The reference is far too slow for the largest inputs."""

from itertools import combinations

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 200_000)
    r.end_line()
    return r.integers("A", n, 1, 10**9)


def count_pairs(values):
    return sum(a == b for a, b in combinations(values, 2))


problem = Problem("pairs", read=read, reference=count_pairs)
