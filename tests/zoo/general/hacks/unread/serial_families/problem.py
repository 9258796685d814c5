"""N banknotes each have a serial number. Notes whose serials have the same digit sum form a
family. Print the number of families, and then the size of the largest one.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 50_000)
    r.end_line()
    return r.integers("A", n, 1, 10**18)


problem = Problem("serial-families", read=read, reference="right.py")
