"""Stale heap entries are expanded, which takes a hub whose fare improves through each neighbour."""

n = 30_000
lines = [f"{n} {2 * (n - 2)}"]
for i in range(2, n):
    lines += [f"1 {i} {i}", f"{i} {n} {2 * (n - i)}"]
print("\n".join(lines))
