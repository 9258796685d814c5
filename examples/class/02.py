from itertools import accumulate

input()
values = map(int, input().split())
print(max(accumulate(values, lambda run, value: max(value, run + value))))
