n = int(input())
a = list(map(int, input().split()))
best = a[0]
for start in range(n):
    total = a[start]
    best = max(best, total)
    for value in a[start + 1 :]:
        if value < 0:
            break
        total += value
        best = max(best, total)
print(best)
