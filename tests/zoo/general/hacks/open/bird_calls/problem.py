"""A recording of a marsh is written as a word of lower-case letters.
The reed piper's call is `tiwiti`. Print the number of positions at which this call starts.
"""

from banrye import Problem


def read(r):
    return r.string("S", 1, 200_000)


problem = Problem("bird-calls", read=read, reference="right.py")
