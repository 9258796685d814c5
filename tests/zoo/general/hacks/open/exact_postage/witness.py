"""Infinity is only 10^9, which takes a large S that needs thousands of dear stamps of value 1."""

print(2, 9000)
print(1, 190_000)
print(9500, 3)
