"""Only the signs of cross products are tested, which takes two separate segments on one line."""

print(1)
print(1, 2, 4, 4, 10, 8, 16, 12)
