"""A basket holds N socks, each with a pattern number. Two socks of one pattern make a pair.
Print the greatest number of pairs that can be made, and then the number of socks left over.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 200_000)
    r.end_line()
    return r.integers("A", n, 1, 10**9)


problem = Problem("lost-socks", read=read, reference="right.py")
