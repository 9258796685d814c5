"""The recursion limit is only 10^4, which takes a deep tree such as a broom with a long handle."""

n, handle = 100_000, 50_000
print(n)
print("\n".join(f"{min(v - 1, handle)} {v}" for v in range(2, n + 1)))
