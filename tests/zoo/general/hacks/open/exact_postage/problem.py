"""A post office sells N kinds of stamps in any quantity; each kind has a face value and a price.
Print the least total price of stamps whose face values add up to exactly S, or -1 if none do.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 100)
    s = r.integer("S", 1, 10_000)
    return s, r.records("stamp", n, (1, 10_000), (1, 200_000))


problem = Problem("exact-postage", read=read, reference="right.py")
