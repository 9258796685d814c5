"""A dict hashes an int to itself, which takes keys that fill the probe sequence of a common one."""

n, size = 200_000, 1 << 17
target = size + 1
socks = []
slot, perturb = target % size, target
while len(socks) < 80_000:
    socks.append(slot or size)
    perturb >>= 5
    slot = (5 * slot + perturb + 1) % size
socks += [target] * (n - len(socks))
print(n)
print(" ".join(map(str, socks)))
