"""A float logarithm is rounded with an epsilon, which takes an N just below a huge power of B."""

print(7, 7**20 - 1)
