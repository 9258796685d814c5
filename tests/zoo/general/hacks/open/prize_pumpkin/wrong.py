def select(values, k):
    while True:
        pivot = values[len(values) // 2]
        lighter = [x for x in values if x < pivot]
        heavier = [x for x in values if x > pivot]
        if k <= len(lighter):
            values = lighter
        elif k > len(values) - len(heavier):
            k -= len(values) - len(heavier)
            values = heavier
        else:
            return pivot


n, k = map(int, input().split())
print(select(list(map(int, input().split())), k))
