"""A pyramid of height h has rows of 1, 2, ..., h cans. Each of T shops has N cans.
For each shop, print the height of the tallest pyramid that it can build.
"""

from banrye import Problem


def read(r):
    t = r.integer("T", 1, 1000)
    return r.records("N", t, (1, 10**18))


problem = Problem("can-pyramid", read=read, reference="right.cpp")
