from collections import Counter

input()
sizes = Counter(sum(map(int, serial)) for serial in input().split())
print(len(sizes), max(sizes.values()))
