input()
best = total = lowest = 0
for value in map(int, input().split()):
    total += value
    lowest = min(lowest, total)
    best = max(best, total - lowest)
print(best)
