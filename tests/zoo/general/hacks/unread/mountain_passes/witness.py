"""Infinity is only 10^9, which takes a long path of slow trails from 1 to N to exceed."""

n = 100_000
print(n, n - 1)
print("\n".join(f"{i} {i + 1} 15000" for i in range(1, n)))
