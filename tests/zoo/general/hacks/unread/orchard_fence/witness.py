"""Ties in angle are left unsorted, which takes two trees in line with the first, far one first."""

print(4)
print("0 0\n60 20\n30 10\n10 50")
