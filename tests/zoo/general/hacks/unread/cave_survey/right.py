import sys

n = int(sys.stdin.readline())
tunnels = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, sys.stdin.readline().split())
    tunnels[u].append(v)
    tunnels[v].append(u)
parent = [0] * (n + 1)
order = [1]
for u in order:
    for v in tunnels[u]:
        if v != parent[u]:
            parent[v] = u
            order.append(v)
size = [1] * (n + 1)
for u in reversed(order):
    size[parent[u]] += size[u]
print(" ".join(map(str, size[1:])))
