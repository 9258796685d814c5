"""N airports have M two-way routes between them, and no two routes join the same airports.
A one-stop trip flies from a to b and on to c, where c is not a. Print the number of such trips.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 2, 200_000)
    m = r.integer("M", 1, min(200_000, n * (n - 1) // 2))
    return n, r.graph("route", n, m)


problem = Problem("one-stop-flights", read=read, reference="right.cpp")
