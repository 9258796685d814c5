input()
a = list(map(int, input().split()))
positive = [value for value in a if value > 0]
print(sum(positive) if positive else max(a))
