"""A product of degrees overflows an int, which takes a star with more than 46341 routes."""

n = 100_000
print(n, n - 1)
print("\n".join(f"1 {v}" for v in range(2, n + 1)))
