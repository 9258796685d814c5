LIMIT = 10**6

sieve = bytearray([0, 0]) + bytearray([1]) * (LIMIT - 1)
for i in range(2, 1001):
    if sieve[i]:
        sieve[i * i :: i] = bytes(len(sieve[i * i :: i]))
primes = [i for i, flag in enumerate(sieve) if flag]


def is_prime(n):
    if n <= LIMIT:
        return sieve[n]
    for p in primes:
        if p * p >= n:
            break
        if n % p == 0:
            return False
    return True


for _ in range(int(input())):
    print("YES" if is_prime(int(input())) else "NO")
