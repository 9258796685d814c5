import sys
from heapq import heappop, heappush


def main():
    n, m = map(int, sys.stdin.readline().split())
    ferries = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, fare = map(int, sys.stdin.readline().split())
        ferries[u].append((v, fare))
        ferries[v].append((u, fare))
    best = [10**18] * (n + 1)
    best[1] = 0
    heap = [(0, 1)]
    while heap:
        cost, u = heappop(heap)
        for v, fare in ferries[u]:
            if cost + fare < best[v]:
                best[v] = cost + fare
                heappush(heap, (best[v], v))
    print(" ".join(map(str, best[1:])))


main()
