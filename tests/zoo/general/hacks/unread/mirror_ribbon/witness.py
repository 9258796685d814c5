"""One hash modulo 10^9 + 7 is trusted, which takes a word that collides with its reversal."""

import random
import string

MOD, HALF = 10**9 + 7, 8
weights = [31 ** (2 * HALF - 1 - i) - 31**i for i in range(HALF)]
rng = random.Random(1)
seen = {}
while True:
    half = "".join(rng.choices(string.ascii_lowercase, k=HALF))
    key = sum(ord(c) * w for c, w in zip(half, weights, strict=True)) % MOD
    if seen.setdefault(key, half) != half:
        break
print(half + seen[key][::-1])
print(1)
print(1, 2 * HALF)
