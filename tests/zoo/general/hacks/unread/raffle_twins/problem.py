"""N raffle tickets each bear a number. Two tickets are twins if their numbers are equal.
Print the number of unordered pairs of twins.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 200_000)
    r.end_line()
    return r.integers("A", n, 1, 10**12)


problem = Problem("raffle-twins", read=read, reference="right.cpp", time_limit=1)
