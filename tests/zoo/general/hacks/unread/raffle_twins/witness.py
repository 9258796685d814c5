"""unordered_map hashes a number to itself, which takes many multiples of its bucket count."""

# The tables of g++ 12 have 172933 buckets while they hold 85230 to 172933 keys.
n = 200_000
print(n)
print(" ".join(str(172_933 * (i % 170_000 + 1)) for i in range(n)))
