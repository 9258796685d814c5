from collections import Counter

n = int(input())
counts = Counter(map(int, input().split()))
pairs = sum(count // 2 for count in counts.values())
print(pairs, n - 2 * pairs)
