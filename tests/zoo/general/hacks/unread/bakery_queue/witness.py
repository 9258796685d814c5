"""The pivot is the middle element, which takes an order that always has the least value there."""

n = 300_000
origin = list(range(n))
times = [0] * n
for left in range(n):
    middle = (left + n - 1) // 2
    times[origin[middle]] = left + 1
    origin[left], origin[middle] = origin[middle], origin[left]
print(n)
print(" ".join(map(str, times)))
