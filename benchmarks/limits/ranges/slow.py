n, q = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(q):
    first, last = map(int, input().split())
    print(sum(values[first - 1 : last]))
