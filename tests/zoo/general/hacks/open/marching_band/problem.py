"""A band of N players marches in rows of equal length, with nobody left over.
For each of T bands, print the number of row lengths that it can use.
"""

from banrye import Problem


def read(r):
    t = r.integer("T", 1, 20)
    return r.records("N", t, (1, 10**18))


problem = Problem("marching-band", read=read, reference="right.cpp")
