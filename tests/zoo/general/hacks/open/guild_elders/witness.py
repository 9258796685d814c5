"""Paths are never compressed, which takes a chain joined from the top down and then its far end."""

n = 50_000
print(n, 2 * n - 1)
print("\n".join(f"join {i} {i + 1}" for i in range(n - 1, 0, -1)))
print("\n".join([f"ask {n}"] * n))
