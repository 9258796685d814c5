"""The last child's set is kept, not the largest, which takes a caterpillar with its legs last."""

spine = 50_000
print(2 * spine)
print(" ".join(map(str, [*range(1, spine), *range(1, spine + 1)])))
print(" ".join(map(str, range(1, 2 * spine + 1))))
