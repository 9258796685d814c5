"""A solution to pairs.py whose array is a tenth of the size that it needs."""

n = int(input())
values = sorted(map(int, input().split()))
equal_before = [0] * 20_000
for i in range(1, n):
    if values[i] == values[i - 1]:
        equal_before[i] = equal_before[i - 1] + 1
print(sum(equal_before))
