"""N square tiles are to be laid as one full rectangle. List its possible widths in rising order.
Given N and K, print the K-th of these widths, or -1 if there are fewer than K.
"""

from banrye import Problem


def read(r):
    return r.integer("N", 1, 10**12), r.integer("K", 1, 10_000)


problem = Problem("tile-layouts", read=read, reference="right.cpp")
