"""N pumpkins are weighed at a fair, and the K-th lightest wins a consolation prize.
Pumpkins of equal weight count separately. Print the weight of the winner.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 1, 200_000)
    k = r.integer("K", 1, n)
    r.end_line()
    return k, r.integers("W", n, 1, 10**9)


problem = Problem("prize-pumpkin", read=read, reference="right.py")
