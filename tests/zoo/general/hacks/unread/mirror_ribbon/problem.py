"""A ribbon bears a word of lower-case letters. Each of Q queries names its letters from l to r.
For each query print YES if that piece reads the same in both directions, and NO otherwise.
"""

from banrye import Problem


def read(r):
    word = r.string("S", 1, 200_000)
    r.end_line()
    q = r.integer("Q", 1, 100_000)
    return word, r.intervals("query", q, 1, len(word))


problem = Problem("mirror-ribbon", read=read, reference="right.cpp")
