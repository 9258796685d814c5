"""A cave has N chambers, joined by N - 1 tunnels into a tree. Chamber 1 is the entrance.
For each chamber, print how many chambers, itself included, are cut off if it collapses.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 2, 100_000)
    return n, r.tree("tunnel", n)


problem = Problem("cave-survey", read=read, reference="right.py")
