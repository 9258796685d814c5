"""A scroll bears a word of lower-case letters. A scribe gilds every letter that is part of
some occurrence of the king's name, `rumaru`. Print the number of gilded letters.
"""

from banrye import Problem


def read(r):
    return r.string("S", 1, 500_000)


problem = Problem("gilded-scroll", read=read, reference="right.cpp")
