from itertools import groupby

n = int(input())
socks = sorted(map(int, input().split()))
pairs = sum(len(list(group)) // 2 for _, group in groupby(socks))
print(pairs, n - 2 * pairs)
