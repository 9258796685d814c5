input()
best = run = 0
for value in map(int, input().split()):
    run = max(0, run + value)
    best = max(best, run)
print(best)
