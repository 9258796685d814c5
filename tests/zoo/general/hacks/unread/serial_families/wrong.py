input()
sizes = [0] * 160
for serial in input().split():
    sizes[sum(map(int, serial))] += 1
print(sum(size > 0 for size in sizes), max(sizes))
