"""Trial division stops short of the root, which takes a prime's square that is beyond the sieve."""

print(1)
print(104_729**2)
