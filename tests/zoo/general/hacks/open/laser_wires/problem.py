"""Each of T lines gives the ends of a straight laser beam, and then the ends of a straight wire,
as x1 y1 x2 y2 x3 y3 x4 y4. Both have a positive length.
For each line print YES if the beam and the wire have a point in common, and NO otherwise.
"""

from banrye import Problem


def read(r):
    cases = r.records("case", r.integer("T", 1, 10_000), *[(-(10**6), 10**6)] * 8)
    for case in cases:
        r.require(case[0:2] != case[2:4] and case[4:6] != case[6:8], "a length is 0")
    return cases


problem = Problem("laser-wires", read=read, reference="right.py")
