"""A firm has N workers. Each but worker 1 has a boss with a lower number, and each speaks one
language. The bosses of workers 2 to N are given, and then all the languages. For each worker,
print how many different languages are spoken by that worker and by everyone below them,
directly or not.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 2, 100_000)
    r.end_line()
    bosses = r.parents("P", n)
    r.end_line()
    return bosses, r.integers("L", n, 1, 10**9)


problem = Problem("office-languages", read=read, reference="right.cpp")
