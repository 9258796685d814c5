"""A culture starts as one cell, and each night the number of cells is multiplied by B.
Its jar holds at most N cells. Given B and N, print how many nights pass without an overflow.
"""

from banrye import Problem


def read(r):
    return r.integer("B", 2, 1000), r.integer("N", 1, 10**18)


problem = Problem("yeast-days", read=read, reference="right.py")
