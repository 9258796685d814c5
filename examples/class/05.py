n = int(input())
a = list(map(int, input().split()))
ends = a[:]
for i in range(1, n - 1):
    ends[i] = max(a[i], ends[i - 1] + a[i])
print(max(ends))
