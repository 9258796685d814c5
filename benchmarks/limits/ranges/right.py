import sys
from itertools import accumulate

n, q, *rest = map(int, sys.stdin.read().split())
sums = [0, *accumulate(rest[:n])]
ranges = zip(rest[n::2], rest[n + 1 :: 2], strict=True)
print("\n".join(str(sums[last] - sums[first - 1]) for first, last in ranges))
