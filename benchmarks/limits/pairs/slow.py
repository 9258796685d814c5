input()
values = list(map(int, input().split()))
print(sum(values[:index].count(value) for index, value in enumerate(values)))
