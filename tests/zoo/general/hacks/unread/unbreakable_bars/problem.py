"""A chocolate bar of N squares is unbreakable if N is a prime.
For each of T bars, print YES if it is unbreakable, and NO otherwise.
"""

from banrye import Problem


def read(r):
    t = r.integer("T", 1, 30)
    return r.records("N", t, (1, 10**12))


problem = Problem("unbreakable-bars", read=read, reference="right.py")
