import sys

sys.setrecursionlimit(10**4)


def explore(u, parent):
    for v in tunnels[u]:
        if v != parent:
            explore(v, u)
            size[u] += size[v]


n = int(sys.stdin.readline())
tunnels = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, sys.stdin.readline().split())
    tunnels[u].append(v)
    tunnels[v].append(u)
size = [1] * (n + 1)
explore(1, 0)
print(" ".join(map(str, size[1:])))
