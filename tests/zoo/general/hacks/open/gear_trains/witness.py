"""Products are compared modulo 998244353, which takes two that differ by a multiple of it."""

print(2, 1)
print(10_000, 99_825)
print(10_000 * 99_825 - 998_244_353)
