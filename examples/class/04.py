input()
first, *rest = map(int, input().split())
best = run = first
for value in rest:
    run = run + value if run > 0 and value >= 0 else value
    best = max(best, run)
print(best)
